//! Checks what the guide says against the engine.
//!
//! Each example states its claims about its first board in attributes:
//!
//! | Attribute | Claim |
//! | --- | --- |
//! | `data-move`, `data-points` | That slide scores so much, and gives any second board |
//! | `data-blocked` | These directions, and no others, change nothing |
//! | `data-keeps`, `data-loses` | These leave the biggest tile in its corner, or take it out |
//! | `data-survives`, `data-ends` | Whatever tile arrives, the game goes on, or is over |
//! | `data-play`, `data-makes` | Those moves put that tile in the corner |
//! | `data-traps` | These leave a tile with only bigger tiles around it |
//! | `data-free` | So many squares are empty |
//!
//! Outside the examples, a number from the rules has a `data-fact` that names it.

use std::sync::LazyLock;

use mulberry_catalogue::Catalogue;
use mulberry_engine::{
    Board, Direction, Game, Size, Square, Start, Tile,
    players::{Habit, simulate},
};

/// The guide as a player gets it, with its words filled in.
static GUIDE: LazyLock<String> = LazyLock::new(|| {
    Catalogue::english().unwrap().fill_html(include_str!("../../../web/lazy/guide.html")).unwrap()
});
/// The guide's corner, bottom left.
const CORNER: Square = Square { row: 3, col: 0 };

/// Every stretch of `text` from an `open` to the next `close`, without either.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split_once(close).expect(close).0).collect()
}

fn values<'a>(markup: &'a str, attribute: &str) -> Vec<&'a str> {
    between(markup, &format!(" {attribute}=\""), "\"")
}

/// The whole numbers in the text of some markup.
fn numbers(markup: &str) -> Vec<u64> {
    let text = between(&format!(">{markup}<"), ">", "<").join(" ").replace(',', "");
    text.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
}

struct Example {
    markup: &'static str,
    title: &'static str,
    board: Board,
}

fn examples() -> Vec<Example> {
    let examples = between(&GUIDE, "<section class=\"lesson", "</section>");
    assert!(!examples.is_empty());
    let read = |markup| Example {
        markup,
        title: between(markup, "<h4>", "</h4>")[0],
        board: values(markup, "data-board")[0].parse().unwrap(),
    };
    examples.into_iter().map(read).collect()
}

impl Example {
    fn directions(&self, attribute: &str) -> Vec<Direction> {
        let names = values(self.markup, attribute).into_iter().flat_map(str::split_whitespace);
        names.map(|name| name.parse().unwrap()).collect()
    }

    fn number(&self, attribute: &str) -> Option<u64> {
        values(self.markup, attribute).first().map(|text| text.parse().unwrap())
    }

    fn pointers(&self, kind: &str) -> Vec<Direction> {
        let names = between(self.markup, &format!("\"pointer {kind} "), "\"");
        names.iter().map(|name| name.parse().unwrap()).collect()
    }

    fn after(&self, direction: Direction) -> Board {
        let slide = self.board.slide(direction);
        slide.unwrap_or_else(|| panic!("{}: {direction} is blocked", self.title)).board
    }
}

/// Every board that the new tile can turn `board` into.
fn arrivals(board: Board) -> Vec<Board> {
    let with = |place: Square, tile: Tile| {
        let cells = board.size().squares().map(|square| {
            let cell = if square == place { Some(tile) } else { board.get(square) };
            format!("{}{}", if square.col == 0 { '/' } else { ',' }, cell.map_or(0, Tile::value))
        });
        cells.collect::<String>().parse().unwrap()
    };
    board.empty_squares().flat_map(|it| [with(it, Tile::TWO), with(it, Tile::FOUR)]).collect()
}

#[test]
fn every_diagram_is_in_an_example() {
    let boards = examples().into_iter().map(|example| values(example.markup, "data-board").len());
    assert_eq!(boards.sum::<usize>(), values(&GUIDE, "data-board").len());
}

#[test]
fn every_example_makes_claims_and_only_those_that_are_checked() {
    let checked = "move points blocked keeps loses survives ends play makes traps free";
    for Example { markup, title, .. } in examples() {
        let claims = between(markup.split_once('>').unwrap().0, " data-", "=");
        assert!(!claims.is_empty(), "{title}");
        for claim in claims {
            assert!(checked.split(' ').any(|known| known == claim), "{title}: {claim}");
        }
    }
}

#[test]
fn slides_give_the_boards_and_points_shown() {
    for example in examples() {
        let slide = example.directions("data-move").first().and_then(|&to| example.board.slide(to));
        assert_eq!(slide.map(|it| it.points), example.number("data-points"), "{}", example.title);
        for shown in &values(example.markup, "data-board")[1..] {
            assert_eq!(slide.unwrap().board, shown.parse().unwrap(), "{}", example.title);
        }
    }
}

#[test]
fn blocked_directions_and_free_squares_are_as_stated() {
    for example @ Example { board, title, .. } in examples() {
        let blocked = example.directions("data-blocked");
        for direction in Direction::ALL.into_iter().filter(|_| !blocked.is_empty()) {
            assert_eq!(board.slide(direction).is_none(), blocked.contains(&direction), "{title}");
        }
        if let Some(free) = example.number("data-free") {
            assert_eq!(board.empty_squares().count() as u64, free, "{title}");
        }
    }
}

#[test]
fn the_corner_is_kept_or_lost_as_stated() {
    let is_held = |board: Board| board.get(CORNER) == Some(board.biggest());
    for example in examples() {
        for (claim, is_kept) in [("data-keeps", true), ("data-loses", false)] {
            for direction in example.directions(claim) {
                assert!(is_held(example.board), "{}", example.title);
                assert_eq!(is_held(example.after(direction)), is_kept, "{}", example.title);
            }
        }
    }
}

#[test]
fn games_end_or_go_on_whatever_tile_arrives() {
    for example in examples() {
        for (claim, is_over) in [("data-survives", false), ("data-ends", true)] {
            for direction in example.directions(claim) {
                for board in arrivals(example.after(direction)) {
                    assert_eq!(board.is_stuck(), is_over, "{}: {board}", example.title);
                }
            }
        }
    }
}

#[test]
fn a_line_of_play_works_whatever_tiles_come() {
    for example in examples() {
        let Some(tile) = example.number("data-makes") else { continue };
        for seed in 0..50 {
            let mut game = Game::new(Start::Board { board: example.board, seed });
            for direction in example.directions("data-play") {
                game.play(direction).expect(example.title);
            }
            assert_eq!(
                game.board().get(CORNER),
                Tile::from_value(tile as u32),
                "{}",
                example.title
            );
        }
    }
}

#[test]
fn a_trapped_tile_has_only_bigger_neighbours() {
    for example in examples() {
        for board in example.directions("data-traps").into_iter().map(|to| example.after(to)) {
            let is_trapped = |(at, tile): (Square, Tile)| {
                let touches = |it: &Square| it.row.abs_diff(at.row) + it.col.abs_diff(at.col) == 1;
                board.size().squares().filter(touches).all(|it| board.get(it) > Some(tile))
            };
            assert!(board.tiles().any(is_trapped), "{}", example.title);
        }
    }
}

#[test]
fn arrows_and_crosses_rest_on_claims() {
    let good = ["data-move", "data-keeps", "data-survives", "data-play"];
    for example in examples() {
        for (kind, claims) in
            [("better", &good[..]), ("played", &["data-loses", "data-ends", "data-traps"])]
        {
            for direction in example.pointers(kind) {
                let is_claimed = |claim: &&str| example.directions(claim).contains(&direction);
                assert!(claims.iter().any(is_claimed), "{}: {direction}", example.title);
            }
        }
    }
}

#[test]
fn an_example_quotes_only_its_own_tiles_and_points() {
    for example in examples() {
        let boards = example.directions("data-move").into_iter().map(|to| example.after(to));
        let tiles = boards.chain([example.board]).flat_map(|board| board.tiles());
        let known: Vec<u64> = tiles
            .map(|(_, tile)| tile.value().into())
            .chain(example.number("data-points"))
            .chain(example.number("data-makes"))
            .collect();
        for number in numbers(between(example.markup, "<p>", "</p>")[0]) {
            assert!(known.contains(&number), "{}: {number}", example.title);
        }
    }
}

/// The points earned in making `value` from 2s alone.
fn points_to_make(value: u32) -> u64 {
    if value == 2 {
        return 0;
    }
    let halves: Board = format!("{0},{0},0/0,0,0/0,0,0", value / 2).parse().unwrap();
    halves.slide(Direction::Left).unwrap().points + 2 * points_to_make(value / 2)
}

/// Of 100,000 dealt tiles, to the nearest whole percent.
fn percent_of_fours() -> u64 {
    let openings = (0..50_000).map(|seed| Game::new(Start::Seeded { size: Size::Four, seed }));
    let tiles = openings.flat_map(|game| game.board().tiles());
    (tiles.filter(|&(_, tile)| tile == Tile::FOUR).count() as u64 + 500) / 1000
}

#[test]
fn the_facts_are_true() {
    for fact in between(&GUIDE, " data-fact=\"", "</") {
        let (name, text) = fact.split_once("\">").unwrap();
        let truth = match name {
            "goal-3" => Size::Three.goal().value().into(),
            "goal-4" => Size::Four.goal().value().into(),
            "goal-5" => Size::Five.goal().value().into(),
            "goal-6" => Size::Six.goal().value().into(),
            "goal-7" => Size::Seven.goal().value().into(),
            "goal-8" => Size::Eight.goal().value().into(),
            "goal-score" => points_to_make(Size::Four.goal().value()),
            "common-tile" => Tile::TWO.value().into(),
            "rare-tile" => Tile::FOUR.value().into(),
            "rare-share" => percent_of_fours(),
            _ => panic!("nothing checks {name}"),
        };
        assert_eq!(numbers(text), [truth], "{name}");
    }
}

/// The hint's row would take minutes, so only `cargo xtask chart` vouches for it.
#[test]
fn the_chart_shows_what_the_simple_players_do() {
    let chart = between(&GUIDE, "<!-- chart: begin -->", "<!-- chart: end -->")[0];
    let [games, first]: [u64; 2] =
        ["data-games", "data-seed"].map(|name| values(chart, name)[0].parse().unwrap());
    assert_eq!(numbers(between(chart, "<caption>", "</caption>")[0]), [games]);
    let tiles = numbers(between(chart, "<thead>", "</thead>")[0]);
    for habit in Habit::ALL {
        let starts = (first..first + games).map(|seed| Start::Seeded { size: Size::Four, seed });
        let made: Vec<_> = starts.map(|it| simulate(habit, it, None).board.biggest()).collect();
        let percent = |&tile: &u64| {
            let count = made.iter().filter(|made| u64::from(made.value()) >= tile).count();
            (count as f64 / games as f64 * 100.0).round() as u64
        };
        let row = between(chart, &format!("<tr data-player=\"{}\">", habit.name()), "</tr>")[0];
        assert_eq!(numbers(row), tiles.iter().map(percent).collect::<Vec<_>>(), "{}", habit.name());
        assert!(made.iter().all(|&tile| tile < Size::Four.goal()), "{}", habit.name());
    }
}
