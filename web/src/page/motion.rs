//! The animations of a move. Nothing waits for any of them.
//!
//! The animations change only transforms and `opacity`, in plain numbers, so the compositor can
//! run them. Only the glides start in the first frame. Everything else starts when the tiles
//! arrive, where it would delay a quick player's next key, so a quick move has only its glides.

use std::{cell::RefCell, mem};

use gloo_timers::callback::Timeout;
use js_sys::JSON;
use mulberry_app::{Setting, Settings};
use mulberry_engine::{Direction, Square};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt, prelude::wasm_bindgen};
use web_sys::MediaQueryList;

use crate::{
    dom::{Elements, Node, elements, media, root},
    tiles::{self, Change},
};

const SPRINKLES: usize = 48;

const POP: &str = r#"{"transform": ["none", "scale(1.14)", "none"], "easing": "ease-out"}"#;
const RISE: &str = r#"{
    "transform": ["translateY(23%) scale(0.7, 0.25)", "translateY(-2%) scale(0.98, 1.06)", "none"],
    "opacity": [0, 1, 1], "offset": [0, 0.65, 1], "easing": "ease-out"}"#;
const PUFF: &str =
    r#"{"transform": ["scale(0.8)", "scale(1.2)"], "opacity": [0.95, 0], "easing": "ease-out"}"#;
const FLOAT: &str =
    r#"{"transform": ["none", "translateY(-80%)", "translateY(-108%)"], "opacity": [1, 1, 0]}"#;

// `web_sys` has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    type Animatable;
    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, milliseconds: f64) -> Animation;

    type Animation;
    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);
}

elements! {
    struct Parts {
        tray: "#tray",
        layer: "#tiles",
        points: "#points",
        confetti: "#confetti",
    }
}

thread_local! {
    static MOTION: RefCell<Motion> = RefCell::new(Motion::new());
}

pub(crate) fn with(act: impl FnOnce(&mut Motion)) {
    MOTION.with_borrow_mut(act);
}

pub(crate) struct Motion {
    parts: Parts,
    reduced: MediaQueryList,
    /// The length of a glide in milliseconds, which is 0 when nothing is to move.
    glide_milliseconds: f64,
    /// The rings of flour, one for each merge of a move.
    puffs: Vec<Node>,
    /// The last move's animations, which the next change of board ends.
    running: Vec<Animation>,
    floating: Option<Animation>,
    /// The boxes that look as they did before the move, until the tiles arrive.
    held: Vec<(Node, Change)>,
    points: Option<String>,
    arrival: Option<Timeout>,
}

impl Motion {
    fn new() -> Self {
        Self {
            parts: Parts::find(&root()),
            reduced: media("(prefers-reduced-motion: reduce)"),
            glide_milliseconds: 0.0,
            puffs: Vec::new(),
            running: Vec::new(),
            floating: None,
            held: Vec::new(),
            points: None,
            arrival: None,
        }
    }

    pub(crate) fn set_pace(&mut self, settings: &Settings) {
        let milliseconds = match settings.get(Setting::MOTION) {
            _ if self.reduced.matches() => 0.0,
            "off" => 0.0,
            "slow" => 200.0,
            "fast" => 55.0,
            _ => 100.0,
        };
        if mem::replace(&mut self.glide_milliseconds, milliseconds) != milliseconds {
            self.parts.layer.style("transition-duration", &format!("{}ms", milliseconds as u32));
        }
    }

    /// Ends the last move's animations, and begins those of `changes`.
    pub(crate) fn show(&mut self, changes: Vec<(Node, Change)>, is_quick: bool) {
        self.running.drain(..).for_each(|animation| animation.cancel());
        self.held.drain(..).for_each(|(node, _)| _ = node.class("held", false));
        (self.points, self.arrival) = (None, None);
        if self.glide_milliseconds == 0.0 || changes.is_empty() {
            return;
        }
        self.parts.layer.class("quick", is_quick);
        self.held = changes;
        if is_quick {
            // The halves of a merge end up under the tile that they made, so they can stay there.
            self.held.retain(|(_, change)| matches!(change, Change::Merged));
        } else {
            let arrive = || with(Self::arrive);
            self.arrival = Some(Timeout::new(self.glide_milliseconds as u32, arrive));
        }
        self.held.iter().for_each(|(node, _)| _ = node.class("held", true));
    }

    /// Floats this text over the score when the tiles arrive.
    pub(crate) fn set_points(&mut self, text: String) {
        self.points = Some(text);
    }

    fn arrive(&mut self) {
        let mut merges = 0;
        for (node, change) in mem::take(&mut self.held) {
            node.class("held", false);
            match change {
                Change::Merged => {}
                Change::Made { square, is_first } => {
                    self.running.extend(self.play(&node, POP, 1.8));
                    self.puff(merges, square, is_first);
                    merges += 1;
                }
                Change::Dealt => self.running.extend(self.play(&node, RISE, 1.7)),
            }
        }
        if let Some(text) = self.points.take() {
            self.floating.iter().for_each(Animation::cancel);
            self.floating = self.play(self.parts.points.text(&text), FLOAT, 6.0);
        }
    }

    fn puff(&mut self, index: usize, square: Square, is_gold: bool) {
        if index == self.puffs.len() {
            let puff = self.parts.layer.append("div");
            puff.set("class", "puff").append("div");
            self.puffs.push(puff);
        }
        let puff = self.puffs[index].class("gold", is_gold);
        tiles::place(puff, square);
        self.running.extend(self.play(puff, PUFF, if is_gold { 7.0 } else { 3.0 }));
    }

    pub(crate) fn nudge(&self, direction: Direction) {
        let toward = match direction {
            Direction::Up => "translateY(-6px)",
            Direction::Right => "translateX(6px)",
            Direction::Down => "translateY(6px)",
            Direction::Left => "translateX(-6px)",
        };
        let frames =
            format!(r#"{{"transform": ["none", "{toward}", "none"], "offset": [0, 0.3, 1]}}"#);
        self.play(&self.parts.tray, &frames, 1.8);
    }

    /// Adds the confetti. `card.css` animates each sprinkle according to its `--nth`.
    pub(crate) fn celebrate(&self) {
        let confetti = self.parts.confetti.clear();
        (0..SPRINKLES).for_each(|nth| confetti.append("i").style("--nth", &nth.to_string()));
    }

    fn play(&self, node: &Node, keyframes: &str, glides: f64) -> Option<Animation> {
        (self.glide_milliseconds > 0.0).then(|| {
            let keyframes = JSON::parse(keyframes).unwrap_throw();
            node.0
                .unchecked_ref::<Animatable>()
                .animate(&keyframes, glides * self.glide_milliseconds)
        })
    }
}
