//! A report for people to read, and its two layouts: aligned text and Markdown.

use unicode_width::UnicodeWidthStr;

pub(super) enum Block {
    /// Sentences, one a line.
    Lines(Vec<String>),
    /// The headers and then the rows. The first column has names, and the others have figures.
    Table(Vec<Vec<String>>),
    List {
        heading: String,
        items: Vec<Item>,
    },
}

/// A line of a list, which may end in a replay fragment.
pub(super) struct Item {
    pub(super) words: String,
    pub(super) link: Option<String>,
}

impl From<String> for Item {
    fn from(words: String) -> Self {
        Self { words, link: None }
    }
}

impl Block {
    pub(super) fn is_empty(&self) -> bool {
        match self {
            Self::Lines(lines) => lines.is_empty(),
            Self::Table(rows) => rows.len() < 2,
            Self::List { items, .. } => items.is_empty(),
        }
    }

    pub(super) fn text(&self) -> Vec<String> {
        match self {
            Self::Lines(lines) => lines.clone(),
            Self::Table(rows) => aligned(rows, 0).iter().map(|row| row.join("  ")).collect(),
            Self::List { heading, items } => {
                let line = |Item { words, link }: &Item| match link {
                    Some(link) => format!("  {words}: {link}"),
                    None => format!("  {words}"),
                };
                [heading.clone()].into_iter().chain(items.iter().map(line)).collect()
            }
        }
    }

    pub(super) fn markdown(&self) -> Vec<String> {
        match self {
            Self::Lines(lines) if lines.len() == 1 => vec![escape(&lines[0])],
            Self::Lines(lines) => lines.iter().map(|line| format!("- {}", escape(line))).collect(),
            Self::Table(rows) => {
                let escaped = |row: &Vec<String>| row.iter().map(|cell| escape(cell)).collect();
                let mut rows = aligned(&Vec::from_iter(rows.iter().map(escaped)), "--:".len());
                let rule = |(column, header): (usize, &String)| {
                    "-".repeat(header.width() - 1) + if column == 0 { "-" } else { ":" }
                };
                rows.insert(1, rows[0].iter().enumerate().map(rule).collect());
                rows.iter().map(|row| format!("| {} |", row.join(" | "))).collect()
            }
            Self::List { heading, items } => {
                let line = |Item { words, link }: &Item| match link {
                    Some(link) => format!("- {}: `{link}`", escape(words)),
                    None => format!("- {}", escape(words)),
                };
                let heading = [format!("**{}**", escape(heading)), String::new()];
                heading.into_iter().chain(items.iter().map(line)).collect()
            }
        }
    }
}

/// Pads names on the right and figures on the left, to one width in each column.
fn aligned(rows: &[Vec<String>], least_width: usize) -> Vec<Vec<String>> {
    let width =
        |column: usize| rows.iter().map(|row| row[column].width()).fold(least_width, usize::max);
    let pad = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(width(column) - cell.width());
        if column == 0 { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
    };
    rows.iter().map(|row| row.iter().enumerate().map(pad).collect()).collect()
}

/// Keeps a bot's name from being read as Markdown or HTML.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for (index, character) in text.char_indices() {
        let could_begin_list = match character {
            '-' | '+' => index == 0,
            '.' | ')' => text[..index].parse::<u32>().is_ok() && text[index + 1..].starts_with(' '),
            _ => false,
        };
        if could_begin_list || r"\`*_[]<>|&~$#".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}
