use mulberry_engine::{
    Board, BoardReader, Date, Direction, Link, LinkError, Moves, MovesError, Size, Start,
};
use proptest::prelude::*;

use crate::{any_board, any_direction, any_start, board, seeded};

#[test]
fn ordinary_variations_of_a_board_read_the_same() {
    for text in [
        "2 0 0/0 4 0/0 0 0",
        "2\t0\t0\n0\t4\t0\n0\t0\t0\n",
        "\u{feff}2;0;0;\r\n0;4;0;\r\n0;0;0;\r\n\r\n",
        "  2, . , -  / .,4,. /-  -  -/",
        "2\u{a0}0\u{a0}0\r0 4 0\r0 0 0",
    ] {
        assert_eq!(board(text).to_string(), "2,0,0/0,4,0/0,0,0", "{text:?}");
    }
}

fn pasted_forms(board: Board) -> Vec<String> {
    let text = board.to_string();
    let cells = Vec::from_iter(text.split([',', '/']));
    forms_of(&Vec::from_iter(cells.chunks(board.size().side())))
}

/// Every way to write `rows` that people paste.
fn forms_of(rows: &[&[&str]]) -> Vec<String> {
    let write = |empty: &str, [before, between, after]: [&str; 3], row_end: &str| {
        let row = |cells: &&[&str]| {
            let cells = Vec::from_iter(cells.iter().map(|&it| if it == "0" { empty } else { it }));
            format!("{before}{}{after}", cells.join(between))
        };
        Vec::from_iter(rows.iter().map(row)).join(row_end)
    };
    vec![
        write("", ["", ",", ""], "\n"),
        write("", ["", "\t", ""], "\r\n"),
        write("", ["\"", "\";\"", "\""], "\n"),
        write("0", ["\"", "\",\"", "\""], "\n"),
        write("0", ["\t", "\t\t", ""], "\n"),
        write("0.0", ["", ",", ","], "\n"),
        format!("+--+--+\n{}\n+--+--+", write(" ", ["| ", " | ", " |"], "\n+--+--+\n")),
        format!("┌─┬─┐\n{}\n└─┴─┘", write("", ["│", "│", "│"], "\n├─┼─┤\n")),
        write("-", ["", " | ", ""], "\n-----|:---:\n"),
        format!("[{}]", write("0", ["[", ", ", "]"], ", ")),
        format!("board = np.array([\n{},\n])", write("None", ["  [", ", ", "]"], ",\n")),
        format!("[{}]", write("0.", ["[ ", "  ", "]"], "\n ")),
        format!("[\n{}\n]", write("null", ["", ",\n", ""], ",\n")),
        format!("[\n{}\n]", write("0", [" [\n  ", ",\n  ", "\n ]"], ",\n")),
        write("0", ["[", ",", "]"], "\n"),
        write("0", ["", " ", ""], " "),
        format!("```csv\n{}\n```", write("0", ["", ",", ""], "\n")),
        format!("({})", write("0", ["(", ", ", ")"], ", ")),
        format!("int board = {{\n{}\n}};", write("0", ["\t{", ", ", "}"], ",\n")),
        write("０", ["（", "，", "）"], "，"),
        write("0", ["", "、", ""], "\n"),
        write("0", ["> ", " & ", ""], "\n"),
        write("", ["___", "|___", ""], "\n"),
        write("0", ["", ".000e+00 ", ".000e+00"], "\n"),
        format!("Game 2\n{}\nScore: 128", write("0", ["", " ", ""], "\n")),
        format!("{}\n1234", write("0", ["", " ", ""], "\n")),
        format!("My 4x4 board\n\n{}\n\nScore: 1,234", write("", ["", ",", ""], "\n")),
        format!("```json\n[{}]\n```", write("0", ["[", ",", "]"], ",\n")),
    ]
}

fn read_lines(text: &str) -> Vec<Board> {
    let mut reader = BoardReader::default();
    let mut boards = Vec::from_iter(text.lines().filter_map(|line| reader.push(line).unwrap()));
    boards.extend(reader.finish().unwrap());
    boards
}

#[test]
fn blank_cells_and_a_spreadsheets_margins_are_told_apart() {
    for (text, expected) in [
        ("2,4,8,\n4,8,2,\n2,4,8,\n,,,", "2,4,8,0/4,8,2,0/2,4,8,0/0,0,0,0"),
        ("2,4,8,\n4,8,2,\n2,4,8,", "2,4,8/4,8,2/2,4,8"),
        ("2,4,0,\n4,8,2,\n2,4,8,\n,,,", "2,4,0/4,8,2/2,4,8"),
        (",,\n2,4,8\n4,8,2", "0,0,0/2,4,8/4,8,2"),
        (",,\n2,4,8\n4,8,2\n2,4,8\n,,", "2,4,8/4,8,2/2,4,8"),
        (",,\n2,0,8\n4,8,2\n2,4,8", "2,0,8/4,8,2/2,4,8"),
        ("2\n\t\t4\n\t8\n\t\t\t2", "2,0,0,0/0,0,4,0/0,8,0,0/0,0,0,2"),
        ("2\n\t\t4\n\t8", "2,0,0/0,0,4/0,8,0"),
    ] {
        assert_eq!(
            (board(text), read_lines(text)),
            (board(expected), vec![board(expected)]),
            "{text}"
        );
    }
}

#[test]
fn whatever_is_not_a_square_is_layout() {
    let (small, big) = ("2,4,8/0,0,2/0,0,0", "1024,2,0/0,16384,0/0,0,1048576");
    for (text, expected) in [
        ("___2 ___4 ___8\n____ ____ ___2\n____ ____ ____", small),
        ("((2, 4, 8), (0, 0, 2), (0, 0, 0))", small),
        ("{{2,4,8},{0,0,2},{0,0,0}}", small),
        ("２，４，８／０，０，２／０，０，０", small),
        ("2\u{3000}4\u{3000}8\n0 0 2\n0 0 0\nGame over!", small),
        ("A,B,C\n2,4,8\n0,0,2\n0,0,0\nScore: 0 Best: 0 Moves: 0", small),
        ("{\"size\": 3, \"board\": [[2,4,8],[0,0,2],[0,0,0]], \"score\": 128}", small),
        ("| | | |\n|---|---|---|\n|2|4|8|\n| | |2|\n| | | |", small),
        ("| | | |\n|-|-|-|\n|2|4|8|\n| | |2|\n| | | |", small),
        ("|2|4|8|\n|-|-|-|\n|0|0|2|\n|0|0|0|", small),
        ("|2|4|8|\n|-|-|-|\n|0|0|2|", "2,4,8/0,0,0/0,0,2"),
        ("| | | |\n|---|---|---|\n|2|4|8|\n| | |2|", "0,0,0/2,4,8/0,0,2"),
        ("int board[3][3] = {\n{2,4,8},\n{0,0,2},\n{0,0,0}};", small),
        ("Out[4]: [[2,4,8],[0,0,2],[0,0,0]]", small),
        ("board: 2,4,8/0,0,2/0,0,0", small),
        ("A =\n\n  2  4  8\n  0  0  2\n  0  0  0", small),
        ("[[2,4,8,],[0,0,2,],[0,0,0,],]", small),
        ("[[2,4,8],[,,2],[,,]]", small),
        ("Row 1: 2 4 8\nRow 2: 0 0 2\nRow 3: 0 0 0", small),
        ("2,,4,8\n0,,0,2\n0,,0,0", small),
        (",2,4,8\n,0,0,2\n,0,0,0", small),
        ("2E+00 4.000000000000000000e+00 8.\n0E+00 0 2\n0 0 0", small),
        ("1.024e+03,2,0\n0,1.6384E4,0\n0,0,1M", big),
        ("\"1,024\",2,0\n0,\"16,384\",0\n0,0,\"1,048,576\"", big),
        ("1 024\t2\t\n\t16\u{a0}384\t\n\t\t1\u{202f}048\u{202f}576", big),
        ("1.024;2;0\n0;16 384;0\n0;0;1'048'576", big),
        ("2,0,4,\n0,2,0,\n4,0,2,\n2,4,8,", "2,0,4,0/0,2,0,0/4,0,2,0/2,4,8,0"),
    ] {
        assert_eq!(text.parse(), Ok(board(expected)), "{text}");
        assert_eq!(read_lines(text), [board(expected)], "{text}");
    }
}

#[test]
fn a_title_above_a_board_is_ignored_with_any_line_ends() {
    for end in ["\n", "\r\n", "\r"] {
        let text = ["\u{feff}My 2048 game", "Move 12:", "", "2 0 0", "0 4 0", "0 0 8"].join(end);
        assert_eq!(text.parse::<Board>().unwrap().to_string(), "2,0,0/0,4,0/0,0,8");
    }
}

#[test]
fn a_bad_board_says_why() {
    for (text, cause) in [
        ("", "but this has 0"),
        ("2,0/0,0", "but this has 2"),
        ("2,0,0/0,4/0,0,0", "\"0,4\" has 2"),
        ("2,,0,0/0,4,0/0,0,0", "has a blank"),
        ("3,0,0/0,0,0/0,0,0", "\"3\" in the row \"3,0,0\" is not a bake's number"),
        ("1,0,0/0,0,0/0,0,0", "\"1\" in the row"),
        (
            "[[4,2,0],[9,8,0],[0,0,0]]",
            "write 2, 4, 8 and so on. Example of a board: 2,0,0/0,4,0/0,0,8",
        ),
        (",,\n2,,4\n2,4,\n2,4,8\n,,", "has a blank"),
        ("-2,0,0/0,0,0/0,0,0", "\"-2\" in the row"),
        ("\x1b[2J,0,0/0,0,0/0,0,0", "\"?[2J\" in the row \"?[2J,0,0\""),
        ("2,four,8\n0,0,0\n0,0,0", "\"four\" in the row"),
        ("My board\n2 4 2\n4 2 4\n4 2 12", "\"12\" in the row \"4 2 12\""),
        ("−2,0,0/0,0,0/0,0,0", "\"−2\" in the row"),
        ("2.5,0,0/0,0,0/0,0,0", "\"2.5\" in the row"),
        ("2e-1,0,0/0,0,0/0,0,0", "\"2e-1\" in the row"),
        ("\"1,023\",0,0/0,0,0/0,0,0", "\"1\" in the row"),
        ("2,?,8/0,0,0/0,0,0", "\"?\" in the row"),
        ("[[2. ?. 8.]\n [0. 0. 2.]\n [0. 0. 0.]]", "\"?.\" in the row"),
        ("[2,4,?,0,0,2,0,0,0]", "\"?\" in the row"),
        ("[[2,4,8],[0,2,],[0,0,0]]", "\"0,2\" has 2"),
        ("|A|B|C|\n|---|---|---|\n|2|4|8|\n|0|0|2|\n| |2|NaN|", "\"NaN\" in the row"),
        ("2 4 8\n· · 2\n· · 4", "\"· · 2\" has 1"),
        ("2 4 8 16 -> 4 8 16 0", "but this has 8"),
        (
            &format!("{}2,0,0/0,0,0/0,0,0", "<tr><td>2</td><td>4</td><td>8</td></tr>\n".repeat(3)),
            "in the row \"<tr>",
        ),
        ("nan nan 2\n2 4 8\n2 4 8\n2 4 8", "\"nan\" in the row"),
        ("four,,,\n2,4,8,\n2,4,8,\n2,4,8,", "\"four\" in the row"),
        ("1,2,3,4\n2,0,0,0\n0,0,0,0\n0,0,0,0", "\"1\" in the row"),
        ("1 2 0 0\n2 0 0 0\n3 0 0 0", "\"1\" in the row"),
        ("0x1000200051004321", "64 squares, but this has 1."),
        (&"2 ".repeat(17), "64 squares, but this has 17"),
        (&("2 ".repeat(16) + "1234"), "but this has 17"),
        ("0,0,0/0,0,0/0,0,0", "no bakes"),
        ("1073741824,1073741824,0/0,0,0/0,0,0", "less than 2^31"),
        (&" ".repeat(5000), "at most 4,096 bytes"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text:?} gave {error}");
        assert!(error.contains("2,0,0/0,4,0/0,0,8"), "{error} has no example");
    }
}

#[test]
fn links_open_what_they_name() {
    let game = |start, beat| Link::Game { start, beat };
    let seeded = Start::Seeded { size: Size::Three, seed: 42 };
    let position = Start::Board { board: board("2,0,0/0,4,0/0,0,0"), seed: 0 };
    for (text, link) in [
        ("#size=3", Link::Own(Size::Three)),
        ("size=5x5", Link::Own(Size::Five)),
        ("#size=8", Link::Own(Size::Eight)),
        ("(#Stretch%3D4096&size=4).", Link::LateStart("4096".parse().unwrap())),
        ("#daily", Link::Today),
        ("#order=2026-12-25&beat=2", Link::Orders(Date::new(2026, 12, 25))),
        ("#size=3&seed=42", game(seeded, None)),
        ("#Seed=42&SIZE=3&colour=red&beat=1234", game(seeded, Some(1234))),
        ("#size=3&amp;seed=42", game(seeded, None)),
        ("#board=2,0,0/0,4,0/0,0,0", game(position, None)),
        ("#board=2,.,./.,4,./.,.,.", game(position, None)),
        ("#board=2,.,./.,4,./.,.,..", game(position, None)),
        ("#daily=2026-12-25", game(Start::Daily(Date::new(2026, 12, 25).unwrap()), None)),
    ] {
        assert_eq!(text.parse(), Ok(link), "{text}");
    }
}

#[test]
fn a_bad_link_says_why() {
    for (text, cause) in [
        ("#top", "names no game"),
        ("#size=9", "from 3 to 8, not \"9\""),
        ("#stretch=512", "aims for 2048, 4096, 8192 or 16384, not \"512\""),
        ("#stretch", "aims for 2048"),
        ("#stretch=4096&size=5", "its late start and its size do not belong together"),
        ("#stretch=4096&seed=1", "its late start and its seed do not belong together"),
        ("#size=4&seed=18446744073709551616", "the seed must be a whole number"),
        ("#size=4&seed=<u>", "not \"<u>\""),
        ("#size=4&seed=-1", "the seed must be a whole number"),
        ("#size=4&seed=1&seed=2", "two values for its seed"),
        ("#size=4&board=2,0,0/0,0,0/0,0,0", "size and its board"),
        ("#daily=2026-02-29", "not a date"),
        ("#daily=01/02/2026", "not a date"),
        ("#size=4&moves=1.0.A", "no seed, board or date"),
        ("#order&beat=2", "no seed, board or date"),
        ("#size=4&seed=1&moves=2.0.A", "newer version"),
        ("#size=4&seed=1&moves=1.4.CDL", "damaged"),
        (&"#".repeat(Link::MAX_BYTES + 1), "at most 400,000"),
    ] {
        let error = text.parse::<Link>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text:.40} gave {error}");
    }
}

#[test]
fn the_calendar_has_its_days_in_order() {
    let days = std::iter::successors(Date::new(2000, 1, 1), |date| date.next());
    let days: Vec<_> = days.take_while(|date| date.year() < 2400).collect();
    assert_eq!(days.len(), 146_097);
    for (index, date) in days.into_iter().enumerate() {
        // 1 January 2000 was a Saturday.
        assert_eq!(date.weekday() as usize, (index + 5) % 7);
        assert_eq!(date.to_string().parse(), Ok(date));
        assert_eq!(date.previous().and_then(Date::next), Some(date));
    }
}

fn name_in(text: &str) -> Option<String> {
    Link::with_keys(text).ok()?.1.into_iter().find(|(key, _)| key == "by").map(|(_, name)| name)
}

#[test]
fn a_name_reads_as_people_and_other_programs_write_it() {
    for (text, name) in [
        ("#daily&by=Mum%20%26%20Dad&x=1", "Mum & Dad"),
        ("#daily&amp;BY=Mum+%26+Dad", "Mum & Dad"),
        ("#by=Mum and Dad&daily", "Mum and Dad"),
        ("(see #daily&by=Zoë). It is fun", "Zoë"),
        ("(#daily&by=Sam%20(work)).", "Sam (work)"),
        ("#daily&by=100%25", "100%"),
        ("#size=3&by=Bo and then #daily&by=Ann?utm_source=chat", "Ann"),
    ] {
        assert_eq!(name_in(text).as_deref(), Some(name), "{text}");
    }
}

fn any_link() -> impl Strategy<Value = Link> {
    let moves = prop::collection::vec(any_direction(), 0..60).prop_map(Moves::from_iter);
    prop_oneof![
        (any_start(), any::<Option<u64>>()).prop_map(|(start, beat)| Link::Game { start, beat }),
        (any_start(), moves).prop_map(|(start, moves)| Link::Replay { start, moves }),
    ]
}

fn percent_encoded(text: &str) -> String {
    text.bytes().map(|byte| format!("%{byte:02X}")).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_board_survives_its_text(board in any_board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn a_board_reads_the_same_however_it_is_pasted(board in any_board()) {
        for text in pasted_forms(board) {
            prop_assert_eq!(text.parse(), Ok(board), "{}", text);
            prop_assert_eq!(read_lines(&format!("{text}\n\n{text}\n")), [board; 2], "{}", text);
        }
    }

    #[test]
    fn a_damaged_square_never_gives_another_board(
        board in any_board(),
        at in any::<prop::sample::Index>(),
        slip in "[xBO?*·]|four|nan|-2|−4|2\\.5|1|12|024|2x|1 6",
    ) {
        let text = board.to_string();
        let mut cells = Vec::from_iter(text.split([',', '/']));
        *at.get_mut(&mut cells) = &slip;
        for text in forms_of(&Vec::from_iter(cells.chunks(board.size().side()))) {
            let mut reader = BoardReader::default();
            let first = text.lines().find_map(|line| reader.push(line).transpose());
            let streamed = first.or_else(|| reader.finish().transpose());
            for read in [text.parse(), streamed.expect("a board or a refusal")] {
                prop_assert_eq!(read.unwrap_or(board), board, "{}", text);
            }
        }
    }

    #[test]
    fn a_link_survives_chat_apps(link in any_link()) {
        let address = format!("https://example.org/bakery/?fbclid=1{link}");
        for text in [
            format!("  {address}\r\n"),
            format!("{address}."),
            format!("({address})."),
            format!("<{address}>"),
            format!("{address}?"),
            format!("{address}?utm_source=chat&size=9"),
            format!("{address}&utm_source=chat"),
            percent_encoded(&address),
            percent_encoded(&percent_encoded(&address)),
        ] {
            prop_assert_eq!(text.parse(), Ok(link.clone()), "{}", text);
        }
    }

    #[test]
    fn any_name_survives_chat_apps(
        link in any_link(), name in "([&#?+=.)% ]|25|26|size=3|\\PC){1,6}", end in "(&x=1)?"
    ) {
        let address = format!("https://example.org/{link}&by={}{end}", Link::encode_name(&name));
        for text in [
            format!("({address}). Look!"),
            format!("{address}?utm_source=chat&by=us"),
            address.replace('%', "%25"),
            address.replace('%', "%2525"),
            percent_encoded(&address),
            percent_encoded(&percent_encoded(&address)),
        ] {
            prop_assert_eq!((text.parse(), name_in(&text)), (Ok(link.clone()), Some(name.clone())), "{}", text);
        }
    }

    #[test]
    fn a_replay_cut_anywhere_says_so(moves in prop::collection::vec(any_direction(), 0..60)) {
        let moves = Moves::from_iter(moves).to_string();
        for kept in 0..moves.len() {
            let link = format!("#size=4&seed=1&moves={}", &moves[..kept]).parse::<Link>();
            prop_assert_eq!(link, Err(LinkError::Moves(MovesError::CutShort)));
        }
    }

    #[test]
    fn no_text_makes_a_reader_panic(
        link in any_link(), at in any::<prop::sample::Index>(), noise in "\\PC{0,4}|[0-9,/.&=%-]{0,24}"
    ) {
        let mut text = link.to_string();
        text.insert_str(at.index(text.len()), &noise);
        for piece in text.split(['=', '&']).chain([text.as_str()]) {
            let _ = (piece.parse::<Date>(), piece.parse::<Moves>(), piece.parse::<Direction>());
            if let Ok(board) = piece.parse::<Board>() {
                prop_assert_eq!(board.to_string().parse(), Ok(board));
            }
            if let Ok(link) = piece.parse::<Link>() {
                prop_assert_eq!(link.to_string().parse(), Ok(link));
            }
        }
    }
}
