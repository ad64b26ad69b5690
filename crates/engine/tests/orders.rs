//! The orders against an independent solver. The `orders` benchmark checks ten years in the same way.

mod support;

use mulberry_engine::{
    Direction, Link,
    order::{Day, Grade, Outcome},
};
use rand_pcg::{Pcg32, rand_core::Rng};

use support::orders::{Checker, days, fewest_moves, slid, tiles, tray};

#[test]
fn the_first_days_keep_every_promise() {
    let mut checker = Checker::default();
    for day in days(100) {
        for grade in Grade::ALL {
            checker.check(day, grade, &day.order(grade));
        }
    }
}

#[test]
fn a_date_gives_the_orders_that_were_frozen() {
    let (mut checker, frozen) = (Checker::default(), include_str!("fixtures/orders.jsonl"));
    for line in frozen.lines() {
        let day = Day::new(line.split('"').nth(3).unwrap().parse().unwrap()).unwrap();
        for grade in Grade::ALL {
            let order = day.order(grade);
            let (board, par, limit) = (order.board(), order.par(), order.limit());
            let moves =
                Vec::from_iter(order.solution().iter().map(|it| format!("\"{it}\""))).join(",");
            let json = format!(r#""{board}","par":{par},"limit":{limit},"solution":[{moves}]"#);
            assert!(line.contains(&json), "{json} is not in {line}");
            checker.check(day, grade, &order);
        }
    }
    assert_eq!(frozen.lines().count(), 30);
}

#[test]
fn a_try_ends_exactly_when_it_is_filled_or_can_no_longer_be() {
    let (mut luck, mut seen) = (Pcg32::new(1, 1), Vec::new());
    for order in days(10).flat_map(|day| Grade::ALL.map(|grade| day.order(grade))) {
        for round in 0..20 {
            let mut moves = order.solution()[..round % order.par()].to_vec();
            let mut now = moves.iter().fold(tray(&order), |now, it| slid(now, it.name()).unwrap());
            while order.judge(&moves) == Outcome::Open {
                let direction = Direction::ALL[luck.next_u32() as usize % 4];
                let Some(next) = slid(now, direction.name()) else { continue };
                now = next;
                moves.push(direction);
                let expected = match (tiles(now), fewest_moves(now, order.limit() - moves.len())) {
                    (1, _) if moves.len() == order.par() => Outcome::AtPar,
                    (1, _) => Outcome::Filled,
                    (_, Some(_)) => Outcome::Open,
                    (_, None) => Outcome::Missed,
                };
                assert_eq!(order.judge(&moves), expected, "{} after {moves:?}", order.board());
                assert_eq!(
                    order.moves_needed(&moves).filter(|&it| it <= 20),
                    fewest_moves(now, 20)
                );
                seen.push(expected);
            }
        }
    }
    assert!([Outcome::Missed, Outcome::Filled, Outcome::AtPar].iter().all(|it| seen.contains(it)));
}

#[test]
fn days_count_from_christmas_and_no_customer_orders_the_same_twice_running() {
    let day = |text: &str| Day::new(text.parse().unwrap());
    assert_eq!(["2026-12-25", "2028-03-01"].map(|it| day(it).unwrap().number()), [1, 433]);
    let refusal = day("2026-12-24").unwrap_err().to_string();
    assert_eq!(refusal, "2026-12-24 has no orders: the first day is 2026-12-25");
    for (today, tomorrow) in days(30).zip(days(31).skip(1)) {
        assert!(Grade::ALL.iter().all(|&grade| today.bake(grade) != tomorrow.bake(grade)));
    }
}

#[test]
fn links_to_orders_read_in_every_ordinary_form() {
    let dated = Link::Orders(Some("2027-01-09".parse().unwrap()));
    for text in
        ["#order=2027-01-09", "#ORDER=2027/1/9.", "🥐 🟩⭐\nhttps://a.b/#order%3D2027-01-09?x"]
    {
        assert_eq!(text.parse(), Ok(dated.clone()), "{text}");
    }
    assert_eq!(["#order", "(#order=)"].map(str::parse), [const { Ok(Link::Orders(None)) }; 2]);
    assert_eq!(dated.to_string(), "#order=2027-01-09");
    assert!(
        "#order=soon".parse::<Link>().unwrap_err().to_string().contains("\"soon\" is not a date")
    );
    // A link to a game has always ignored this key.
    assert_eq!("#size=3&order=x".parse::<Link>(), "#size=3".parse());
}
