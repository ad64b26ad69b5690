//! Redraws the guide's chart of how far each player gets, from a run of the lab.

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::step;

const GUIDE: &str = "web/lazy/guide.html";
const BEGIN: &str = "<!-- chart: begin -->\n";
const END: &str = "<!-- chart: end -->";
const PLAYERS: [&str; 6] = ["random", "circle", "corner", "zigzag", "greedy", "hint"];
/// The chart's columns. Four fit the narrowest phone.
const TILES: [u32; 4] = [256, 512, 1024, 2048];

pub(crate) fn redraw(shell: &Shell, games: u32) -> Result<()> {
    let guide = shell.read_file(GUIDE)?.replace("\r\n", "\n");
    let (before, after) = around_chart(&guide).context("the guide lacks its chart's markers")?;
    step(&format!("Playing {games} games with each player; the hint takes minutes"));
    let games = games.to_string();
    let report = cmd!(
        shell,
        "cargo run --quiet --locked --release --package mulberry-lab -- compare
         --player {PLAYERS...} --size 4 --games {games} --seed 1 --until-goal --format json"
    )
    .read()?;
    let table = table(&serde_json::from_str(&report)?).context("the lab's report is incomplete")?;
    shell.write_file(GUIDE, [before, BEGIN, &table, END, after].concat())?;
    step(&format!("The chart is in {GUIDE}"));
    Ok(())
}

fn around_chart(guide: &str) -> Option<(&str, &str)> {
    let (before, rest) = guide.split_once(BEGIN)?;
    Some((before, rest.split_once(END)?.1))
}

/// A table, so that a screen reader hears every figure with its player and its tile.
fn table(report: &Value) -> Option<String> {
    let (games, seed) = (report["games"].as_u64()?, report["first_seed"].as_u64()?);
    let columns = TILES.map(column).concat();
    let rows: String = report["players"].as_array()?.iter().map(row).collect::<Option<_>>()?;
    Some(format!(
        r#"<table class="chart" data-games="{games}" data-seed="{seed}">
  <caption>{{{{ guide-chart-caption games={games} }}}}</caption>
  <thead>
    <tr>
      <th scope="col">{{{{ guide-player }}}}</th>
{columns}    </tr>
  </thead>
  <tbody>
{rows}  </tbody>
</table>
"#
    ))
}

fn column(tile: u32) -> String {
    let bake = tile.ilog2();
    format!("      <th scope=\"col\"><i class=\"art\" data-bake=\"{bake}\"></i>{tile}</th>\n")
}

fn row(player: &Value) -> Option<String> {
    let name = player["name"].as_str()?;
    let message = if name == "hint" { "shop-hint".into() } else { format!("panel-{name}") };
    let reached = player["reached"].as_object()?;
    // The report leaves out the tiles that nobody made.
    let share = |tile: u32| reached.get(&tile.to_string()).and_then(Value::as_f64).unwrap_or(0.0);
    let cells = TILES.map(share).map(cell).concat();
    Some(format!(
        "    <tr data-player=\"{name}\">\n      <th scope=\"row\">{{{{ {message} }}}}</th>\n{cells}    </tr>\n"
    ))
}

/// The bar's length is an attribute, since the page's policy forbids inline styles.
fn cell(share: f64) -> String {
    let percent = (share * 100.0).round();
    format!(
        "      <td>{{{{ percent value={percent} }}}}<svg aria-hidden=\"true\"><rect width=\"{percent}%\" height=\"100%\"/></svg></td>\n"
    )
}
