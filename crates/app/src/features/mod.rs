//! The steps of each feature.
//!
//! A feature is a struct named `Feature`, whose fields are all that it may touch, and whose
//! `update` carries out its intents. It has another feature act by sending an intent through
//! [`Ui::send`](crate::ui::Ui::send), and never calls it.

pub(crate) mod advice;
pub(crate) mod backup;
pub(crate) mod editor;
pub(crate) mod game_list;
pub(crate) mod menu;
pub(crate) mod play;
pub(crate) mod playback;
pub(crate) mod review;
pub(crate) mod school;
pub(crate) mod settings;
pub(crate) mod share;

mod look;
