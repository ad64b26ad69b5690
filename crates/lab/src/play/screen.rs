//! What the terminal shows, as lines of text.

use crossterm::style::{Color, Stylize};
use mulberry_engine::{Board, Square, Tile};

use super::session::Session;
use crate::text::{counted, grouped};

const KEYS: &str = "Arrows or WASD slide · U undo · R redo · H hint · Q quit";
/// The heading, the status and the keys take one line each.
const LINES_BESIDE_BOARD: usize = 3;
/// This width holds the longest word in a bake's name.
const NAMED_CELL_WIDTH: usize = 14;

/// Background and foreground from the 256-colour palette, for each tile from 2; bigger tiles use
/// the last pair.
const COLOURS: [(u8, u8); 13] = [
    (230, 16),
    (223, 16),
    (180, 16),
    (215, 16),
    (130, 231),
    (153, 16),
    (211, 16),
    (160, 231),
    (90, 231),
    (52, 231),
    (220, 16),
    (29, 231),
    (24, 231),
];

pub(super) struct Screen {
    columns: usize,
    rows: usize,
    coloured: bool,
}

/// The inside of one square, in characters.
#[derive(Clone, Copy)]
struct Cell {
    width: usize,
    height: usize,
}

impl Screen {
    pub(super) fn fitting((columns, rows): (usize, usize), coloured: bool) -> Self {
        Self { columns, rows, coloured }
    }

    pub(super) fn draw(&self, session: &Session) -> Vec<String> {
        let game = session.game();
        let (score, moves) = (grouped(game.score() as f64), counted(game.played(), "move"));
        let mut lines = vec![format!("Mulberry Lane Bakery · Score {score} · {moves}")];
        lines.extend(self.draw_board(&game.board()));
        lines.extend([session.status(), KEYS.to_owned()]);
        lines.truncate(self.rows);
        lines
    }

    /// The size of a cell: big enough for the bakes' names if the terminal has room, and otherwise
    /// for numbers alone.
    fn cell(&self, board: &Board) -> Cell {
        let side = board.size().side();
        let named = Cell { width: NAMED_CELL_WIDTH, height: 3 };
        let fits = side * (named.width + 1) < self.columns
            && side * (named.height + 1) + LINES_BESIDE_BOARD < self.rows;
        if fits {
            named
        } else {
            Cell { width: board.biggest().to_string().len().max(6), height: 1 }
        }
    }

    fn draw_board(&self, board: &Board) -> Vec<String> {
        let (side, cell) = (board.size().side(), self.cell(board));
        let rule = |left, joint, right| {
            format!("{left}{}{right}", vec!["─".repeat(cell.width); side].join(joint))
        };
        let mut lines = Vec::new();
        for row in 0..side {
            lines.push(if row == 0 {
                rule("╭", "┬", "╮")
            } else {
                rule("├", "┼", "┤")
            });
            for line in 0..cell.height {
                let cell_line =
                    |col| self.cell_line(board.get(Square { row, col }), line, cell.width);
                lines.push(format!("│{}│", (0..side).map(cell_line).collect::<Vec<_>>().join("│")));
            }
        }
        lines.push(rule("╰", "┴", "╯"));
        lines
    }

    /// One line of a square: its number, then its bake.
    fn cell_line(&self, tile: Option<Tile>, line: usize, width: usize) -> String {
        let Some(tile) = tile else { return " ".repeat(width) };
        let number = tile.to_string();
        let (bake, overflow) = match tile.bake() {
            long if long.len() + 2 > width => long.rsplit_once(' ').unwrap_or((long, "")),
            short => (short, ""),
        };
        let words = format!("{:^width$}", [&number, bake, overflow][line]);
        if !self.coloured {
            return words;
        }
        let (background, foreground) = COLOURS[usize::from(tile.exponent()).min(COLOURS.len()) - 1];
        let styled = words.on(Color::AnsiValue(background)).with(Color::AnsiValue(foreground));
        if line == 0 { styled.bold() } else { styled }.to_string()
    }
}

#[cfg(test)]
mod tests {
    use mulberry_engine::Start;
    use unicode_width::UnicodeWidthStr;

    use super::*;

    fn draw(board: &str, terminal: (usize, usize)) -> Vec<String> {
        let session = Session::new(Start::Board { board: board.parse().unwrap(), seed: 0 });
        Screen::fitting(terminal, false).draw(&session)
    }

    #[test]
    fn every_bake_fits_on_the_roomy_board_in_80_by_24() {
        for tile in Tile::bakes() {
            let lines = draw(&format!("{tile},0,0,0,0{}", "/0,0,0,0,0".repeat(4)), (80, 24));
            assert_eq!(lines[23], KEYS);
            assert!(lines[1..22].iter().all(|line| line.width() == 76), "{}", tile.bake());
            assert!(tile.bake().split(' ').all(|word| lines[3..5].concat().contains(word)));
        }
    }

    #[test]
    fn a_small_terminal_gets_numbers_alone() {
        assert_eq!(
            draw("2,0,0/0,128,0/0,0,0", (40, 12))[1..5],
            [
                "╭──────┬──────┬──────╮",
                "│  2   │      │      │",
                "├──────┼──────┼──────┤",
                "│      │ 128  │      │",
            ]
        );
    }
}
