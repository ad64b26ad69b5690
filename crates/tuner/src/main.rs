//! Fits the hint's weights, and checks new weights against today's. `docs/hint.md` has the method.
//!
//! Every result follows from the options alone, whatever the number of threads.

mod parameters;
mod spsa;
mod trials;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use mulberry_engine::{
    Size,
    hint::{Search, Tuning},
};
use rayon::prelude::*;

use crate::trials::{Purpose, Trials};

#[derive(Parser)]
#[command(about)]
struct Options {
    #[command(subcommand)]
    task: Task,
    /// The board: 3 or 4. The bigger boards play by the weights of 4x4.
    #[arg(long, global = true, default_value = "4")]
    size: Size,
    /// Take the 4x4 weights for boards with 8192 as today's, and not those of a new game.
    #[arg(long, global = true, conflicts_with = "size")]
    late: bool,
    /// The most nodes that a search may use.
    #[arg(long, global = true, default_value_t = 5_000)]
    nodes: u64,
    /// How many pairs of trials to play.
    #[arg(long, global = true, default_value_t = 1_000, value_parser = clap::value_parser!(u64).range(2..))]
    pairs: u64,
}

#[derive(Subcommand)]
enum Task {
    /// Starts from today's weights, and prints better ones as JSON.
    Fit,
    /// Plays today's weights and those in a file, on trials that no fit has seen.
    Check { file: PathBuf },
}

fn main() -> Result<()> {
    let Options { task, size, late, nodes, pairs } = Options::parse();
    let capped = |mut tuning: Tuning| {
        tuning.max_nodes = nodes;
        tuning
    };
    let late_board = "8192,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0".parse()?;
    let current = capped(*if late { Tuning::for_board(&late_board) } else { Tuning::of(size) });
    match task {
        Task::Fit => {
            let trials = Trials::new(size, Purpose::Fitting)?;
            let play = |search: &mut Search, offsets: &[f64], trial| {
                trials.play(search, &parameters::adjusted(&current, offsets), trial)
            };
            let offsets = spsa::maximise(parameters::COUNT, pairs, trials.learning_rate(), play);
            println!(
                "{}",
                serde_json::to_string_pretty(&parameters::adjusted(&current, &offsets))?
            );
        }
        Task::Check { file } => {
            let read = || anyhow::Ok(serde_json::from_slice(&fs::read(&file)?)?);
            let new = read().with_context(|| format!("cannot read {}", file.display()))?;
            check(&Trials::new(size, Purpose::Checking)?, [current, capped(new)], pairs);
        }
    }
    Ok(())
}

/// Prints how often each of `tunings` succeeds, and the gap with its 95% interval.
fn check(trials: &Trials, tunings: [Tuning; 2], pairs: u64) {
    let [current, new] = tunings.map(|tuning| -> Vec<f64> {
        let play = |search: &mut Search, trial| 100.0 * trials.play(search, &tuning, trial);
        (0..pairs).into_par_iter().map_init(Search::new, play).collect()
    });
    let count = pairs as f64;
    let mean = |values: &[f64]| values.iter().sum::<f64>() / count;
    let gaps: Vec<_> = new.iter().zip(&current).map(|(new, current)| new - current).collect();
    let gap = mean(&gaps);
    let variance = gaps.iter().map(|it| (it - gap).powi(2)).sum::<f64>() / (count - 1.0);
    let margin = 1.96 * (variance / count).sqrt();
    println!("today's: {:.2}%", mean(&current));
    println!("new:     {:.2}%", mean(&new));
    println!("gain:    {gap:+.2} ± {margin:.2} points, over {pairs} pairs");
}
