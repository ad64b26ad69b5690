//! Visits every state that a player can reach in each lesson. The oracle knows only the engine's
//! rules and the words on the screen: it reads the task, and solves it by trying everything.

use std::collections::{HashMap, HashSet};

use mulberry_app::{
    Effect, Intent, Panel,
    baker::Answer,
    intent::{Action, ShareForm},
    view::{DialogView, Mark},
};
use mulberry_engine::{Board, Direction, Link, Position, Start, hint::Rating};

use crate::{
    browser::Browser,
    school::mark,
    support::{
        boards::{Rows, columns, rows},
        oracle,
    },
    tab::Tab,
};

/// What the sentences of a task ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Task {
    make: Option<u32>,
    free: Option<usize>,
    fills_row: bool,
    takes_corner: bool,
    keeps_corner: bool,
    avoids_trap: bool,
    moves_left: usize,
}

fn sentences(line: &str) -> impl Iterator<Item = &str> {
    line.split_inclusive(['.', '!']).map(str::trim)
}

fn biggest(rows: &Rows) -> u32 {
    *rows.iter().flatten().max().unwrap()
}

fn bottom(rows: &Rows) -> &[u32] {
    rows.last().unwrap()
}

/// The 2s and 4s of the bottom row whose neighbours are all at least four times as big.
fn trapped(rows: &Rows) -> Vec<u32> {
    let (row, above) = (bottom(rows), &rows[rows.len() - 2]);
    let is_trapped = |&col: &usize| {
        let walls = [row.get(col.wrapping_sub(1)), row.get(col + 1), above.get(col)];
        matches!(row[col], 2 | 4) && walls.into_iter().flatten().all(|&it| it >= 4 * row[col])
    };
    (0..row.len()).filter(is_trapped).map(|col| row[col]).collect()
}

impl Task {
    /// Reads `line`, and checks that each of its sentences is true of `board`.
    fn read(line: &str, board: &Board) -> Self {
        let (mut task, rows) = (Self::default(), rows(board));
        let is_blocked = |direction| board.slide(direction).is_none();
        let free = board.empty_squares().count();
        for sentence in sentences(line) {
            let number = oracle::numbers(sentence).next().unwrap_or(0);
            let mut is_true = true;
            match oracle::kind(sentence).as_str() {
                "Make #" => task.make = Some(number),
                "Get # squares free." => task.free = Some(number as usize),
                "Fill the _, with no pair." => task.fills_row = true,
                "Get the # into the bottom left corner." => {
                    (task.takes_corner, is_true) = (true, number == biggest(&rows));
                }
                "Keep the # in its corner." => {
                    (task.keeps_corner, is_true) = (true, number == bottom(&rows)[0]);
                }
                "Trap no small bake in the _." => task.avoids_trap = true,
                "# moves left." | "# move left." => task.moves_left = number as usize,
                "The board is full." => is_true = free == 0,
                "Only one square is free." => is_true = free == 1,
                "Left and down are blocked." => {
                    is_true = is_blocked(Direction::Left) && is_blocked(Direction::Down);
                }
                "The _ has a gap." => is_true = bottom(&rows).contains(&0),
                "The # has been lifted out." => is_true = rows[2][0] == number,
                "The two # are a pair, so this row is not locked." => {
                    is_true = bottom(&rows).windows(2).any(|pair| pair == [number; 2]);
                }
                "The two # are not in line." => {
                    let holds_both =
                        |line: &Vec<u32>| line.iter().filter(|&&it| it == number).count() > 1;
                    is_true = !rows.iter().chain(&columns(&rows)).any(holds_both);
                }
                "Two # are ready to merge." => {
                    let merges = format!("merges two {number}s");
                    is_true = oracle::is_true(&merges, board, Direction::Left);
                }
                "These bakes form a chain, from big to small."
                | "The chain now fills two rows." => {
                    is_true =
                        rows[3].iter().chain(rows[2].iter().rev()).is_sorted_by(|a, b| a >= b)
                            && !rows[2].contains(&0);
                }
                "The chain now reaches a third row." => {
                    let chain = rows[3].iter().chain(rows[2].iter().rev()).chain(&rows[1][..2]);
                    is_true = chain.is_sorted_by(|a, b| a >= b) && rows[1][1] >= 8;
                }
                "On # every square counts." => is_true = rows.len() == 3,
                "Slide matching bakes into each other."
                | "A bake merges only once in a move."
                | "Use left and down most."
                | "Grow the small end of the chain." => {}
                _ => panic!("no check for {sentence:?}"),
            }
            assert!(is_true, "{sentence:?} on {board}");
        }
        task
    }

    fn after_a_move(self) -> Self {
        Self { moves_left: self.moves_left - 1, ..self }
    }

    /// Whether `board` passes or fails by itself; `None` if play goes on.
    fn decide(self, board: &Board) -> Option<bool> {
        let rows = rows(board);
        let (row, is_home) = (bottom(&rows), bottom(&rows)[0] == biggest(&rows));
        let is_done = match self {
            Self { make: Some(tile), .. } => biggest(&rows) == tile,
            Self { free: Some(squares), .. } => board.empty_squares().count() >= squares,
            Self { fills_row: true, .. } => {
                !row.contains(&0) && row.windows(2).all(|pair| pair[0] != pair[1])
            }
            Self { takes_corner: true, .. } => is_home,
            _ => self.moves_left == 0,
        };
        let is_broken =
            self.keeps_corner && !is_home || self.avoids_trap && !trapped(&rows).is_empty();
        (is_broken || is_done || self.moves_left == 0).then_some(is_done && !is_broken)
    }
}

struct Proof {
    tab: Tab,
    passable: HashMap<(Board, usize), bool>,
    visited: HashSet<(Board, usize)>,
}

impl Proof {
    /// The mark that `position` deserves, just after a move.
    fn mark(&mut self, task: Task, position: &Position) -> Mark {
        match task.decide(&position.board()) {
            Some(true) => Mark::Passed,
            None if self.can_pass(task, position) => Mark::Open,
            _ => Mark::Failed,
        }
    }

    fn can_pass(&mut self, task: Task, position: &Position) -> bool {
        let key = (position.board(), task.moves_left);
        if !self.passable.contains_key(&key) {
            let can_pass = next_positions(position)
                .any(|(_, next)| self.mark(task.after_a_move(), &next) != Mark::Failed);
            self.passable.insert(key, can_pass);
        }
        self.passable[&key]
    }

    fn go_to(&mut self, moves: &[Direction]) {
        self.tab.send(Action::TryAgain);
        moves.iter().for_each(|&direction| drop(self.tab.send(Action::Slide(direction))));
    }

    /// Checks the open state that the tab shows after `moves`, and every state that follows it.
    fn visit(&mut self, task: Task, position: &Position, moves: &[Direction]) {
        let (board, next_task) = (position.board(), task.after_a_move());
        if !self.visited.insert((board, task.moves_left)) {
            return;
        }
        let nexts = Vec::from_iter(next_positions(position));
        let marks = Vec::from_iter(nexts.iter().map(|(_, next)| self.mark(next_task, next)));
        self.check_hint(&board, &marks);
        for (index, ((direction, next), expected)) in nexts.into_iter().zip(marks).enumerate() {
            if index > 0 {
                self.go_to(moves);
            }
            self.tab.send(Action::Slide(direction));
            let (screen, moves) = (self.tab.screen(), [moves, &[direction]].concat());
            assert_eq!((screen.board, mark(&self.tab)), (next.board(), expected), "{moves:?}");
            if expected == Mark::Open {
                assert_eq!(Task::read(&screen.line, &screen.board), next_task, "{moves:?}");
                self.visit(next_task, &next, &moves);
            } else {
                check_ending(&screen.line, next_task, &screen.board, expected);
            }
        }
    }

    /// `marks` are those of the legal moves, clockwise from up.
    fn check_hint(&mut self, board: &Board, marks: &[Mark]) {
        let effects = self.tab.send(Action::Hint);
        let [Effect::Ask(question)] = &effects[..] else { panic!("{effects:?}") };
        self.tab.send(Intent::from(Answer::without_baker(question).unwrap()));
        let advice = self.tab.screen().advice.unwrap();
        for (rated, &mark) in advice.moves.iter().zip(marks) {
            let fits = match mark {
                Mark::Passed => rated.rating.is_good(),
                Mark::Failed => rated.rating == Rating::Dangerous,
                _ => !rated.rating.is_good() || !marks.contains(&Mark::Passed),
            };
            assert!(fits, "{rated:?} gives {mark:?} on {board}");
            assert_eq!(rated.rating == Rating::Best, rated.direction == advice.best);
        }
        oracle::check_hint(&advice.text, board, advice.best);
    }
}

fn next_positions(position: &Position) -> impl Iterator<Item = (Direction, Position)> {
    Direction::ALL.into_iter().filter_map(|direction| {
        let mut next = position.clone();
        next.play(direction).map(|_| (direction, next))
    })
}

/// The first sentence says what happened. The rest is a rule of thumb, which names no tile.
fn check_ending(line: &str, task: Task, board: &Board, mark: Mark) {
    let (rows, cause) = (rows(board), sentences(line).next().unwrap());
    let number = oracle::numbers(cause).next().unwrap_or(0);
    let is_true = match oracle::kind(cause).as_str() {
        "Passed!" => mark == Mark::Passed,
        _ if mark == Mark::Passed => false,
        "The # is out of its corner." => {
            task.keeps_corner && number == biggest(&rows) && bottom(&rows)[0] != number
        }
        "A # is trapped in the _." => task.avoids_trap && trapped(&rows).contains(&number),
        "No moves left: the board is full, with no pair." => board.is_stuck(),
        "Out of moves." => task.moves_left == 0,
        "From here, the moves that are left cannot do it." => task.decide(board).is_none(),
        _ => panic!("no check for {cause:?}"),
    };
    assert!(is_true, "{line:?} on {board}");
    assert!(oracle::numbers(&line[cause.len()..]).all(|it| rows.concat().contains(&it)), "{line}");
}

/// Proves the lessons under the heading `part`.
fn prove(part: &str) {
    let mut tab = Browser::new().open("");
    let DialogView::School(school) = tab.panel(Panel::Lessons) else { unreachable!() };
    let lessons = Vec::from_iter(school.lessons.iter().filter(|lesson| lesson.part == part));
    assert!(!lessons.is_empty());
    for lesson in lessons {
        let mut tab = Browser::new().open(&lesson.link);
        let (board, task) = (tab.board(), Task::read(&tab.screen().line, &tab.board()));
        let start = Position::new(Start::Board { board, seed: seed_of(&mut tab) });
        let mut proof = Proof { tab, passable: HashMap::new(), visited: HashSet::new() };
        assert!(proof.can_pass(task, &start), "{}", lesson.link);
        proof.visit(task, &start, &[]);
        println!("{}: {} open states", lesson.link, proof.visited.len());
    }
}

fn seed_of(tab: &mut Tab) -> u64 {
    let link: Link = tab.shared(ShareForm::Challenge).parse().unwrap();
    let Link::Game { start, .. } = link else { panic!("{link}") };
    start.seed()
}

#[test]
fn the_lessons_on_the_rules_are_true_in_every_state() {
    prove("The rules");
}

#[test]
fn the_lessons_on_the_corner_strategy_are_true_in_every_state() {
    prove("The corner strategy");
}

#[test]
fn the_lessons_on_common_mistakes_are_true_in_every_state() {
    prove("Common mistakes");
}

#[test]
fn the_further_lessons_are_true_in_every_state() {
    prove("Going further");
}
