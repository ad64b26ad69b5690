//! Checks a file's `Plural-Forms` against CLDR.
//!
//! A translator's editor labels each form by the header's formula. The page ignores the formula:
//! it takes the form at the place of the count's CLDR category, or the last one if there are fewer.

mod formula;

use std::{collections::BTreeSet, ops::RangeInclusive};

use anyhow::{Context, Result, bail};
use icu_locale_core::Locale;
use icu_plurals::PluralRules;

/// Each category among these counts needs a form of its own.
const SMALL_COUNTS: RangeInclusive<u64> = 0..=1200;
/// French and some others have a category for whole millions, which may share the last form.
const MILLIONS: [u64; 2] = [1_000_000, 2_000_000];

/// For each of a language's plural forms, the sampled counts that the page shows it for.
#[derive(Debug)]
pub(crate) struct Plurals(Vec<Vec<u64>>);

impl Plurals {
    /// The forms that `header` declares, after checking that they are CLDR's for `language`.
    pub(crate) fn read(header: &str, language: &str) -> Result<Self> {
        let locale: Locale =
            language.parse().with_context(|| format!("its Language, {language:?}, is no tag"))?;
        let rules = PluralRules::try_new_cardinal(locale.into())?;
        let categories = BTreeSet::from_iter(SMALL_COUNTS.map(|count| rules.category_for(count)));
        let (fewest, most) = (categories.len(), rules.categories().count());
        if let Some((forms, formula)) = declaration(header)
            && (fewest..=most).contains(&forms)
            && let plurals = Self::chosen_by(&rules, forms)
            && plurals.agree_with(formula)
        {
            return Ok(plurals);
        }
        let wanted = Self::chosen_by(&rules, fewest).examples();
        bail!("its Plural-Forms must be CLDR's for {language}: nplurals={fewest}, {wanted}")
    }

    pub(crate) fn forms(&self) -> usize {
        self.0.len()
    }

    /// Whether the form at `index` is shown for several counts, so that its text must say which.
    pub(crate) fn needs_count(&self, index: usize) -> bool {
        self.0[index].len() > 1
    }

    fn chosen_by(rules: &PluralRules, forms: usize) -> Self {
        let mut counts = vec![Vec::new(); forms];
        for count in SMALL_COUNTS.chain(MILLIONS) {
            let category = rules.category_for(count);
            let place = rules.categories().take_while(|it| *it != category).count();
            counts[place.min(forms - 1)].push(count);
        }
        Self(counts)
    }

    fn agree_with(&self, formula: &str) -> bool {
        (0..).zip(&self.0).all(|(index, counts)| {
            counts.iter().all(|&count| formula::evaluate(formula, count) == Some(index))
        })
    }

    /// The first few counts of the form at `index`.
    pub(crate) fn examples_of(&self, index: usize) -> String {
        let counts = &self.0[index];
        let shown = Vec::from_iter(counts.iter().take(4).map(u64::to_string));
        shown.join(", ") + if counts.len() > shown.len() { "…" } else { "" }
    }

    fn examples(&self) -> String {
        let example = |index| format!("form {index} for {}", self.examples_of(index));
        Vec::from_iter((0..self.forms()).map(example)).join("; ")
    }
}

/// The number of forms in `header`, and its formula.
fn declaration(header: &str) -> Option<(usize, &str)> {
    let value = |key| {
        let mut pairs = header.split(';').filter_map(|pair| pair.split_once('='));
        pairs.find(|(name, _)| name.trim() == key).map(|(_, value)| value.trim())
    };
    Some((value("nplurals")?.parse().ok()?, value("plural")?))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIKE_ENGLISH: &str = "nplurals=2; plural=(n != 1);";

    /// These are the headers that gettext 0.21's `msginit` writes.
    #[test]
    fn a_header_that_is_not_cldrs_is_told_the_right_forms() {
        let latvian = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2);";
        for (language, header, wanted) in [
            ("lv", latvian, "nplurals=3, form 0 for 0, 10, 11, 12…; form 1 for 1, 21, 31, 41…; "),
            ("cy", LIKE_ENGLISH, "nplurals=6, form 0 for 0; form 1 for 1; form 2 for 2; "),
            ("ar", LIKE_ENGLISH, "; form 3 for 3, 4, 5, 6…; form 4 for 11, 12, 13, 14…; "),
        ] {
            let error = Plurals::read(header, language).unwrap_err().to_string();
            assert!(error.contains(wanted), "{error}");
        }
    }

    #[test]
    fn a_header_with_no_valid_declaration_is_refused() {
        for header in ["", "nplurals=0; plural=0;", "nplurals=3; plural=n!=1;", "nplurals=2;"] {
            assert_eq!(
                Plurals::read(header, "de").unwrap_err().to_string(),
                "its Plural-Forms must be CLDR's for de: \
                 nplurals=2, form 0 for 1; form 1 for 0, 2, 3, 4…"
            );
        }
    }

    #[test]
    fn a_form_needs_the_count_unless_it_serves_only_one() {
        let latvian = "n%10==0 || n%100>=11 && n%100<=19 ? 0 : n%10==1 ? 1 : 2";
        let russian = "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && n%100/10!=1 ? 1 : 2";
        for (language, formula, needs) in [
            ("de", "n != 1", &[false, true][..]),
            ("fr", "n > 1", &[true, true]),
            ("fr", "n < 2 ? 0 : n % 1000000 == 0 ? 1 : 2", &[true, true, true]),
            ("pt-BR", "n > 1", &[true, true]),
            ("pt-PT", "n != 1", &[false, true]),
            ("ja", "0", &[true]),
            ("ru", russian, &[true, true, true]),
            ("lv", latvian, &[true, true, true]),
            ("cs", "n == 1 ? 0 : n >= 2 && n <= 4 ? 1 : 2", &[false, true, true]),
            ("cy", "n < 4 ? n : n == 6 ? 4 : 5", &[false, false, false, false, false, true]),
        ] {
            let header = format!("nplurals={}; plural={formula};", needs.len());
            let plurals = Plurals::read(&header, language).unwrap();
            let found = Vec::from_iter((0..plurals.forms()).map(|it| plurals.needs_count(it)));
            assert_eq!(found, needs, "{language}");
        }
    }
}
