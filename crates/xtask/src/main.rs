//! `cargo xtask`: gets the tools that are missing, then builds, serves, tests or measures.

mod bundle;
mod chart;
mod checks;
mod releases;
mod serve;
mod site;
mod stage;
mod toolchain;
mod tools;
mod words;

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Context, Result};
use clap::Parser;
use xshell::Shell;

/// Builds, serves, tests and measures Mulberry Lane Bakery.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the game and serve it on this machine
    Serve {
        /// The port; 0 takes any free one
        #[arg(long, default_value_t = 20480)]
        port: u16,
        /// Let phones on the same network reach it too
        #[arg(long)]
        lan: bool,
    },
    /// Run the formatters, linters, Rust tests and browser tests
    Test,
    /// Build the static site in dist/, and archives of it
    Dist {
        /// Where it will be published, for shared links and the link preview's image
        #[arg(long, value_name = "URL", value_parser = bundle::site_url)]
        url: Option<String>,
    },
    /// Measure the page in Chromium
    Bench {
        /// A checkout of the original 2048, to measure beside ours
        #[arg(long, value_name = "FOLDER")]
        peer: Option<PathBuf>,
        /// Run only these parts, which docs/performance.md names
        parts: Vec<String>,
    },
    /// Finish the site that Trunk has staged
    #[command(hide = true)]
    Stage,
    /// Have every player play, and redraw the guide's chart from the results
    Chart {
        /// Games for each player
        #[arg(long, default_value_t = 100)]
        games: u32,
    },
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(checkout()?);
    match task {
        Task::Serve { port, lan } => serve::serve(&site::build(&shell, None)?, port, lan),
        Task::Chart { games } => chart::redraw(&shell, games),
        Task::Stage => stage::stage(&shell),
        Task::Test => checks::test(&shell),
        Task::Dist { url } => site::archive(&shell, &site::build(&shell, url.as_deref())?),
        Task::Bench { peer, parts } => {
            let peer = peer.map(|peer| {
                peer.canonicalize().with_context(|| format!("no folder {}", peer.display()))
            });
            checks::bench(&shell, peer.transpose()?, &parts)
        }
    }
}

/// The checkout's folder. It is read at run time, because clones that share a target folder share
/// this program too.
fn checkout() -> Result<PathBuf> {
    let manifest = std::env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    PathBuf::from(manifest).ancestors().nth(2).map(PathBuf::from).context("no checkout above xtask")
}

/// Says what is about to be done.
fn step(what: &str) {
    eprintln!("==> {what}");
}
