//! The player's shelves and window.

use std::collections::BTreeMap;

use mulberry_app::{
    Panel,
    intent::Action,
    view::{BakeryView, DialogView},
};
use mulberry_engine::{Date, Tile};

use crate::{browser::Browser, orders::PERFECT, tab::Tab};

fn bakery(tab: &mut Tab) -> BakeryView {
    let DialogView::Bakery(bakery) = tab.panel(Panel::Bakery) else { panic!("another page") };
    bakery
}

/// A player who has filled `filled` orders on each of `days` days before today, and played nothing else.
fn after_orders(days: usize, filled: usize) -> Tab {
    let browser = Browser::new();
    let mut date: Date = "2026-12-25".parse().unwrap();
    let mut months = BTreeMap::<_, Vec<_>>::new();
    for _ in 0..days {
        let tries = [r#","l+""#.repeat(filled), r#","l-""#.repeat(3 * (3 - filled))].concat();
        let month = date.to_string()[..7].to_owned();
        months.entry(month).or_default().push(format!(r#"["{date}","first"{tries}]"#));
        date = date.next().unwrap();
    }
    for (month, rows) in months {
        let text = format!(r#"{{"version":2,"data":[{}]}}"#, rows.join(","));
        browser.0.borrow_mut().keys.insert(format!("mulberry.orders.{month}"), text);
    }
    browser.set_date(&date.to_string());
    browser.open("")
}

#[test]
fn a_newcomer_a_month_and_a_year_differ_in_boxes_and_in_regulars() {
    let seen = [0, 30, 365].map(|days| {
        let BakeryView { shop, orders, .. } = bakery(&mut after_orders(days, 2));
        (shop.boxes, shop.regulars, orders)
    });
    let expected = [
        (0, 0, "Fill the orders under Today, and their boxes will stand here.".into()),
        (6, 3, "60 orders filled.".into()),
        (11, 5, "730 orders filled.".into()),
    ];
    assert_eq!(seen, expected);
}

#[test]
fn games_and_days_of_orders_bring_regulars_and_practice_does_not() {
    let mut tab = after_orders(1, 0);
    tab.play(1);
    tab.go("#size=3&seed=1");
    tab.play(1);
    tab.go("#order=2026-12-25");
    tab.send(Action::TryAgain);
    tab.serve("2026-12-25", &PERFECT);
    let before = bakery(&mut tab);
    assert_eq!((before.shop.boxes, before.shop.regulars), (0, 0));
    assert_eq!(before.regulars, "A new regular comes after 1 more game or day of orders.");
    tab.go("#size=5");
    tab.play(1);
    assert_eq!(tab.app.shop().regulars, 1);
}

#[test]
fn the_shelves_hold_the_biggest_bakes_and_the_outline_of_the_next() {
    let shelves = |exponent| {
        let browser = Browser::new();
        let row = format!(r#"["2026-12-01",900,90,0,0,true,[900,900,{exponent}]]"#);
        let days = format!(r#"{{"version":1,"data":[{row}]}}"#);
        browser.0.borrow_mut().keys.insert("mulberry.days".into(), days);
        let shop = browser.open("").app.shop();
        (Vec::from_iter(shop.stock.into_iter().map(Tile::exponent)), shop.next.map(Tile::exponent))
    };
    assert_eq!(shelves(3), (vec![1, 2, 3], Some(4)));
    assert_eq!(shelves(13), ((3..=13).collect(), Some(14)));
    assert_eq!(shelves(20), ((7..=18).collect(), None));
}
