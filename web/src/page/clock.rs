//! The local date and time, and random bits.

use gloo_timers::callback::Timeout;
use js_sys::Math;
use mulberry_app::{Moment, intent::PlayIntent};
use mulberry_engine::Date;
use wasm_bindgen::UnwrapThrowExt;

const MINUTE: u32 = 60_000;
/// How far ahead of UTC the first time zone is.
const LATEST_ZONE: u32 = 14 * 60 * MINUTE;

pub(crate) fn now() -> Moment {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month(), now.get_date());
    // Midnight is found from the next date, because daylight saving gives some days 23 or 25 hours.
    let midnight = js_sys::Date::new_with_year_month_day(year, month as i32, day as i32 + 1);
    let random = || (Math::random() * f64::from(u32::MAX)) as u64;
    let ahead = js_sys::Date::new(&(now.get_time() + f64::from(LATEST_ZONE)).into());
    let date = |year, month: u32, day| Date::new(year, month + 1, day).unwrap_throw();
    Moment {
        today: date(year, month, day),
        latest_date: date(ahead.get_utc_full_year(), ahead.get_utc_month(), ahead.get_utc_date()),
        minutes_left: ((midnight.get_time() - now.get_time()) as u32).div_ceil(MINUTE),
        utc_offset: -now.get_timezone_offset() as i32,
        uptime: uptime(),
        entropy: random() << 32 | random(),
    }
}

pub(crate) fn uptime() -> u64 {
    gloo_utils::window().performance().unwrap_throw().now() as u64
}

/// A hidden page is left asleep, so that no notice is spent unseen. It is woken when it shows.
pub(crate) fn wake() {
    if !gloo_utils::document().hidden() {
        crate::send(PlayIntent::Wake);
    }
}

/// Wakes the app at the start of every minute, so that it soon notices midnight or a change of
/// clock or time zone.
pub(crate) fn wake_every_minute() {
    let past = js_sys::Date::now() as u64 % u64::from(MINUTE);
    Timeout::new(MINUTE - past as u32, || {
        wake();
        wake_every_minute();
    })
    .forget();
}
