//! An app over storage in memory, for the fuzz targets.

use mulberry_app::{
    App, MemoryStore, Moment, Panel, Words,
    intent::{Intent, MenuIntent, OrderIntent, PlayIntent, ShareForm, ShareIntent},
};
use mulberry_engine::{Date, Direction};

/// Opens the game and sends `first`, then plays and shows whatever was read.
pub fn visit(memory: MemoryStore, first: Vec<Intent>) {
    let today = Date::new(2026, 12, 25).unwrap();
    let now =
        Moment { today, latest_date: today, minutes_left: 1, utc_offset: 0, uptime: 0, entropy: 1 };
    let (mut app, _) = App::open(Words::english(), Box::new(memory), "", "", now);
    let share = ShareIntent::Share(ShareForm::Result).into();
    let name = ShareIntent::GiveName("Ann".into()).into();
    let play = [PlayIntent::Slide(Direction::Left).into(), PlayIntent::Undo.into(), share, name];
    let boards = ["#daily", "#size=3"].map(|link| PlayIntent::OpenLink(link.into()).into());
    let pages = [Panel::Today, Panel::Records, Panel::Calendar, Panel::Games, Panel::Progress];
    let pages = pages.map(|page| MenuIntent::Open(page).into());
    let open = OrderIntent::Open { date: None, wants_practice: false, is_from_friend: false };
    let orders = [open, OrderIntent::Slide(Direction::Left), OrderIntent::Tick, OrderIntent::GoOn];
    let orders = orders.map(Intent::from);
    let steps = [&first[..], &play, &boards[..1], &play, &boards[1..], &play, &orders, &pages];
    for intent in steps.concat() {
        app.handle(intent, now);
        std::hint::black_box((app.screen(), app.order(), app.standings(), app.dialog()));
    }
}
