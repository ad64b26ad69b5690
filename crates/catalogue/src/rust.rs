//! Gives each of the app's messages a Rust name, so that the compiler checks every use.

use heck::{ToShoutySnakeCase, ToUpperCamelCase};

use crate::{COUNT, Catalogue, Message};

impl Catalogue {
    /// The source of the app's module `words::msg`: a `Label` constant for each fixed text, and a
    /// struct with a field for each placeholder otherwise.
    pub fn to_rust(&self) -> String {
        let item = |(index, message): (usize, &Message)| {
            if message.placeholders.is_empty() {
                label(index, message)
            } else {
                phrase(index, message)
            }
        };
        self.app_messages().enumerate().map(item).collect()
    }
}

fn label(index: usize, message: &Message) -> String {
    let name = message.name.to_shouty_snake_case();
    format!("pub(crate) const {name}: Label = Label({index});\n")
}

fn phrase(index: usize, message: &Message) -> String {
    let (mut fields, mut values) = (String::new(), String::new());
    for key in &message.placeholders {
        let is_count = message.is_plural && key == COUNT;
        let (kind, borrow) = if is_count { ("u64", "&") } else { ("&'a dyn Phrase", "") };
        fields += &format!("pub(crate) {key}: {kind}, ");
        values += &format!("({key:?}, {borrow}self.{key}), ");
    }
    let name = message.name.to_upper_camel_case();
    let (declared, elided) = if fields.contains("'a") { ("<'a>", "<'_>") } else { ("", "") };
    let count = if message.is_plural { "Some(self.count)" } else { "None" };
    format!(
        "pub(crate) struct {name}{declared} {{ {fields}}}
impl Phrase for {name}{elided} {{
    fn say(&self, words: Words) -> String {{
        words.fill({index}, {count}, &[{values}])
    }}
}}
"
    )
}
