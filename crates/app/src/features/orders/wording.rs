//! The words around an order: its title, the customer's line and the card.

use mulberry_engine::{
    Date,
    order::{Grade, Outcome},
};

use crate::{
    saves::OrderAttempt,
    scene::{OrderCard, OrderScene},
    words::{Bake, OrderResult, OrdersName, Phrase, Words, msg},
};

/// The orders of a day that has begun only further east also give their date.
pub(super) fn title(attempt: &OrderAttempt, today: Date, words: Words) -> String {
    let (day, grade) = (&u64::from(attempt.day.number()), &attempt.grade());
    let (game, date) =
        (&msg::OrderTitle { day, number: &(*grade as usize + 1), grade }, &attempt.day.date());
    let title: &dyn Phrase = match () {
        () if attempt.is_practice() => &msg::TitlePractice { game },
        () if *date > today => &msg::ListingTitle { board: game, date },
        () => game,
    };
    title.say(words)
}

pub(super) fn line(scene: &OrderScene, words: Words) -> String {
    let (order, moves) = (&scene.order, scene.moves());
    let bake = &Bake(scene.attempt.day.bake(scene.attempt.grade()));
    let (count, par) = (moves.len() as u64, order.par() as u64);
    let message: &dyn Phrase = match (scene.outcome(), moves.last()) {
        _ if scene.solution_step.is_some() => &msg::OrderSolution { count: par },
        (Outcome::AtPar, _) => &msg::OrderAtPar { count },
        (Outcome::Filled, _) => &msg::OrderFilled { count, par: &par },
        (Outcome::Missed, Some(direction)) => match order.moves_needed(moves) {
            Some(needed) => &msg::OrderTooLong { direction, count: needed as u64 },
            None => &msg::OrderNever { direction },
        },
        _ if scene.teaches_rule() => &msg::OrderRule { bake },
        _ if scene.is_first_try_ever => &msg::ORDER_WARNING,
        _ => &msg::OrderWish { bake, count: par },
    };
    message.say(words)
}

/// What a screen reader hears when an order comes onto the tray.
pub(super) fn introduction(scene: &OrderScene, words: Words) -> String {
    let earlier = scene.earlier_moves().map(|moves| msg::OrderLastTry { moves: &moves }.say(words));
    let sentences = [
        msg::LessonSaid { title: &scene.title }.say(words),
        scene.line.clone(),
        msg::OrderMovesLeft { count: scene.moves_left() as u64 }.say(words),
        msg::OrderTriesLeft { count: scene.tries_left() as u64 }.say(words),
        words.diagram(scene.game.board()),
    ];
    words.sentences(sentences.into_iter().chain(earlier))
}

pub(super) fn card(attempt: &OrderAttempt, words: Words) -> OrderCard {
    let is_at_once =
        |grade| matches!(attempt.tries_at(grade), [it] if it.outcome == Outcome::AtPar);
    let headline = match attempt.filled() {
        _ if Grade::ALL.into_iter().all(is_at_once) => msg::ORDER_CARD_PERFECT,
        0 => msg::ORDER_CARD_NONE,
        1 => msg::ORDER_CARD_ONE,
        2 => msg::ORDER_CARD_TWO,
        _ => msg::ORDER_CARD_ALL,
    };
    OrderCard { headline: headline.say(words), summary: OrdersName(attempt).say(words) }
}

/// What a screen reader hears when the card appears.
pub(super) fn result(card: &OrderCard, attempt: &OrderAttempt, words: Words) -> String {
    let rows = Grade::ALL.map(|grade| OrderResult(attempt, grade).say(words));
    words.sentences([card.headline.clone()].into_iter().chain(rows))
}
