//! The page's language: the catalogue that the build put in it, and the browser's `Intl`.

use std::cell::OnceCell;

use js_sys::{
    Array, Function,
    Intl::{
        DateTimeFormat, DateTimeFormatOptions, DayFormat, MonthFormat, NumberFormat, PluralRules,
        WeekdayFormat, YearFormat,
    },
    Object, Reflect,
};
use mulberry_app::{Locale, Words, intent::SettingsIntent};
use mulberry_engine::Date;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::spawn_local;

use crate::{
    address,
    dom::{fail, root},
    loader, send,
};

/// CLDR's plural categories, in the order in which a catalogue lists its forms.
const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The tag that numbers and dates follow: the page's language, in the player's region.
fn locale() -> String {
    root().get("data-locale").unwrap_or_default()
}

pub(crate) fn words() -> Words {
    let json = root().find("#catalogue").0.text_content().unwrap_or_default();
    let tags = Array::of1(&locale().into());
    Words::read(&json, Box::new(IntlLocale { tags, ..IntlLocale::default() }))
        .unwrap_or_else(|| fail("the page's catalogue cannot be read"))
}

/// Loads the page in the language that the settings now ask for, if that can be fetched.
pub(crate) fn switch(previous: &'static str) {
    spawn_local(async move {
        match loader::fetch_language().await {
            Ok(()) => address::reload(),
            Err(_) => send(SettingsIntent::RestoreLanguage(previous.into())),
        }
    });
}

/// The [`Locale`] that uses the browser's `Intl`. Each formatter is slow to create, so it is
/// created on first use.
#[derive(Default)]
struct IntlLocale {
    tags: Array,
    number: OnceCell<Function>,
    date: OnceCell<Function>,
    month: OnceCell<Function>,
    weekday: OnceCell<Function>,
    /// The rules, and the categories that the language has.
    plurals: OnceCell<(PluralRules, Vec<&'static str>)>,
}

impl IntlLocale {
    fn format_date(
        &self,
        format: &OnceCell<Function>,
        date: Date,
        choose: fn(&DateTimeFormatOptions),
    ) -> String {
        let format = format.get_or_init(|| {
            let options = DateTimeFormatOptions::new();
            // A date's text parses as midnight in UTC.
            options.set_time_zone("UTC");
            choose(&options);
            DateTimeFormat::new(&self.tags, &options).format()
        });
        call(format, js_sys::Date::parse(&date.to_string()).into())
    }
}

impl Locale for IntlLocale {
    fn number(&self, value: u64) -> String {
        // Numbers below 1000 need no separator. Skipping the formatter saves a first visit the 50
        // ms that creating it takes.
        if value < 1000 {
            return value.to_string();
        }
        let make = || NumberFormat::new(&self.tags, &Object::new()).format();
        call(self.number.get_or_init(make), value.into())
    }

    fn date(&self, date: Date) -> String {
        self.format_date(&self.date, date, |options| {
            options.set_day(DayFormat::Numeric);
            options.set_month(MonthFormat::Short);
            options.set_year(YearFormat::Numeric);
        })
    }

    fn month(&self, date: Date) -> String {
        self.format_date(&self.month, date, |options| {
            options.set_month(MonthFormat::Long);
            options.set_year(YearFormat::Numeric);
        })
    }

    fn weekday(&self, date: Date) -> String {
        self.format_date(&self.weekday, date, |options| options.set_weekday(WeekdayFormat::Short))
    }

    fn plural_form(&self, count: u64) -> usize {
        let (rules, categories) = self.plurals.get_or_init(|| {
            // Plural rules can differ between regions, so this uses the catalogue's own language
            // tag and not the player's region.
            let tags = Array::of1(&root().get("lang").unwrap_or_default().into());
            let rules = PluralRules::new(&tags, &Object::new());
            let used = Reflect::get(&rules.resolved_options(), &"pluralCategories".into());
            let used = Array::from(&used.unwrap_throw());
            let is_used = |name: &&str| used.includes(&(*name).into(), 0);
            (rules, PLURAL_CATEGORIES.into_iter().filter(is_used).collect())
        });
        let category = rules.select(count as f64);
        categories.iter().position(|name| category == *name).unwrap_or_default()
    }
}

fn call(format: &Function, value: JsValue) -> String {
    format.call1(&JsValue::NULL, &value).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
