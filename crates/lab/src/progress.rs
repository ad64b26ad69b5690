//! Progress bars on standard error.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::text;

const LABEL_COLUMNS: usize = 30;

/// A bar that is drawn only on a terminal, and is cleared when dropped. `figures` is an `indicatif`
/// template.
pub(crate) fn bar(label: &str, steps: usize, figures: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{msg}} {{wide_bar}} {figures}"));
    let bar = ProgressBar::new(steps as u64)
        .with_style(style.expect("a valid template"))
        .with_message(text::shorten(label, LABEL_COLUMNS))
        .with_finish(ProgressFinish::AndClear);
    // Without this tick, nothing would show during a slow first step.
    bar.tick();
    bar
}
