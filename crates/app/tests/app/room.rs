//! Saves and backups that a later build has added to, or that an earlier one left fields out of.

use mulberry_app::{Intent, Setting};
use serde_json::{Value, json};

use crate::{
    browser::Browser,
    storage::{assert_holds_format_1, with_saves_1},
};

/// Gives every object in `value` one more field, which says where it is.
fn add_fields(value: &mut Value, place: &str) {
    match value {
        Value::Object(fields) => {
            fields.iter_mut().for_each(|(name, it)| add_fields(it, &format!("{place}.{name}")));
            fields.insert("later".into(), json!({ "at": place, "share": 0.5 }));
        }
        Value::Array(items) => {
            (0..).zip(items).for_each(|(index, it)| add_fields(it, &format!("{place}.{index}")));
        }
        _ => {}
    }
}

/// The frozen saves, as a later build might have left them.
fn with_later_saves() -> Browser {
    let browser = with_saves_1();
    for (key, text) in browser.contents() {
        let mut value: Value = serde_json::from_str(&text).unwrap();
        add_fields(&mut value, &key);
        if key == "mulberry.days" {
            for (index, row) in value["data"].as_array_mut().unwrap().iter_mut().enumerate() {
                row.as_array_mut().unwrap().push(json!({ "at": format!("{key}.{index}") }));
            }
        }
        browser.put(&key, &value.to_string());
    }
    browser.put("mulberry.lessons", r#"{"version":1,"data":{"at":"mulberry.lessons.data"}}"#);
    browser
}

/// The places that `add_fields` marked in `text`.
fn marks(text: &str) -> Vec<String> {
    let marks = text.split(r#""at":""#).skip(1).map(|rest| rest.split('"').next().unwrap().into());
    let mut marks: Vec<String> = marks.collect();
    marks.sort();
    marks.dedup();
    marks
}

fn stored_marks(browser: &Browser) -> Vec<String> {
    marks(&browser.contents().into_values().collect::<String>())
}

#[test]
fn unknown_fields_and_keys_change_nothing_and_survive_every_write() {
    let browser = with_later_saves();
    let (before, marked) = (browser.contents(), stored_marks(&browser));
    assert!(marked.contains(&"mulberry.records.data.1.tallies.0".into()), "{marked:?}");
    assert_holds_format_1(&browser);

    let mut tab = browser.open("");
    for link in ["#size=3", "#size=4", "#size=3&seed=42", "#daily", "#size=5"] {
        tab.go(link);
        tab.play(if link == "#daily" { 10_000 } else { 3 });
    }
    tab.send(Intent::Set(Setting::named("undo").unwrap(), "off".into()));
    let untouched =
        browser.contents().into_iter().filter(|(key, text)| before.get(key) == Some(text));
    assert_eq!(untouched.map(|(key, _)| key).collect::<Vec<_>>(), ["mulberry.lessons"]);
    assert_eq!(stored_marks(&browser), marked);
}

#[test]
fn unknown_fields_and_parts_travel_in_a_backup() {
    let file = with_later_saves().open("").export();
    assert!(marks(&file).contains(&"mulberry.lessons.data".into()));
    assert!(marks(&file).contains(&"mulberry.games.4.data.0.ticket".into()));
    assert!(!file.contains("mulberry.device"));

    let mut tab = Browser::new().open("");
    tab.import(&file, false);
    assert_holds_format_1(&tab.browser);
    assert_eq!(stored_marks(&tab.browser), marks(&file));
}

#[test]
fn an_unknown_part_never_overwrites_what_is_stored() {
    let browser = with_later_saves();
    let lessons = browser.contents()["mulberry.lessons"].clone();
    let file = browser.open("").export().replace("mulberry.lessons.data", "another");
    browser.open("").import(&file, false);
    assert_eq!(browser.contents()["mulberry.lessons"], lessons);
}

#[test]
fn a_field_that_is_left_out_takes_its_default() {
    let browser = Browser::new();
    let game = json!({ "version": 1, "data": [{ "game": ["#size=3&seed=42", "1.7.AUC1", 7] }] });
    browser.put("mulberry.games.practice", &game.to_string());
    browser.put("mulberry.device", r#"{"version":1,"data":{}}"#);
    let tab = browser.open("#size=3&seed=42");
    assert_eq!((tab.screen().score, tab.notice().as_str()), (20, ""));
}
