//! Days of the Gregorian calendar, written `YYYY-MM-DD`.

use std::fmt;

use jiff::SignedDuration;
use jiff::civil::Date;

use serde::{Deserialize, Serialize};

pub const DAY_MILLISECONDS: u64 = 86_400_000;

/// Counts from 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

const EPOCH: Date = Date::constant(1970, 1, 1);

impl Day {
    /// Reads exactly what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-');
        let year = parts.next()?.parse().ok()?;
        let month = parts.next()?.parse().ok()?;
        let day_of_month = parts.next()?.parse().ok()?;
        let date = Date::new(year, month, day_of_month).ok()?;
        let day = Self(u32::try_from(date.duration_since(EPOCH).as_hours() / 24).ok()?);
        if day.to_string() == text { Some(day) } else { None }
    }

    fn date(self) -> Date {
        EPOCH.saturating_add(SignedDuration::from_hours(i64::from(self.0) * 24))
    }

    /// The first day of its month, and that of the next.
    pub fn month(self) -> [Self; 2] {
        let date = self.date();
        let first = self.back(date.day() as u32 - 1);
        [first, Self(first.0.saturating_add(date.days_in_month() as u32))]
    }

    pub fn back(self, days: u32) -> Self {
        Self(self.0.saturating_sub(days))
    }

    /// Monday is 0.
    pub fn weekday(self) -> u32 {
        self.date().weekday().to_monday_zero_offset() as u32
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = self.date();
        write!(f, "{}-{:02}-{:02}", date.year(), date.month(), date.day())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_strictly() {
        let read = ["1970-01-01", "2000-02-29", "2026-12-25"].map(Day::parse);
        assert_eq!(read, [0, 11_016, 20_812].map(|count| Some(Day(count))));
        let bad = "2100-02-29 2026-13-01 2026-00-10 2026-04-31 2026-1-1 1969-12-31 0000-00-00 \
                   2026/12/25 2026-12-250 2026-+1-01 ۲۰۲۶-12-25 ";
        for text in bad.split(' ') {
            assert_eq!(Day::parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_day_knows_its_month_and_weekday() {
        let day = Day::parse("2028-02-11").unwrap();
        assert_eq!(day.month().map(|first| first.to_string()), ["2028-02-01", "2028-03-01"]);
        assert_eq!(day.weekday(), 4);
    }
}
