//! What the hint, the coach and the review do for a simulated corner player.
//!
//! ```text
//! cargo bench -p mulberry-engine --bench teaching -- [PART…]
//! ```

mod hints;
mod late_starts;
mod reviews;
#[path = "../../tests/support/mod.rs"]
mod support;

/// The first seed of every part. Nothing was tuned on these seeds.
const FIRST_SEED: u64 = 70_000;

fn main() {
    let parts: [(&str, fn()); 8] = [
        ("reasons", hints::reasons),
        ("coach", hints::coach),
        ("late", late_starts::rates),
        ("weak", reviews::weak),
        ("middling", reviews::middling),
        ("strong", reviews::strong),
        ("keen", reviews::keen),
        ("headline", reviews::headline),
    ];
    let named = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    for (name, run) in parts {
        if named.is_empty() || named.iter().any(|word| word == name) {
            println!("\n{name}");
            run();
        }
    }
}

/// `count` seeds, each with one of the eight orientations in turn.
fn seeds(count: u64) -> impl Iterator<Item = (u64, usize)> {
    (FIRST_SEED..FIRST_SEED + count).map(|seed| (seed, seed as usize % 8))
}

fn percent(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole as f64)
}
