//! Beginning a new day: today takes the place of an earlier day, and the streak's news is told.

use mulberry_engine::{Date, Link};

use crate::{
    games::{Games, Place, StreakNews},
    intent::PlayIntent,
    moment::{BREAK, Time},
    notices::Notice,
    scene::Scene,
    ui::Ui,
};

#[derive(Default)]
pub(crate) struct Morning {
    /// The day that this tab last began.
    day: Option<Date>,
    last_input: Time,
}

impl Morning {
    /// Call this when the player does something. Until then the day's news counts as unread, and is
    /// told again after a reload.
    pub(crate) fn note_input(&mut self, games: &mut Games) {
        self.last_input = games.now().time();
        if self.day == Some(games.now().today) {
            games.record_visit();
        }
    }

    /// Begins the day once in each tab. It waits for a break, so that it never takes away a game
    /// that is being played across midnight.
    pub(crate) fn begin_day(&mut self, games: &Games, scene: &Scene, ui: &mut Ui) {
        let now = games.now();
        let is_busy = (now.time() - self.last_input).abs() < BREAK || ui.overlay.is_open();
        if self.day == Some(now.today) || is_busy {
            return;
        }
        // A tab that has only just opened shows what its address asked for.
        let was_left_open = self.day.replace(now.today).is_some();
        self.last_input = now.time();
        let successor = link_to_today(scene, now.today).filter(|_| was_left_open);
        let shows_today = successor.is_some() || scene.is_today(games);
        if let Some(link) = successor {
            ui.send(PlayIntent::ShowToday(link.to_string()));
        }
        match games.streak_news() {
            Some(StreakNews::Waiting(_)) if shows_today => {}
            Some(news) => ui.notify_last(Notice::Streak(news)),
            None => {}
        }
    }
}

/// Takes the news away once the streak has changed, so that the screen never gives two figures.
pub(crate) fn drop_stale_news(games: &Games, ui: &mut Ui) {
    if matches!(ui.notices.top(), Some(Notice::Streak(news)) if news.days() != games.streak().days)
    {
        ui.notices.pop();
    }
}

/// The link to today's board or orders, if the scene has the first attempt of an earlier day's.
fn link_to_today(scene: &Scene, today: Date) -> Option<Link> {
    match (scene.place(), scene.order().map(|order| &order.attempt)) {
        (Some(Place::Daily(date)), _) if date < today => Some(Link::Today),
        (_, Some(it)) if it.day.date() < today && !it.is_practice() => Some(Link::Orders(None)),
        _ => None,
    }
}
