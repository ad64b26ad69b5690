//! The chart's text.

use std::fmt::{self, Formatter};

pub(super) const TEXT_COLOUR: &str = "#33222b";
pub(super) const FAINT_TEXT_COLOUR: &str = "#6f5d63";

/// A style of text.
#[derive(Clone, Copy)]
pub(super) struct TextStyle {
    pub(super) size: u8,
    pub(super) weight: u16,
    pub(super) colour: &'static str,
    pub(super) anchor: &'static str,
}

impl TextStyle {
    pub(super) const BODY: Self =
        Self { size: 14, weight: 400, colour: TEXT_COLOUR, anchor: "start" };
    pub(super) const HEADING: Self = Self { weight: 700, ..Self::BODY };
    pub(super) const NOTE: Self = Self { size: 12, colour: FAINT_TEXT_COLOUR, ..Self::BODY };

    pub(super) fn centred(self) -> Self {
        Self { anchor: "middle", ..self }
    }

    pub(super) fn right_aligned(self) -> Self {
        Self { anchor: "end", ..self }
    }

    pub(super) fn write(self, f: &mut Formatter<'_>, x: f64, y: f64, words: &str) -> fmt::Result {
        let Self { size, weight, colour, anchor } = self;
        let words = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        write!(f, r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" font-weight="{weight}" "#)?;
        writeln!(f, r#"fill="{colour}" text-anchor="{anchor}">{words}</text>"#)
    }
}
