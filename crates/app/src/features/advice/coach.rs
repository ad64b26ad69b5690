//! What the baker says after a move: the coach's warning, and his answer to a second try.

use mulberry_engine::{
    Board,
    hint::{Advice, Rating},
    technique::{Merit, Remark},
};

use crate::{
    games::Games,
    intent::ReviewIntent,
    saves::Setting,
    scene::{Coaching, LastMove, Occasion, Scene, Warning},
    ui::Ui,
    words::{Phrase, Words, msg},
};

/// Takes the worker's answer about `board`, if the last move was made there and awaits it.
pub(super) fn receive(
    board: Board,
    advice: Option<&Advice>,
    games: &mut Games,
    scene: &mut Scene,
    ui: &mut Ui,
) {
    let Some(made) = scene.move_to_judge().filter(|made| made.board == board) else { return };
    let Some(play) = scene.play_mut() else { return };
    let (place, words) = (play.place(), ui.words);
    let after = games.game(place).board();
    let is_good = advice.and_then(|advice| advice.rating(made.played)).is_some_and(Rating::is_good);
    play.coaching = match advice {
        Some(advice) if made.occasion == Occasion::TurningPoint => {
            ui.send(ReviewIntent::Reveal(board));
            if is_good {
                praise(made, &after, words)
            } else {
                correction(advice, games.is_on(Setting::UNDO), words)
            }
        }
        // Another tab may have turned the coach off.
        Some(_) if !games.is_coached(place) => Coaching::Silent,
        Some(advice) if advice.calls_for_coach(made.played) => {
            games.count_hint(games.saved(place).handle());
            Coaching::Offer(warning(made, advice, &after, words))
        }
        Some(_) if made.occasion == Occasion::AfterTakeBack && is_good => {
            praise(made, &after, words)
        }
        _ => Coaching::Silent,
    };
    if let Coaching::Offer(Warning { offer: text, .. }) | Coaching::Feedback { text, .. } =
        &play.coaching
    {
        ui.announce(text);
    }
}

/// The warning says what a better move does, but not which move that is.
fn warning(made: LastMove, advice: &Advice, after: &Board, words: Words) -> Warning {
    let LastMove { board, played, .. } = made;
    let merit_on = |shown| Remark::between(&board, advice.best, played, shown).map(|it| it.merit);
    let better = |merit: Option<Merit>| {
        let merit: &dyn Phrase = merit.as_ref().map_or(&msg::MERIT_OTHER, |merit| merit);
        msg::CoachBetter { merit }.say(words.about(&board))
    };
    let reason = match merit_on(after) {
        Some(Merit::Safe | Merit::Safest) if may_fill(after) => msg::COACH_MAY_FILL.say(words),
        merit => better(merit),
    };
    let again = msg::CoachAgain { played: &played }.say(words);
    Warning {
        played,
        offer: words.sentences([msg::COACH_DANGER.say(words), reason]),
        task: words.sentences([again, better(merit_on(&board))]),
    }
}

/// Whether a board is not full yet, but could be within two moves.
fn may_fill(board: &Board) -> bool {
    (1..=2).contains(&board.empty_squares().count())
}

/// The praise says to play on, so there is none if the new tile has ended the game.
fn praise(made: LastMove, after: &Board, words: Words) -> Coaching {
    if after.is_stuck() {
        return Coaching::Silent;
    }
    let text = msg::LineRetryGood { direction: &made.played }.say(words);
    Coaching::Feedback { text, is_good: true }
}

fn correction(advice: &Advice, can_undo: bool, words: Words) -> Coaching {
    let answer = msg::LineRetryBad { better: &advice.best }.say(words);
    let how = if can_undo { msg::LINE_RETRY_UNDO } else { msg::LINE_RETRY_NEW_GAME };
    Coaching::Feedback { text: words.sentences([answer, how.say(words)]), is_good: false }
}
