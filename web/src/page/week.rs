//! The day on which the player's week begins. Firefox's `Intl` does not provide it, so this module
//! has CLDR's lists.

use js_sys::Intl::Locale;

use crate::dom::window;

/// The regions whose week does not begin on Monday, by its first day, from 0 for Monday.
const FIRST_DAYS: [(u32, &str); 3] = [
    (4, "MV"),
    (5, "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY"),
    (
        6,
        "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO \
         MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
    ),
];

/// The first day of the player's week, counted from 0 for Monday.
pub(crate) fn first_day() -> u32 {
    let region = region().unwrap_or_default();
    let has_region = |regions: &str| regions.split(' ').any(|it| it == region);
    FIRST_DAYS.iter().find(|(_, regions)| has_region(regions)).map_or(0, |&(day, _)| day)
}

/// The browser's first language tells where the player lives, even if the page speaks another.
fn region() -> Option<String> {
    let tag = window().navigator().languages().get(0).as_string()?;
    Locale::new(&tag).ok()?.maximize().region().map(String::from)
}
