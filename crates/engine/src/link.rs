//! Links: the part of a game's address from the `#`. They are a public format.

use std::{fmt, str::FromStr};

use crate::{
    BoardError, Date, DateError, Excerpt, LateStart, LateStartError, Moves, MovesError, Size,
    SizeError, Start,
    link_text::{
        NAME_KEY, decode_except_names, decode_name, encode_name, first_word, split_pair,
        without_punctuation,
    },
};

/// What a link opens.
///
/// Parsing accepts a whole address or only its fragment, even after a chat app has percent-encoded
/// it, added a tracking query, or left punctuation or words after it.
///
/// ```
/// use mulberry_engine::{Link, Size, Start};
///
/// let link: Link = "(https://example.org/#size%3D3%26seed%3D42?utm_source=chat).".parse()?;
/// let start = Start::Seeded { size: Size::Three, seed: 42 };
/// assert_eq!(link, Link::Game { start, beat: None });
/// assert_eq!(link.to_string(), "#size=3&seed=42");
/// # Ok::<(), mulberry_engine::LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Link {
    /// `#size=3`: the player's own game on that board.
    Own(Size),
    /// `#daily`: today's board.
    Today,
    /// `#size=3&seed=42`, `#board=…` or `#daily=2026-12-25`: a game to play.
    Game {
        /// How it begins.
        start: Start,
        /// `&beat=1234`: a friend's score.
        beat: Option<u64>,
    },
    /// A game with `&moves=…`. [`Game::replay`](crate::Game::replay) checks the moves.
    Replay {
        /// How it began.
        start: Start,
        /// What was played.
        moves: Moves,
    },
    /// `#order=2027-01-09`: that date's [orders](crate::order), or today's for `#order`.
    Orders(Option<Date>),
    /// `#stretch=4096`: a late start that aims for that tile.
    LateStart(LateStart),
}

/// Why some text is not a [`Link`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// Longer than [`Link::MAX_BYTES`].
    #[error("a link is at most 400,000 characters long")]
    TooLong,
    /// No key that the game knows.
    #[error("it names no game: expected #size=…, #board=…, #daily or #order")]
    NoGame,
    /// Keys that ask for different games.
    #[error("its {0} and its {1} do not belong together")]
    Conflict(LinkPart, LinkPart),
    /// A key with two different values.
    #[error("it has two values for its {0}")]
    Repeated(LinkPart),
    /// Moves or a score without the game that they belong to.
    #[error(
        "it has {}, but no seed, board or date to go with that",
        if *.0 == LinkPart::Moves { "moves" } else { "a score to beat" }
    )]
    NoStart(LinkPart),
    /// A seed or a score that is not a `u64`.
    #[error("the {0} must be a whole number from 0 to 18446744073709551615, not {1}")]
    Number(LinkPart, Excerpt),
    /// A bad `size`.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A bad `board`.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// A bad `daily` or `order`.
    #[error(transparent)]
    Date(#[from] DateError),
    /// A bad `stretch`.
    #[error(transparent)]
    LateStart(#[from] LateStartError),
    /// Bad `moves`.
    #[error(transparent)]
    Moves(#[from] MovesError),
}

/// A part of a link that a [`LinkError`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkPart {
    /// The value of `size`.
    Size,
    /// The value of `seed`.
    Seed,
    /// The value of `board`.
    Board,
    /// The value of `daily` or `order`.
    Date,
    /// The value of `beat`.
    ScoreToBeat,
    /// The value of `moves`.
    Moves,
    /// The value of `stretch`.
    LateStart,
}

/// Writes its English name, such as `score to beat`.
impl fmt::Display for LinkPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Size => "size",
            Self::Seed => "seed",
            Self::Board => "board",
            Self::Date => "date",
            Self::ScoreToBeat => "score to beat",
            Self::Moves => "moves",
            Self::LateStart => "late start",
        })
    }
}

impl Link {
    /// The longest text that is read: room for a replay of over a million moves.
    pub const MAX_BYTES: usize = 400_000;
}

/// Writes the fragment, with its `#`.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(size) => write!(f, "#size={}", size.side()),
            Self::Today => f.write_str("#daily"),
            Self::Orders(None) => f.write_str("#order"),
            Self::Orders(Some(date)) => write!(f, "#order={date}"),
            Self::LateStart(start) => write!(f, "#stretch={start}"),
            Self::Game { start, beat } => {
                write_start(start, f)?;
                beat.map_or(Ok(()), |beat| write!(f, "&beat={beat}"))
            }
            Self::Replay { start, moves } => {
                write_start(start, f)?;
                write!(f, "&moves={moves}")
            }
        }
    }
}

fn write_start(start: &Start, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match start {
        Start::Seeded { size, seed } => write!(f, "#size={}&seed={seed}", size.side()),
        Start::Board { board, seed: 0 } => write!(f, "#board={board}"),
        Start::Board { board, seed } => write!(f, "#board={board}&seed={seed}"),
        Start::Daily(date) => write!(f, "#daily={date}"),
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        Self::with_keys(text).map(|(link, _)| link)
    }
}

impl Link {
    /// Reads a link as `parse` does, and also returns all of its keys, in lower case, with their
    /// values. This lets a program add keys of its own, which other readers ignore. The value of
    /// `by` is a name, which may be any text that went through [`Self::encode_name`].
    ///
    /// ```
    /// # use mulberry_engine::Link;
    /// let (link, keys) = Link::with_keys("Try #daily&Via=chat, it is fun")?;
    /// assert_eq!((link, keys[1].0.as_str()), (Link::Today, "via"));
    /// # Ok::<(), mulberry_engine::LinkError>(())
    /// ```
    ///
    /// # Errors
    /// Says why the text is not a link.
    pub fn with_keys(text: &str) -> Result<(Self, Vec<(String, String)>), LinkError> {
        if text.len() > Self::MAX_BYTES {
            return Err(LinkError::TooLong);
        }
        // A link that went through two apps is encoded twice.
        let decoded = decode_except_names(&decode_except_names(text));
        // The text around a link may also contain a `#`, so every `#` is tried, starting with the
        // last.
        let marks = decoded.matches('#').count();
        for fragment in decoded.rsplit('#').take(marks.max(1)) {
            match read_fragment(fragment) {
                Ok((link, read)) => return Ok((link, keys_of(read))),
                Err(LinkError::NoGame) => {}
                Err(error) => return Err(error),
            }
        }
        Err(LinkError::NoGame)
    }

    /// Percent-encodes `name`, to follow `&by=` in a link.
    ///
    /// ```
    /// # use mulberry_engine::Link;
    /// let text = format!("#daily&by={}", Link::encode_name("Mum & Dad"));
    /// assert_eq!(text, "#daily&by=Mum%20%26%20Dad");
    /// assert_eq!(Link::with_keys(&text)?.1[1].1, "Mum & Dad");
    /// # Ok::<(), mulberry_engine::LinkError>(())
    /// ```
    pub fn encode_name(name: &str) -> String {
        encode_name(name)
    }
}

/// The keys of a fragment in lower case, with their values.
fn keys_of(fragment: &str) -> Vec<(String, String)> {
    let (mut keys, mut pairs) = (Vec::new(), pairs(fragment).peekable());
    while let Some((key, value)) = pairs.next() {
        let (key, is_last) = (key.to_ascii_lowercase(), pairs.peek().is_none());
        let value = if key == NAME_KEY { decode_name(value, is_last) } else { value.into() };
        keys.push((key, value));
    }
    keys
}

/// Reads the text after a `#`, and gives the part of it that is the link.
fn read_fragment(text: &str) -> Result<(Link, &str), LinkError> {
    let whole = text.split('?').next().unwrap_or_default();
    let whole = whole.trim_start_matches('\u{feff}').trim_ascii();
    let read = |part| Ok((Fields::of(part)?.link()?, part));
    // A board may contain spaces, so the text is cut at its first space only if it does not parse
    // as a whole. Punctuation is stripped one mark at a time, because a full stop can also be a
    // board's last empty square.
    read(whole).or_else(|error| {
        let mut shorter =
            without_punctuation(whole).skip(1).chain(without_punctuation(first_word(whole)));
        shorter.find_map(|part| read(part).ok()).ok_or(error)
    })
}

/// Each key of a fragment, with its value.
fn pairs(fragment: &str) -> impl Iterator<Item = (&str, &str)> {
    fragment.split('&').map(split_pair)
}

/// The values of the keys that the game knows.
#[derive(Default)]
struct Fields<'a> {
    size: Option<&'a str>,
    seed: Option<&'a str>,
    board: Option<&'a str>,
    daily: Option<&'a str>,
    order: Option<&'a str>,
    beat: Option<&'a str>,
    moves: Option<&'a str>,
    stretch: Option<&'a str>,
}

impl<'a> Fields<'a> {
    fn of(fragment: &'a str) -> Result<Self, LinkError> {
        let mut fields = Self::default();
        for (key, value) in pairs(fragment) {
            for (name, part, field) in [
                ("size", LinkPart::Size, &mut fields.size),
                ("seed", LinkPart::Seed, &mut fields.seed),
                ("board", LinkPart::Board, &mut fields.board),
                ("daily", LinkPart::Date, &mut fields.daily),
                ("order", LinkPart::Date, &mut fields.order),
                ("beat", LinkPart::ScoreToBeat, &mut fields.beat),
                ("moves", LinkPart::Moves, &mut fields.moves),
                ("stretch", LinkPart::LateStart, &mut fields.stretch),
            ] {
                if key.eq_ignore_ascii_case(name)
                    && field.replace(value).is_some_and(|first| first != value)
                {
                    return Err(LinkError::Repeated(part));
                }
            }
        }
        Ok(fields)
    }

    fn link(self) -> Result<Link, LinkError> {
        let size: Option<Size> = self.size.map(str::parse).transpose()?;
        if let Some(aim) = self.stretch {
            return self.late_start(aim.parse()?, size);
        }
        let seed = number(LinkPart::Seed, self.seed)?;
        let beat = number(LinkPart::ScoreToBeat, self.beat)?;
        let start = match (self.daily, self.board, seed) {
            (Some(_), Some(_), _) => {
                return Err(LinkError::Conflict(LinkPart::Date, LinkPart::Board));
            }
            (Some(_), _, Some(_)) => {
                return Err(LinkError::Conflict(LinkPart::Date, LinkPart::Seed));
            }
            (None | Some(""), None, None) => return self.link_without_start(size),
            (Some(date), ..) => Start::Daily(date.parse()?),
            (_, Some(board), _) => Start::Board { board: board.parse()?, seed: seed.unwrap_or(0) },
            (.., Some(seed)) => Start::Seeded { size: size.unwrap_or(Size::Four), seed },
        };
        if size.is_some_and(|size| size != start.size()) {
            return Err(LinkError::Conflict(LinkPart::Size, LinkPart::Board));
        }
        Ok(match self.moves {
            Some(moves) => Link::Replay { start, moves: moves.parse()? },
            None => Link::Game { start, beat },
        })
    }

    /// A late start is dealt anew each time, so no key may describe its game.
    fn late_start(&self, start: LateStart, size: Option<Size>) -> Result<Link, LinkError> {
        let others = [
            (LinkPart::Size, size.is_some_and(|size| size != Size::Four)),
            (LinkPart::Seed, self.seed.is_some()),
            (LinkPart::Board, self.board.is_some()),
            (LinkPart::Date, self.daily.or(self.order).is_some()),
            (LinkPart::ScoreToBeat, self.beat.is_some()),
            (LinkPart::Moves, self.moves.is_some()),
        ];
        match others.into_iter().find(|&(_, is_given)| is_given) {
            Some((part, _)) => Err(LinkError::Conflict(LinkPart::LateStart, part)),
            None => Ok(Link::LateStart(start)),
        }
    }

    fn link_without_start(&self, size: Option<Size>) -> Result<Link, LinkError> {
        let has_orders_of_a_date =
            self.daily.is_none() && size.is_none() && self.order.is_some_and(|it| !it.is_empty());
        match (self.daily, size) {
            _ if self.moves.is_some() => Err(LinkError::NoStart(LinkPart::Moves)),
            _ if self.beat.is_some() && !has_orders_of_a_date => {
                Err(LinkError::NoStart(LinkPart::ScoreToBeat))
            }
            (Some(_), None | Some(Size::Four)) => Ok(Link::Today),
            (Some(_), Some(_)) => Err(LinkError::Conflict(LinkPart::Size, LinkPart::Board)),
            (None, Some(size)) => Ok(Link::Own(size)),
            (None, None) => match self.order.ok_or(LinkError::NoGame)? {
                "" => Ok(Link::Orders(None)),
                date => Ok(Link::Orders(Some(date.parse()?))),
            },
        }
    }
}

fn number(part: LinkPart, text: Option<&str>) -> Result<Option<u64>, LinkError> {
    text.map(|text| text.parse().map_err(|_| LinkError::Number(part, Excerpt::of(text))))
        .transpose()
}
