//! The order on the tray, and the rows of a day's result.

use mulberry_engine::{
    Direction, Tile,
    order::{Day, Grade, Outcome},
};
use strum::IntoStaticStr;

use super::Viewer;
use crate::{
    saves::{OrderAttempt, is_order_over},
    scene::OrderScene,
    words::{OrderResult, Phrase, Words, msg},
};

/// How many customers there are pictures of.
const CUSTOMERS: u32 = 5;

/// A customer with their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Customer {
    /// The number of their picture, from 1.
    pub number: u32,
    /// How they look.
    pub face: Face,
    /// What they want.
    pub bake: Tile,
}

/// A customer's expression. It converts to its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each is named by its look")]
pub enum Face {
    Waiting,
    Glad,
    Sorry,
}

/// How one order went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OrderRow {
    /// Who ordered what.
    pub customer: Customer,
    /// The outcome of each try that has ended.
    pub tries: Vec<Outcome>,
    /// Whether the order is filled, or has no try left.
    pub is_over: bool,
    /// All that in words.
    pub label: String,
}

/// One of the moves that a try may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveSlot {
    /// It has not been made.
    Empty,
    /// It has been made.
    Made(Direction),
    /// It was made, and lost the try.
    Lost(Direction),
    /// It has not been made, but the try before made it after the same moves.
    Earlier {
        /// That move.
        direction: Direction,
        /// Whether it lost that try.
        has_lost: bool,
    },
}

/// The order on the tray.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OrderView {
    /// How the try stands.
    pub outcome: Outcome,
    /// Who is being served.
    pub customer: Customer,
    /// Whether the baker is showing the solution.
    pub shows_solution: bool,
    /// The tray's tiles from small to big, if the rule is to be pictured; otherwise empty.
    pub rule: Vec<Tile>,
    /// One slot for each move up to the limit.
    pub slots: Vec<MoveSlot>,
    /// The number of the move that earns the star.
    pub par: usize,
    /// The label of the button that goes on, once the try has ended and while no card is shown.
    pub next: Option<&'static str>,
    /// The day's three orders so far.
    pub rows: [OrderRow; 3],
    /// Which of them is on the tray.
    pub grade: Grade,
}

fn customer(day: Day, grade: Grade, outcome: Outcome) -> Customer {
    let face = match outcome {
        Outcome::Open => Face::Waiting,
        Outcome::Missed => Face::Sorry,
        Outcome::Filled | Outcome::AtPar => Face::Glad,
    };
    let earlier = (day.number() - 1) * Grade::ALL.len() as u32 + grade as u32;
    Customer { number: earlier % CUSTOMERS + 1, face, bake: day.bake(grade) }
}

pub(super) fn rows(attempt: &OrderAttempt, words: Words) -> [OrderRow; 3] {
    Grade::ALL.map(|grade| {
        let (tries, is_over) = (attempt.tries_at(grade), is_order_over(attempt.tries_at(grade)));
        let outcome = tries.last().filter(|_| is_over).map_or(Outcome::Open, |it| it.outcome);
        OrderRow {
            customer: customer(attempt.day, grade, outcome),
            tries: tries.iter().map(|it| it.outcome).filter(|&it| it != Outcome::Open).collect(),
            is_over,
            label: OrderResult(attempt, grade).say(words),
        }
    })
}

/// The moves so far. Until the player leaves the way of their last try, the rest of that try follows,
/// so that they need not remember it.
fn slots(scene: &OrderScene) -> Vec<MoveSlot> {
    let moves = scene.moves();
    let earlier = scene.earlier_moves().filter(|it| it.starts_with(moves)).unwrap_or_default();
    let has_lost = scene.outcome() == Outcome::Missed && scene.solution_step.is_none();
    let slot = |at: usize| match (moves.get(at), earlier.get(at)) {
        (Some(&direction), _) if has_lost && at + 1 == moves.len() => MoveSlot::Lost(direction),
        (Some(&direction), _) => MoveSlot::Made(direction),
        (None, Some(&direction)) => {
            MoveSlot::Earlier { direction, has_lost: at + 1 == earlier.len() }
        }
        (None, None) => MoveSlot::Empty,
    };
    (0..scene.order.limit()).map(slot).collect()
}

impl Viewer<'_> {
    pub(crate) fn order(self) -> Option<OrderView> {
        let scene = self.scene.order()?;
        let (attempt, outcome) = (&scene.attempt, scene.outcome());
        let next = match outcome {
            _ if !scene.can_go_on() => None,
            Outcome::Missed if !scene.is_lost() => Some(msg::ORDER_NEXT_TRY),
            Outcome::Missed if scene.solution_step.is_none() => Some(msg::ORDER_NEXT_SOLUTION),
            _ if attempt.is_finished() => Some(msg::ORDER_NEXT_RESULT),
            _ => Some(msg::ORDER_NEXT_ORDER),
        };
        let tiles = scene.order.board().tiles().map(|(_, tile)| tile);
        let mut rule = Vec::from_iter(tiles.filter(|_| scene.teaches_rule()));
        rule.sort_unstable();
        Some(OrderView {
            outcome,
            customer: customer(attempt.day, attempt.grade(), outcome),
            shows_solution: scene.solution_step.is_some(),
            rule,
            slots: slots(scene),
            par: scene.order.par(),
            next: next.map(|label| self.words.label(label)),
            rows: rows(attempt, self.words),
            grade: attempt.grade(),
        })
    }
}
