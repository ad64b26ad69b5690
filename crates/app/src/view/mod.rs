//! What the page shows, ready to paint: every choice made and every sentence written.

mod backup;
mod bake;
mod boards;
mod calendar;
mod card;
mod clock;
mod day;
mod demo;
mod dialog;
mod feats;
mod line;
mod lists;
mod orders;
mod progress;
mod records;
mod review;
mod scene;
mod school;
mod screen;
mod share;
mod shop;
mod standings;

pub use backup::{Backup, Candidate, ResultChoice};
pub use bake::{BakeEntry, BakeView};
pub use boards::{BoardChoice, BoardChooser};
pub use calendar::{Calendar, CalendarDay};
pub use card::{Card, CardButton, CardKind};
pub use clock::Clock;
pub use day::{DayBoard, DayOrders, DayView, StreakView};
pub use demo::Demo;
pub use dialog::{AskedGame, Confirm, DialogView, Menu, OpenDialog};
pub use feats::FeatView;
pub use line::{LinePicture, Mood};
pub use lists::{GameList, Listing, UnfinishedGame};
pub use orders::{Customer, Face, MoveSlot, OrderRow, OrderView};
pub use progress::{Ending, ProgressView, Trend};
pub use records::RecordCard;
pub use review::{BetterMove, Findings, ReviewView, SkillView, Stretch, TurningPoint};
pub(crate) use scene::SceneViewer;
pub use school::{ExerciseView, LessonEntry, SchoolView};
pub use screen::{Mode, NoticeView, Screen, Transport};
pub use share::{Picture, Sharing};
pub use shop::{BakeryView, Shop};
pub(crate) use standings::row_key;
pub use standings::{StandingsRow, StandingsView, TablePlace};

pub use crate::{
    editor::Draft,
    games::{DailyState, Feat},
    scene::{AdviceView, RatedMove},
    school::Mark,
};
use crate::{
    games::Games, input::Device, notices::Notices, reviews::Reviews, scene::Scene, words::Words,
};

/// Read-only access to the parts of the app, from which every view is made.
#[derive(Clone, Copy)]
pub(crate) struct Viewer<'a> {
    pub(crate) games: &'a Games,
    pub(crate) scene: &'a Scene,
    pub(crate) notices: &'a Notices,
    pub(crate) reviews: &'a Reviews,
    pub(crate) words: Words,
    pub(crate) device: Option<Device>,
}

impl<'a> Viewer<'a> {
    fn scene_viewer(self) -> SceneViewer<'a> {
        SceneViewer { games: self.games, scene: self.scene, words: self.words }
    }
}
