//! Reads the review's sentences as a player would, and checks each claim on a plain grid.

mod costs;
mod plain;
mod verdicts;

/// `text` with `N` for every number, and those numbers.
fn template(text: &str) -> (String, Vec<u64>) {
    let numbers = text.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse);
    let mut letters: Vec<_> =
        text.chars().map(|c| if c.is_ascii_digit() { 'N' } else { c }).collect();
    letters.dedup_by(|a, b| (*a, *b) == ('N', 'N'));
    (letters.into_iter().collect(), numbers.collect())
}

/// Whether `percent` is a fair way to show `chance`.
fn shows(percent: u64, chance: f64) -> bool {
    match percent {
        0 => chance == 0.0,
        100 => chance > 1.0 - 1e-9,
        1 => chance > 0.0 && chance < 0.0151,
        99 => chance > 0.9849 && chance < 1.0 - 1e-9,
        _ => (percent as f64 - 100.0 * chance).abs() < 0.501,
    }
}
