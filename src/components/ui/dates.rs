//! Calendar days, for people and for date fields.

use js_sys::{Date, JSON};
use twoeyes_locale::t;
use twoeyes_progress::Day;

fn midnight(day: Day) -> Date {
    Date::new(&(day.utc_ms() as f64).into())
}

/// `parts` are options of `Intl.DateTimeFormat`.
fn written(day: Day, parts: &str) -> String {
    let options = JSON::parse(&format!(r#"{{"timeZone":"UTC",{parts}}}"#)).unwrap_or_default();
    midnight(day)
        .to_locale_date_string(t!("ui-date-locale"), &options)
        .into()
}

/// "Jan".
pub fn month(day: Day) -> String {
    written(day, r#""month":"short""#)
}

/// "8 Jan 2027".
pub fn date(day: Day) -> String {
    written(day, r#""day":"numeric","month":"short","year":"numeric""#)
}

/// "Fri 8 Jan 2027".
pub fn spoken(day: Day) -> String {
    let weekday = written(day, r#""weekday":"short""#);
    t!("ui-weekday-and-date", weekday, date = date(day))
}

/// "2027-01-08".
pub fn field_value(day: Day) -> String {
    let moment = String::from(midnight(day).to_iso_string());
    moment.split('T').next().unwrap_or("").to_owned()
}

pub fn from_field(value: &str) -> Option<Day> {
    let days = Date::parse(value) / Day(1).utc_ms() as f64;
    (0.0..=u16::MAX.into())
        .contains(&days)
        .then_some(Day(days as u16))
}
