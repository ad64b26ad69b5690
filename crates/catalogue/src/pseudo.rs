//! A language with no Latin letter in it, in which any English outside the catalogue stands out.

use crate::Catalogue;

/// Stand-ins for `a` to `z`.
const LETTERS: &str = "абцдефгхийклмнопчрстувшжыз";
/// Russian has three plural forms. Each gets a mark, so that a test can see which was chosen.
const PLURAL_MARKS: [char; 3] = ['¹', '²', '³'];

impl Catalogue {
    /// The same messages in Cyrillic letters, with the numbers, dates and plurals of Russian.
    #[must_use]
    pub fn into_pseudo(mut self) -> Self {
        for message in &mut self.messages {
            let text = transliterate(&message.forms[0]);
            message.forms = if message.is_plural {
                PLURAL_MARKS.map(|mark| format!("{text}{mark}")).into()
            } else {
                vec![text]
            };
        }
        Self { language: "ru".into(), ..self }
    }
}

/// Leaves placeholders and tags as they are.
fn transliterate(text: &str) -> String {
    let mut is_code = false;
    let replace = |character: char| {
        match character {
            '{' | '<' => is_code = true,
            '}' | '>' => is_code = false,
            _ => {}
        }
        let place = ('a'..='z').position(|letter| letter.eq_ignore_ascii_case(&character));
        place.filter(|_| !is_code).and_then(|at| LETTERS.chars().nth(at)).unwrap_or(character)
    };
    text.chars().map(replace).collect()
}
