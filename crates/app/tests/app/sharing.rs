use mulberry_app::{
    Effect, Panel,
    intent::{
        Action, MenuIntent, PlayIntent, PlaybackIntent, Seek, SettingsIntent, ShareForm,
        ShareIntent,
    },
    view::{DialogView, Picture},
};
use mulberry_engine::{Direction::Left, players::Habit};

use crate::{
    browser::Browser,
    friends::player,
    tab::{SITE, Tab},
};

fn picture(tab: &mut Tab) -> Picture {
    let DialogView::Picture(picture) = tab.panel(Panel::Picture) else { unreachable!() };
    picture
}

#[test]
fn a_result_reads_well_and_opens_as_a_challenge() {
    let mut tab = Browser::new().open("#board=512,512,0/0,0,0/0,0,0");
    tab.send(Action::Slide(Left));
    tab.send(Action::Undo);
    tab.send(Action::Redo);
    let expected = "Mulberry Lane Bakery · Challenge · Tight 3×3\n1,024 points · Layer cake (1024)\n\
                    🍰⬜⬜\n⬜⬜🌾\n⬜⬜⬜\nPlayed by me, still playing\nWith 1 undo\n";
    let link = "#board=512,512,0/0,0,0/0,0,0&beat=1024&open=1&help=1";
    assert_eq!(tab.result(), format!("{expected}{SITE}{link}"));

    let mut friend = Browser::with_seed(1).open("");
    friend.send(PlayIntent::OpenLink(tab.shared(ShareForm::Result)));
    assert_eq!(friend.first_line(), "Score to beat: 1,024 (with help)");
}

#[test]
fn a_daily_result_gives_away_no_moves() {
    let mut tab = Browser::new().open("#daily");
    tab.lose();
    let (result, score) = (tab.result(), tab.screen().score);
    assert!(result.ends_with(&format!("\n{SITE}#daily=2026-12-25&beat={score}")));
    assert_eq!(tab.shared(ShareForm::Position), format!("{SITE}#board={}", tab.board()));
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
    friend.go(&link[SITE.len()..link.len() - 80]);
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
    assert_eq!(
        friend.first_line(),
        format!("Score to beat: {} (still playing)", tab.screen().score)
    );
}

#[test]
fn pasted_text_with_no_game_in_it_is_told_what_is_missing() {
    let mut tab = Browser::new().open("");
    tab.send(PlayIntent::OpenLink(SITE.into()));
    assert_eq!(tab.notice(), "That link names no game. Paste the whole of it, with its # part.");
}

#[test]
fn the_name_is_asked_for_once_and_can_be_skipped_or_changed() {
    for (answer, credit, key) in
        [(" Ann ", "Played by Ann", "&by=Ann&"), ("", "Played by me", "&open")]
    {
        let mut tab = Browser::new().open("#daily");
        tab.play(3);
        let shares = |effects: Vec<Effect>| effects.iter().any(|it| matches!(it, Effect::Copy(_)));
        assert!(shares(tab.send(ShareIntent::Copy(ShareForm::Position))), "it has no sender");
        for _ in 0..2 {
            tab.send(MenuIntent::Close);
            assert!(!shares(tab.send(ShareIntent::Copy(ShareForm::Result))));
            assert_eq!(tab.dialog(), Some(DialogView::Name));
        }
        assert!(shares(tab.send(ShareIntent::GiveName(answer.into()))) && tab.dialog().is_none());
        tab.reload();
        assert!(shares(tab.send(ShareIntent::Copy(ShareForm::Result))));
        let text = tab.shared(ShareForm::Result);
        assert!(text.contains(credit) && text.contains(&format!("&beat=4{key}")), "{text}");
        tab.send(SettingsIntent::SetName("Annie".into()));
        assert_eq!(tab.panel(Panel::Settings), DialogView::Settings("Annie".into()));
    }
}

#[test]
fn a_result_is_the_same_from_its_card_from_games_and_from_its_own_links() {
    for board in ["#daily", "#size=4", "#size=4&seed=3"] {
        let mut tab = player(1, "Ann", board);
        tab.make(512);
        tab.send(Action::Undo);
        tab.lose();
        let (text, photo) = (tab.shared(ShareForm::Result), picture(&mut tab));
        assert_eq!(photo.stars.is_some(), text.contains('⭐'));
        assert!(photo.notes.starts_with("Played by Ann · With 1 undo"), "{}", photo.notes);
        assert!(photo.notes.split(" · ").all(|note| text.lines().any(|line| line.ends_with(note))));
        let replay = tab.shared(ShareForm::Replay);
        tab.new_game();
        for link in [tab.games().replays.remove(0).link, replay, text.clone()] {
            tab.go("#size=3");
            tab.send(PlayIntent::OpenLink(link));
            tab.reload();
            assert_eq!(
                (tab.shared(ShareForm::Result), picture(&mut tab)),
                (text.clone(), photo.clone())
            );
        }
    }
}

#[test]
fn a_friends_replay_is_shared_as_theirs_in_a_link_that_tells_of_nobody() {
    let mut mum = player(1, "Mum", "#daily");
    mum.lose();
    for (link, name, credit) in [
        (mum.shared(ShareForm::Replay), "Mum", "Played by Mum"),
        (mum.replay(), "A friend", "Played by someone else"),
    ] {
        let mut tab = player(2, "Ann", "");
        tab.send(PlayIntent::OpenLink(link));
        tab.reload();
        assert_eq!(tab.screen().title, format!("Daily 25 Dec 2026 · {name}"));
        let text = tab.shared(ShareForm::Result);
        assert!(text.ends_with(&format!("\n{credit}\n{SITE}#daily=2026-12-25")), "{text}");
        let photo = picture(&mut tab);
        assert_eq!((photo.notes.as_str(), photo.board), (credit, mum.board()));
        assert_eq!(tab.shared(ShareForm::Replay), format!("{SITE}{}", mum.replay()));
    }
}

#[test]
fn a_watched_game_and_a_take_over_say_whose_moves_they_were() {
    let mut tab = player(1, "Ann", "#size=4&seed=3");
    tab.send(PlaybackIntent::Watch(Some(Habit::Greedy)));
    (0..29).for_each(|_| drop(tab.send(PlaybackIntent::Tick)));
    let text = tab.shared(ShareForm::Result);
    assert!(
        text.ends_with(&format!("The greedy player played this\n{SITE}#size=4&seed=3")),
        "{text}"
    );
    tab.send(PlayIntent::TakeOver(None));
    tab.lose();
    for _ in 0..2 {
        let text = tab.shared(ShareForm::Result);
        assert!(text.contains("\nTaken over from another player after 30 moves\n"), "{text}");
        assert!(text.contains("&help=1&practice=1"));
        tab.send(PlaybackIntent::Replay);
        tab.send(PlayIntent::Seek(Seek::To(40)));
        tab.send(PlayIntent::TakeOver(None));
        tab.play(1);
    }
}

#[test]
fn a_position_that_was_played_to_its_end_is_offered_again() {
    let link = "#board=8,8,32/32,64,128/2,4,2";
    let mut tab = Browser::new().open(link);
    let position = tab.board();
    tab.lose();
    tab.reload();
    assert!(tab.screen().card.is_some(), "a reload keeps the result");
    tab.go(link);
    assert_eq!(tab.board(), position);
    tab.go(&format!("{link}&beat=20"));
    assert_eq!(tab.verdict(), "Place 2 of 2. A friend wins.");
}
