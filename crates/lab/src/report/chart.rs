//! The report as an SVG picture: a row for each player, with a bar for its mean score, a box
//! plot of its scores, and a shaded cell for each tile.

use std::fmt::{self, Formatter};

use mulberry_engine::Tile;
use unicode_width::UnicodeWidthStr;

use super::{
    Report,
    chart_text::{FAINT_TEXT_COLOUR, TEXT_COLOUR, TextStyle},
    notes,
    player_stats::{PERCENTILES, PlayerStats},
    plus_or_minus,
};
use crate::text::{self, grouped, percent};

const BACKGROUND: &str = "#fffaf2";
const GRID_COLOUR: &str = "#e6dacb";
const BAR_COLOUR: &str = "#e0a458";
const BOX_COLOUR: &str = "#ecd5e1";
const CELL_COLOUR: &str = "#7a2456";

const MARGIN: f64 = 32.0;
const ROWS_TOP: f64 = 152.0;
const ROW_HEIGHT: f64 = 52.0;
/// The bar lies above the middle of its row, and the box below.
const BAR_HEIGHT: f64 = 16.0;
const BOX_HEIGHT: f64 = 12.0;
const AXIS_WIDTH: f64 = 400.0;
/// Room for the figure after the longest bar.
const FIGURE_WIDTH: f64 = 110.0;
const NOTE_HEIGHT: f64 = 18.0;
const CELL_WIDTH: f64 = 68.0;
/// A generous width for a letter of a name: the viewer's font is unknown.
const LETTER_WIDTH: f64 = 8.4;
/// Room for a number of games under a short name.
const MIN_NAME_COLUMNS: usize = 8;
/// The chart leaves room for at least this many cells, so that their heading fits.
const MIN_CELLS: usize = 4;

pub(crate) struct Chart<'a> {
    report: &'a Report,
    ranking: Vec<&'a PlayerStats>,
    tiles: Vec<u32>,
    /// The score between two grid lines, and at the end of the axis.
    step: f64,
    top_score: f64,
    bars_left: f64,
    cells_left: f64,
    rows_bottom: f64,
}

impl<'a> Chart<'a> {
    pub(crate) fn new(report: &'a Report) -> Self {
        let ranking = report.ranking();
        let longest_bar = ranking.iter().map(|player| upper_end(player)).fold(5.0, f64::max);
        let percentiles = ranking.iter().flat_map(|player| player.percentiles.values().copied());
        let highest = percentiles.fold(longest_bar, f64::max);
        let step = round_step(highest / 6.0);
        let top_score = (highest / step).ceil() * step;
        let figures_end = longest_bar / top_score * AXIS_WIDTH + FIGURE_WIDTH;
        let longest_name = ranking
            .iter()
            .map(|player| report.short_name(&player.name).width())
            .fold(MIN_NAME_COLUMNS, usize::max);
        let bars_left = (MARGIN + longest_name as f64 * LETTER_WIDTH + 16.0).round();
        Self {
            report,
            tiles: report.distinguishing_tiles(),
            step,
            top_score,
            bars_left,
            cells_left: bars_left + figures_end.max(AXIS_WIDTH + MARGIN).round(),
            rows_bottom: ROWS_TOP + ranking.len() as f64 * ROW_HEIGHT,
            ranking,
        }
    }

    fn x_of(&self, score: f64) -> f64 {
        self.bars_left + score.max(0.0) / self.top_score * AXIS_WIDTH
    }

    fn cell_centre(&self, column: usize) -> f64 {
        self.cells_left + (column as f64 + 0.5) * CELL_WIDTH
    }

    fn draw_axis(&self, f: &mut Formatter<'_>) -> fmt::Result {
        TextStyle::HEADING.write(f, self.bars_left, 104.0, "Scores")?;
        TextStyle::NOTE.write(f, self.bars_left, 121.0, "Bar: the mean, with its 95% interval")?;
        TextStyle::NOTE.write(
            f,
            self.bars_left,
            137.0,
            "Box: quartiles and median; whiskers: 5th and 95th percentiles",
        )?;
        for line in 0..=(self.top_score / self.step).round() as u32 {
            let score = f64::from(line) * self.step;
            let (x, bottom) = (self.x_of(score), self.rows_bottom + 4.0);
            writeln!(f, r#"<path d="M{x:.1} {ROWS_TOP}V{bottom}" stroke="{GRID_COLOUR}"/>"#)?;
            TextStyle::NOTE.centred().write(f, x, bottom + 16.0, &grouped(score))?;
        }
        Ok(())
    }

    fn draw_tile_headers(&self, f: &mut Formatter<'_>) -> fmt::Result {
        TextStyle::HEADING.write(f, self.cells_left + 2.0, 104.0, "Games that made each tile")?;
        for (column, &value) in self.tiles.iter().enumerate() {
            let x = self.cell_centre(column);
            TextStyle::BODY.centred().write(f, x, ROWS_TOP - 8.0, &value.to_string())?;
            let bake = Tile::from_value(value).map_or("", Tile::bake);
            for (line, word) in bake.splitn(2, ' ').enumerate() {
                let y = self.rows_bottom + 16.0 + line as f64 * 12.0;
                TextStyle { size: 10, ..TextStyle::NOTE }.centred().write(f, x, y, word)?;
            }
        }
        Ok(())
    }

    fn draw_bar(&self, f: &mut Formatter<'_>, player: &PlayerStats, y: f64) -> fmt::Result {
        let (left, top) = (self.bars_left, y - BAR_HEIGHT / 2.0);
        let right = self.x_of(player.mean);
        let bar = format!("M{left} {top}H{right:.1}v{BAR_HEIGHT}H{left}z");
        writeln!(f, r#"<path d="{bar}" fill="{BAR_COLOUR}"/>"#)?;
        if let Some([low, high]) = player.mean_interval.map(|ends| ends.map(|end| self.x_of(end))) {
            let whiskers = format!("M{low:.1} {y}m0 -5v10m0 -5H{high:.1}m0 -5v10");
            writeln!(f, r#"<path d="{whiskers}" fill="none" stroke="{TEXT_COLOUR}"/>"#)?;
        }
        let figure = format!("{} {}", grouped(player.mean), plus_or_minus(player.mean_interval));
        let x = self.x_of(upper_end(player)) + 8.0;
        // A patch of background keeps the grid lines out of the figure.
        let patch = format!("M{:.1} {top}h{}v{BAR_HEIGHT}H{0:.1}z", x - 4.0, figure.width() * 7);
        writeln!(f, r#"<path d="{patch}" fill="{BACKGROUND}"/>"#)?;
        TextStyle { size: 12, ..TextStyle::BODY }.write(f, x, y + 4.0, figure.trim_end())
    }

    fn draw_box(&self, f: &mut Formatter<'_>, player: &PlayerStats, y: f64) -> fmt::Result {
        let [low, left, median, right, high] =
            PERCENTILES.map(|it| self.x_of(player.percentiles[&it]));
        let top = y - BOX_HEIGHT / 2.0;
        let whiskers = format!("M{low:.1} {y}m0 -3v6m0 -3H{high:.1}m0 -3v6");
        let quartiles = format!("M{left:.1} {top}H{right:.1}v{BOX_HEIGHT}H{left:.1}z");
        writeln!(f, r#"<g stroke="{CELL_COLOUR}"><path d="{whiskers}" fill="none"/>"#)?;
        writeln!(f, r#"<path d="{quartiles}" fill="{BOX_COLOUR}"/>"#)?;
        writeln!(f, r#"<path d="M{median:.1} {top}v{BOX_HEIGHT}" stroke-width="2"/></g>"#)
    }

    /// The name, and under it the number of games if that differs between the players.
    fn draw_name(&self, f: &mut Formatter<'_>, player: &PlayerStats, y: f64) -> fmt::Result {
        let (x, name) = (self.bars_left - 12.0, self.report.short_name(&player.name));
        if !self.report.shows_game_counts() {
            return TextStyle::BODY.right_aligned().write(f, x, y + 5.0, &name);
        }
        TextStyle::BODY.right_aligned().write(f, x, y - 3.0, &name)?;
        TextStyle::NOTE.right_aligned().write(f, x, y + 13.0, &text::counted(player.games, "game"))
    }

    fn draw_shares(&self, f: &mut Formatter<'_>, player: &PlayerStats, y: f64) -> fmt::Result {
        let (width, height) = (CELL_WIDTH - 4.0, ROW_HEIGHT - 4.0);
        for (column, tile) in self.tiles.iter().enumerate() {
            let (share, x) = (player.reached[tile], self.cell_centre(column));
            let (left, top, opacity) = (x - width / 2.0, y - height / 2.0, 0.04 + 0.96 * share);
            write!(f, r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="5" "#)?;
            writeln!(f, r#"fill="{CELL_COLOUR}" fill-opacity="{opacity:.3}"/>"#)?;
            let colour = match share {
                0.0 => FAINT_TEXT_COLOUR,
                ..0.63 => TEXT_COLOUR,
                _ => BACKGROUND,
            };
            let style = TextStyle { size: 13, colour, ..TextStyle::BODY };
            style.centred().write(f, x, y + 4.5, &percent(share))?;
        }
        Ok(())
    }
}

impl fmt::Display for Chart<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let cells = self.tiles.len().max(MIN_CELLS) as f64;
        let title = "2048 strategies compared";
        let conditions = self.report.conditions();
        let blocked = self.ranking.iter().filter_map(|it| notes::of_blocked_games(self.report, it));
        let notes = Vec::from_iter(notes::of(self.report).into_iter().chain(blocked));
        let longest_line = notes.iter().map(|it| it.width()).fold(conditions.width(), usize::max);
        let text_end = MARGIN + (longest_line * 7) as f64;
        let width = (self.cells_left + cells * CELL_WIDTH).max(text_end) + MARGIN;
        let notes_top = self.rows_bottom + 56.0;
        let height = notes_top + notes.len() as f64 * NOTE_HEIGHT;
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#)?;
        write!(f, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}" "#)?;
        writeln!(f, r#"font-family="Helvetica, Arial, sans-serif">"#)?;
        writeln!(f, "<title>{title}</title>\n<desc>{conditions}</desc>")?;
        writeln!(f, r#"<rect width="{width}" height="{height}" rx="12" fill="{BACKGROUND}"/>"#)?;
        TextStyle { size: 22, ..TextStyle::HEADING }.write(f, MARGIN, 46.0, title)?;
        TextStyle { size: 13, ..TextStyle::NOTE }.write(f, MARGIN, 68.0, &conditions)?;
        self.draw_axis(f)?;
        self.draw_tile_headers(f)?;
        for (row, player) in self.ranking.iter().enumerate() {
            let y = ROWS_TOP + (row as f64 + 0.5) * ROW_HEIGHT;
            self.draw_name(f, player, y)?;
            self.draw_bar(f, player, y - 2.0 - BAR_HEIGHT / 2.0)?;
            self.draw_box(f, player, y + 2.0 + BOX_HEIGHT / 2.0)?;
            self.draw_shares(f, player, y)?;
        }
        for (line, note) in notes.iter().enumerate() {
            TextStyle::NOTE.write(f, MARGIN, notes_top + line as f64 * NOTE_HEIGHT - 4.0, note)?;
        }
        writeln!(f, "</svg>")
    }
}

fn upper_end(player: &PlayerStats) -> f64 {
    player.mean_interval.map_or(player.mean, |[_, high]| high)
}

/// The first of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
fn round_step(least: f64) -> f64 {
    let decade = 10_f64.powf(least.log10().floor());
    let mut steps = [1.0, 2.0, 5.0].map(|digit| digit * decade).into_iter();
    steps.find(|&step| step >= least).unwrap_or(10.0 * decade)
}
