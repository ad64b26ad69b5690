//! The catalogue's English against the engine's own, and the app in other languages.

use std::{collections::BTreeSet, path::Path, sync::LazyLock};

use mulberry_app::{
    Effect, Intent, Locale, Panel, Setting, Words,
    baker::{Answer, Progress, Question},
    intent::{
        Action, LoadEvent, MenuIntent, PlayIntent, ReviewIntent, SettingsIntent, ShareForm,
        ShareIntent,
    },
    view::{DialogView, Findings},
};
use mulberry_catalogue::Catalogue;
use mulberry_engine::{
    Date, Game, Link, Size, Start, Tile,
    hint::{Advice, Search},
    players::{Habit, SimplePlayer},
    review::{Review, Reviewer, Verdict},
};

use crate::{
    browser::Browser,
    tab::{Tab, announced, list},
};

const BAD_LINKS: [&str; 22] = [
    "#daily=2026-12-25&seed=1",
    "#stretch=5",
    "#stretch=4096&seed=1",
    "#daily=2026-12-25&board=2,0,0/0,0,0/0,0,0",
    "#size=4&board=2,0,0/0,0,0/0,0,0",
    "#size=3&moves=1.0.A",
    "#size=3&beat=4",
    "#seed=-1",
    "#seed=1&beat=-1",
    "#size=9",
    "#daily=2023-02-29",
    "#board=2,0/0,0",
    "#board=2,0,0,0",
    "#board=2,0/0,0,0/0,0,0",
    "#board=2,,0,0/0,0,0/0,0,0",
    "#board=3,0,0/0,0,0/0,0,0",
    "#board=0,0,0/0,0,0/0,0,0",
    "#board=1073741824,1073741824,0/0,0,0/0,0,0",
    "#seed=1&moves=2.0.0",
    "#seed=1&moves=1.9.0",
    "#seed=1&moves=0.0.0",
    "#seed={0}",
];

/// A lost or unfinished game of a shallow search, with the moves of a simple player mixed in.
fn game(seed: u64) -> Game {
    let size = if seed.is_multiple_of(12) { Size::Three } else { Size::Four };
    let mut game = Game::new(Start::Seeded { size, seed });
    let mut player = SimplePlayer::new(Habit::ALL[seed as usize % 5], seed);
    while let Some(direction) = player.choose(&game.board()) {
        let is_careful =
            game.played() < 300 && !game.played().is_multiple_of(2 + seed as usize % 7);
        let hint = is_careful.then(|| Advice::quick(&game.board())).flatten();
        game.play(hint.map_or(direction, |hint| hint.best));
    }
    game.seek(game.played() - seed as usize % 3 / 2 * 2);
    game
}

/// Games with the engine's review of each, which takes seconds.
static REVIEWS: LazyLock<[(Game, Review); 10]> = LazyLock::new(|| {
    let mut search = Search::new();
    [0, 2, 4, 6, 10, 12, 13, 18, 19, 22].map(game).map(|game| {
        let mut reviewer = Reviewer::new(&game);
        (game, std::iter::repeat_with(|| reviewer.advance(&mut search)).flatten().next().unwrap())
    })
});

/// Sends `answer` by way of its text, as the worker does.
fn deliver(tab: &mut Tab, answer: &Answer) {
    tab.send(Intent::from(Answer::read(&answer.to_string()).unwrap()));
}

/// The verdict and the costs that the app shows for `review`, which is of `game`.
fn reviewed(tab: &mut Tab, game: &Game, review: &Review) -> Vec<String> {
    tab.go(&game.replay_link().to_string());
    let Some(Effect::Ask(Question::Review(number, _))) = tab.send(ReviewIntent::Open).pop() else {
        panic!("no question")
    };
    deliver(tab, &Answer::Review(number, Progress::Done(Box::new(review.clone().into()))));
    review.turning_points.iter().for_each(|it| drop(tab.send(ReviewIntent::Reveal(it.board))));
    let Some(DialogView::Findings(Findings { verdict, turning_points, .. })) = tab.dialog() else {
        panic!("no review")
    };
    [verdict]
        .into_iter()
        .chain(
            turning_points.into_iter().map(|it| format!("{} {}", it.answer.unwrap().text, it.cost)),
        )
        .collect()
}

#[test]
fn reviews_read_as_the_engine_words_them() {
    let (mut tab, mut kinds) = (Browser::new().open(""), BTreeSet::new());
    // The rarer verdicts are given to some of the same games.
    let rare = [Verdict::UnluckyTile, Verdict::UnluckyRun, Verdict::Slid { first: 9, last: 30 }];
    let altered = rare.into_iter().zip(&REVIEWS[1..]).map(|(verdict, reviewed)| {
        let (game, mut review) = reviewed.clone();
        review.verdict = verdict;
        (game, review)
    });
    for (game, review) in &Vec::from_iter(REVIEWS.iter().cloned().chain(altered)) {
        let costs = review.turning_points.iter().map(ToString::to_string);
        let expected: Vec<_> = [review.verdict.to_string()].into_iter().chain(costs).collect();
        // Only the app marks the thousands of a move's number.
        let bare = |texts: &[String]| texts.join("\n").replace(',', "");
        assert_eq!(bare(&reviewed(&mut tab, game, review)), bare(&expected));
        kinds.extend(expected.iter().map(|text| {
            let text = ["up", "right", "down", "left"]
                .iter()
                .fold(text.clone(), |it, way| it.replace(way, ""));
            text.replace(|letter: char| letter.is_ascii_digit(), "")
        }));
    }
    for words in [
        "turned at",
        "slipped away",
        "sound move",
        "all sound",
        "not over",
        "perfect play",
        "simulated",
        "came back later",
    ] {
        assert!(kinds.iter().any(|kind| kind.contains(words)), "no {words:?} in {kinds:#?}");
    }
}

#[test]
fn hints_read_as_the_engine_words_them() {
    let (mut tab, mut search) = (Browser::new().open(""), Search::new());
    for mut game in (0..24).map(game) {
        for tenth in 1..10 {
            game.seek(game.moves().len() * tenth / 10);
            let advice = search.advise(&game.board()).unwrap();
            tab.go(&format!("#board={}", game.board()));
            tab.send(Action::Hint);
            deliver(&mut tab, &Answer::Hint(game.board(), advice));
            let (line, merit) = (tab.screen().line, advice.reason.merit());
            let said = merit.map(|merit| format!("Slide {}: it {merit}, ", advice.best));
            assert!(said.is_none_or(|it| line.contains(&it)), "{line}");
        }
    }
}

#[test]
fn refusals_and_bakes_read_as_the_engine_words_them() {
    let too_long = "#".repeat(Link::MAX_BYTES + 1);
    for link in BAD_LINKS.into_iter().chain([too_long.as_str()]) {
        let cause = link.parse::<Link>().unwrap_err();
        let notice = Browser::new().open(link).notice();
        assert_eq!(notice, format!("That link cannot be opened: {cause}."));
    }
    assert!(Browser::new().open("#seed=1&seed=2").notice().ends_with("values for its seed."));
    for tile in Tile::bakes() {
        let mut tab = Browser::new().open(&format!("#board={tile},0,0/0,0,0/0,0,0"));
        let result = tab.shared(ShareForm::Result);
        assert!(result.contains(&format!("{} ({tile})", tile.bake())), "{result}");
    }
}

/// Writes dates in digits, and returns the number's last digit as its plural form.
struct Digits;

impl Locale for Digits {
    fn number(&self, value: u64) -> String {
        format!("<{value}>")
    }

    fn date(&self, date: Date) -> String {
        date.to_string()
    }

    fn month(&self, date: Date) -> String {
        date.month().to_string()
    }

    fn weekday(&self, date: Date) -> String {
        date.weekday().to_string()
    }

    fn plural_form(&self, count: u64) -> usize {
        (count % 10) as usize
    }
}

fn russian_tab() -> Tab {
    let all = Catalogue::all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/locales"))
        .unwrap();
    let (catalogue, browser) = (all.iter().find(|it| it.code() == "ru").unwrap(), Browser::new());
    let words = Words::read(&catalogue.to_json(), Box::new(Digits)).unwrap();
    browser.open_in(words, "")
}

#[test]
fn no_english_reaches_a_refusal_a_review_or_an_announcement() {
    let (mut tab, mut said) = (russian_tab(), Vec::new());
    said.extend(BAD_LINKS.map(|link| announced(&tab.send(PlayIntent::OpenLink(link.into())))));
    for (game, review) in REVIEWS.iter() {
        said.extend(reviewed(&mut tab, game, review));
    }
    tab.go("#daily");
    for intent in list![
        Action::Hint,
        Action::Undo,
        Action::Redo,
        ShareIntent::Copied,
        PlayIntent::Loading(LoadEvent::UpdateReady)
    ] {
        tab.play(9);
        said.push(announced(&tab.with_baker(intent)) + &tab.screen().line);
    }
    for text in said {
        assert!(!text.is_empty() && !text.contains(|it: char| it.is_ascii_alphabetic()), "{text}");
    }
}

#[test]
fn numbers_and_plural_forms_come_from_the_locale() {
    let mut tab = russian_tab();
    assert!(tab.shared(ShareForm::Result).contains("<0> очко"));
    tab.play(3);
    for expected in ["<1> отмены", "<2> отмен\n", "<3> отмен\n"] {
        tab.send(Action::Undo);
        let result = tab.shared(ShareForm::Result);
        assert!(result.contains(expected), "{result}");
    }
}

#[test]
fn links_saves_and_backups_are_the_same_in_every_language() {
    let made = |mut tab: Tab| {
        tab.go("#daily");
        tab.play(20);
        let shared = tab.shared(ShareForm::Replay);
        (shared[shared.find("http").unwrap()..].to_owned(), tab.export(), tab.browser.contents())
    };
    assert_eq!(made(russian_tab()), made(Browser::new().open("")));
}

#[test]
fn a_new_language_is_saved_before_the_page_reloads() {
    let mut tab = Browser::new().open("");
    assert_eq!(tab.app.settings().get(Setting::LANGUAGE), "auto");
    assert!(
        tab.send(SettingsIntent::Set(Setting::LANGUAGE, "ja".into()))
            .contains(&Effect::SwitchLanguage { previous: "auto" })
    );
    tab.reload();
    assert_eq!(tab.app.settings().get(Setting::LANGUAGE), "ja");
}

#[test]
fn the_language_stays_while_a_reload_would_lose_a_game() {
    let mut tab = Browser::new().open("");
    tab.browser.allow_writes(0);
    tab.play(3);
    tab.send(MenuIntent::Open(Panel::Settings));
    assert!(
        !tab.send(SettingsIntent::Set(Setting::LANGUAGE, "ja".into()))
            .contains(&Effect::SwitchLanguage { previous: "auto" })
    );
    assert!(tab.app.dialog().unwrap().remark.starts_with("The language cannot change"));
    assert_eq!(tab.app.settings().get(Setting::LANGUAGE), "auto");
}

#[test]
fn every_message_of_the_markup_is_used() {
    let markup = [
        include_str!("../../../../web/index.html"),
        include_str!("../../../../web/manifest.webmanifest"),
        include_str!("../../../../web/lazy/panels.html"),
        include_str!("../../../../web/lazy/guide.html"),
    ]
    .concat();
    for name in Catalogue::english().unwrap().markup_names() {
        assert!(markup.contains(&format!("{{{{ {name} ")), "{name}");
    }
}
