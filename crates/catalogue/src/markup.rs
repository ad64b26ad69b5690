//! Fills the `{{ name }}` slots of the markup and the manifest.
//!
//! A slot may give values for its message's placeholders: `{{ percent value=7 }}`. A value is a
//! number or the name of another message. `{{ language }}` is the language's tag, and
//! `{{ catalogue }}` is the app's messages as JSON.

use std::collections::HashMap;

use anyhow::{Context, Result};
use regex_lite::Regex;
use serde_json::Value;

use crate::Catalogue;

impl Catalogue {
    /// `html` with its slots filled. Only a message whose name ends in `-html` can add tags.
    ///
    /// # Errors
    /// Names the first slot that the catalogue cannot fill.
    pub fn fill_html(&self, html: &str) -> Result<String> {
        fill(html, |name, values| match name {
            // Escaping `<` stops any message from closing the script element that holds the JSON.
            "catalogue" => Ok(self.to_json().replace('<', "\\u003c")),
            _ if name.ends_with("-html") => self.say(name, values),
            _ => Ok(html_escape::encode_double_quoted_attribute(&self.say(name, values)?).into()),
        })
    }

    /// `json` with its slots filled. Each slot must be a whole string.
    ///
    /// # Errors
    /// Names the first slot that the catalogue cannot fill.
    pub fn fill_json(&self, json: &str) -> Result<String> {
        let unquoted = json.replace("\"{{ ", "{{ ").replace(" }}\"", " }}");
        fill(&unquoted, |name, values| Ok(Value::from(self.say(name, values)?).to_string()))
    }

    /// The names of the messages that are written for the markup.
    pub fn markup_names(&self) -> impl Iterator<Item = &str> {
        self.messages.iter().filter(|it| it.is_for_markup).map(|it| it.name.as_str())
    }

    fn say(&self, name: &str, values: &str) -> Result<String> {
        if name == "language" {
            return Ok(self.language.clone());
        }
        let message = self.messages.iter().find(|message| message.name == name);
        let message = message.with_context(|| format!("there is no message {name}"))?;
        let values: HashMap<_, _> = values.split(' ').filter_map(|it| it.split_once('=')).collect();
        let mut text = message.forms[0].clone();
        for key in &message.placeholders {
            let value =
                *values.get(&**key).with_context(|| format!("the slot {name} needs {key}"))?;
            let is_number = value.parse::<u64>().is_ok();
            let value = if is_number { value.to_owned() } else { self.say(value, "")? };
            text = text.replace(&format!("{{{key}}}"), &value);
        }
        Ok(text)
    }
}

fn fill(text: &str, say: impl Fn(&str, &str) -> Result<String>) -> Result<String> {
    let slot = Regex::new(r"\{\{ ([\w-]+)((?: \w+=[\w-]+)*) \}\}")?;
    let (mut filled, mut done) = (String::new(), 0);
    for found in slot.captures_iter(text) {
        let place = found.get(0).context("a match has a place")?;
        filled.extend([&text[done..place.start()], &say(&found[1], &found[2])?]);
        done = place.end();
    }
    Ok(filled + &text[done..])
}

#[cfg(test)]
mod tests {
    use crate::tests::catalogue;

    #[test]
    fn text_stays_text_unless_it_is_named_as_html() {
        let texts = [("a", "<\"&>"), ("b-html", "<b>x</b>"), ("c", "{what}: {number}")];
        let catalogue = catalogue(&texts).unwrap();
        let filled = catalogue.fill_html("{{ a }} {{ b-html }} {{ c what=a number=7 }}").unwrap();
        assert_eq!(filled, "&lt;&quot;&amp;&gt; <b>x</b> &lt;&quot;&amp;&gt;: 7");
        assert_eq!(catalogue.fill_json(r#"["{{ a }}"]"#).unwrap(), r#"["<\"&>"]"#);
        assert!(!catalogue.fill_html("{{ catalogue }}").unwrap().contains('<'));
    }

    #[test]
    fn a_slot_that_cannot_be_filled_names_itself() {
        let catalogue = catalogue(&[("a", "{value}")]).unwrap();
        let error = |html| catalogue.fill_html(html).unwrap_err().to_string();
        assert_eq!(
            [error("{{ b }}"), error("{{ a }}")],
            ["there is no message b", "the slot a needs value"]
        );
    }
}
