//! The steps of each feature.
//!
//! A feature is a struct named `Feature`. Its fields are all the state that it may touch, and its
//! `update` method carries out its intents. A feature never calls another feature, but sends it an
//! intent through [`Ui::send`](crate::ui::Ui::send).

pub(crate) mod advice;
pub(crate) mod backup;
pub(crate) mod editor;
pub(crate) mod game_list;
pub(crate) mod install;
pub(crate) mod menu;
pub(crate) mod morning;
pub(crate) mod orders;
pub(crate) mod play;
pub(crate) mod playback;
pub(crate) mod review;
pub(crate) mod school;
pub(crate) mod settings;
pub(crate) mod share;
pub(crate) mod standings;

mod table;
