//! The progress page and its charts.

use std::fmt::Write;

use mulberry_app::{
    Words,
    view::{ProgressView, Trend},
};

use super::school::fill_skill;
use crate::{
    board,
    dom::{Elements, Node, elements},
};

/// A chart is this wide and 100 high.
const WIDTH: usize = 1000;

elements! {
    pub(super) struct Page {
        series: ".choices",
        games: ".games",
        endings: ".endings",
        rows: ".endings tbody",
        scores: ".scores",
        good_moves: ".good-moves",
        unreviewed: ".unreviewed",
        habit: ".habit",
    }

    struct Chart {
        summary: "p",
        figure: "figure",
        picture: "svg",
        top: ".top",
        bars: ".bars",
        recent: ".recent",
    }
}

impl Page {
    pub(super) fn fill(&self, progress: &ProgressView, words: Words) {
        // The choices stay in place, so that the one with the focus keeps it.
        let mut labels = self.series.all("label").into_iter();
        for (board, name) in &progress.boards {
            let label = labels.next().unwrap_or_else(|| self.series.append_template("#t-series"));
            label.find("span").text(name);
            let field = label.find("input");
            field.set("value", &board.to_string()).input().set_checked(*board == progress.board);
        }
        labels.for_each(|spare| spare.0.remove());
        self.series.show(progress.boards.len() > 1);
        self.games.text(&progress.games);
        self.endings.show(progress.shows_endings);
        self.rows.clear();
        let most = progress.endings.iter().map(|ending| ending.games).max().unwrap_or(1);
        for ending in &progress.endings {
            let row = self.rows.append_template("#t-ending");
            board::set_bake(&row.find(".art"), ending.tile);
            row.find("th span").text(&ending.tile.to_string());
            row.find("td b").text(&words.number(ending.games));
            row.find("td i").style("width", &format!("{}%", (100 * ending.games).div_ceil(most)));
        }
        fill_trend(&self.scores, progress.scores.as_ref());
        fill_trend(&self.good_moves, progress.good_moves.as_ref());
        self.unreviewed.show(progress.scores.is_some() && progress.good_moves.is_none());
        fill_skill(&self.habit, progress.habit.as_ref());
    }
}

fn fill_trend(section: &Node, trend: Option<&Trend>) {
    section.show(trend.is_some());
    let Some(trend) = trend else { return };
    let chart = Chart::find(section);
    chart.summary.text(&trend.summary);
    chart.figure.show(!trend.points.is_empty());
    chart.picture.set("aria-label", &trend.description);
    chart.top.text(&trend.top_label);

    let (mut earlier, mut recent) = (String::new(), String::new());
    let pitch = WIDTH as f32 / trend.points.len() as f32;
    // The width of a bar is capped, so that bars stay slim when there are few. Each is centred in
    // its share of the chart.
    let width = (0.76 * pitch).min(110.0) as usize;
    for (index, &value) in trend.points.iter().enumerate() {
        let left = ((index as f32 + 0.5) * pitch) as usize - width / 2;
        let height = ((100.0 * value as f32 / trend.top as f32) as u32).max(1);
        let is_recent = index + trend.recent_points >= trend.points.len();
        let path = if is_recent { &mut recent } else { &mut earlier };
        let _ = write!(path, "M{left} 100v-{height}h{width}V100z");
    }
    chart.bars.set("d", &earlier);
    chart.recent.set("d", &recent);
}
