//! `bakery order`: the three orders of a day.

use std::io::{self, Write};

use clap::Args;
use mulberry_engine::{
    Board, Date, Square,
    order::{Day, Grade},
};
use serde::Serialize;

use crate::{arguments::Format, error::Error, start::today};

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// How to write the orders; only json gives their solutions
    #[arg(long, default_value = "table", ignore_case = true)]
    format: Format,
    /// A date from 2026-12-25 on, even one that is still to come [default: today]
    date: Option<Date>,
}

/// The JSON format, which is public.
#[derive(Serialize)]
struct Report {
    date: String,
    orders: [SolvedOrder; 3],
}

#[derive(Serialize)]
struct SolvedOrder {
    board: String,
    par: usize,
    limit: usize,
    solution: Vec<&'static str>,
}

pub(crate) fn run(options: &Options) -> Result<(), Error> {
    let day = Day::new(options.date.map_or_else(today, Ok)?);
    let day = day.map_err(|error| Error::BadInput(error.to_string()))?;
    let mut stdout = io::stdout().lock();
    match options.format {
        Format::Json => write_json(day, &mut stdout)?,
        Format::Table => write_trays(day, &mut stdout)?,
    }
    Ok(stdout.flush()?)
}

fn write_json(day: Day, out: &mut impl Write) -> io::Result<()> {
    let orders = Grade::ALL.map(|grade| day.order(grade)).map(|order| SolvedOrder {
        board: order.board().to_string(),
        par: order.par(),
        limit: order.limit(),
        solution: order.solution().iter().map(|direction| direction.name()).collect(),
    });
    serde_json::to_writer(&mut *out, &Report { date: day.date().to_string(), orders })?;
    writeln!(out)
}

fn write_trays(day: Day, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Orders of {}, day {}", day.date(), day.number())?;
    for grade in Grade::ALL {
        let (order, bake) = (day.order(grade), day.bake(grade));
        let (name, par, limit) = (grade.name(), order.par(), order.limit());
        writeln!(out, "\nThe {name} order: {} ({bake}), par {par}, limit {limit}", bake.bake())?;
        write_tray(order.board(), out)?;
    }
    Ok(())
}

fn write_tray(board: Board, out: &mut impl Write) -> io::Result<()> {
    let (side, width) = (board.size().side(), board.biggest().to_string().len() + 2);
    for row in 0..side {
        for col in 0..side {
            let cell = board.get(Square { row, col }).map_or(".".into(), |tile| tile.to_string());
            write!(out, "{cell:>width$}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
