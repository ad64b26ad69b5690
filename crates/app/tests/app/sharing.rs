use mulberry_app::intent::{Action, PlayIntent, Seek, ShareForm};
use mulberry_engine::Direction::Left;

use crate::{browser::Browser, tab::SITE};

#[test]
fn a_result_reads_well_and_opens_as_a_challenge() {
    let mut tab = Browser::new().open("#board=512,512,0/0,0,0/0,0,0");
    tab.send(Action::Slide(Left));
    tab.send(Action::Undo);
    tab.send(Action::Redo);
    let text = tab.shared(ShareForm::Result);
    let expected = "Mulberry Lane Bakery · Practice · Tight 3×3\n1,024 points · Layer cake (1024)\n\
                    🍰⬜⬜\n⬜⬜🌾\n⬜⬜⬜\nWith 1 undo\n";
    assert_eq!(text, format!("{expected}{SITE}#board=512,512,0/0,0,0/0,0,0&beat=1024"));

    let mut friend = Browser::with_seed(1).open("");
    friend.send(PlayIntent::OpenLink(text));
    assert_eq!(friend.first_line(), "Score to beat: 1,024");
}

#[test]
fn a_daily_result_gives_away_no_moves() {
    let mut tab = Browser::new().open("#daily");
    tab.lose();
    let (result, score) = (tab.shared(ShareForm::Result), tab.screen().score);
    assert!(result.ends_with(&format!("\n{SITE}#daily=2026-12-25&beat={score}")));
    assert_eq!(tab.shared(ShareForm::Position), format!("{SITE}#board={}", tab.board()));
}

#[test]
fn the_end_of_a_challenge_says_who_won() {
    for (beat, verdict) in [
        (15, "You beat your friend's 15 by 1."),
        (16, "A tie with your friend at 16."),
        (1200, "Your friend wins with 1,200, by 1,184."),
    ] {
        let mut tab = Browser::new().open(&format!("#board=8,8,32/32,64,128/2,4,2&beat={beat}"));
        tab.send(Action::Slide(Left));
        tab.reload();
        assert_eq!(tab.screen().card.unwrap().verdict, verdict);
    }
}

#[test]
fn the_replay_of_a_win_is_under_500_characters() {
    let mut tab = Browser::new().open("");
    tab.make(2048);
    let link = tab.shared(ShareForm::Replay);
    assert!(link.len() < 500, "{} characters", link.len());
    let mut friend = Browser::with_seed(1).open(link.strip_prefix(SITE).unwrap());
    friend.send(PlayIntent::Seek(Seek::To(usize::MAX)));
    assert_eq!((friend.board(), friend.screen().score), (tab.board(), tab.screen().score));
    friend.go(&link[SITE.len()..link.len() - 40]);
    assert!(friend.notice().contains("cut short"));
}

#[test]
fn a_shared_daily_opens_the_friends_first_attempt_with_the_score_to_beat() {
    let mut tab = Browser::new().open("#daily");
    assert!(tab.shared(ShareForm::Result).ends_with("#daily=2026-12-25"), "no score yet");
    tab.play(20);
    let mut friend = Browser::with_seed(1).open("");
    friend.send(PlayIntent::OpenLink(tab.shared(ShareForm::Result)));
    assert!(friend.screen().is_today);
    assert_eq!(friend.first_line(), format!("Score to beat: {}", tab.screen().score));
}

#[test]
fn pasted_text_with_no_game_in_it_is_told_what_is_missing() {
    let mut tab = Browser::new().open("");
    tab.send(PlayIntent::OpenLink(SITE.into()));
    assert_eq!(tab.notice(), "That link names no game. Paste the whole of it, with its # part.");
}
