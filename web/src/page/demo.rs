//! Shows a new player the first move, over the tray. `lazy/demo.css` acts it out.

use mulberry_app::{input::Device, view::Demo};
use mulberry_engine::{Board, Direction};

use crate::{
    device,
    dom::{Node, root},
};

#[derive(Default)]
pub(crate) struct DemoPainter {
    shown: Option<(Board, Node)>,
}

impl DemoPainter {
    /// Demonstrates a move on `board`, or takes the demonstration away.
    pub(crate) fn paint(&mut self, board: Option<Board>) {
        if self.shown.as_ref().map(|(shown, _)| *shown) == board {
            return;
        }
        if let Some((_, node)) = self.shown.take() {
            node.0.remove();
        }
        self.shown = board.and_then(|board| Some((board, add(board, Demo::on(board)?))));
    }
}

fn add(board: Board, demo: Demo) -> Node {
    let node = root().find("#tray").append("div");
    node.set("id", "demo").set("class", demo.direction.name()).set("aria-hidden", "true");
    node.style("--row", &demo.row.to_string());
    node.style("--side", &board.size().side().to_string());
    if device() == Device::Touch {
        node.markup(r#"<i class="trail"></i><i class="hand"></i>"#);
    } else {
        for direction in Direction::ALL {
            let key = node.append("i");
            key.set("class", "key").markup(r##"<svg><use href="#i-arrow"/></svg>"##);
            key.class(direction.name(), true).class("pressed", direction == demo.direction);
        }
    }
    node
}
