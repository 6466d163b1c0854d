//! Days of the Gregorian calendar, written `YYYY-MM-DD`.

use std::fmt;

pub const DAY_MILLISECONDS: u64 = 86_400_000;

/// Counts from 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

/// Counts from January of the year 0.
fn month_length(month: u32) -> u32 {
    let year = month / 12;
    let leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    [31, 28 + u32::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month as usize % 12]
}

const FIRST_MONTH: u32 = 1970 * 12;

impl Day {
    /// Reads exactly what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let number = |from, to| text.get(from..to)?.parse::<u32>().ok();
        let month = (number(0, 4)? * 12 + number(5, 7)?).checked_sub(1)?;
        let before: u32 = (FIRST_MONTH..month).map(month_length).sum();
        Some(Self((before + number(8, 10)?).checked_sub(1)?)).filter(|day| day.to_string() == text)
    }

    /// Its month, and how many of that month's days come before it.
    fn split(self) -> (u32, u32) {
        let (mut month, mut days) = (FIRST_MONTH, self.0);
        while days >= month_length(month) {
            days -= month_length(month);
            month += 1;
        }
        (month, days)
    }

    /// The first day of its month, and that of the next.
    pub fn month(self) -> [Self; 2] {
        let (month, days) = self.split();
        [Self(self.0 - days), Self(self.0 - days + month_length(month))]
    }

    pub fn back(self, days: u32) -> Self {
        Self(self.0.saturating_sub(days))
    }

    /// Monday is 0.
    pub fn weekday(self) -> u32 {
        (self.0 + 3) % 7
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (month, days) = self.split();
        write!(f, "{}-{:02}-{:02}", month / 12, month % 12 + 1, days + 1)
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
        bad.split(' ').for_each(|text| assert_eq!(Day::parse(text), None, "{text}"));
    }

    #[test]
    fn a_day_knows_its_month_and_weekday() {
        let day = Day::parse("2028-02-11").unwrap();
        assert_eq!(day.month().map(|it| it.to_string()), ["2028-02-01", "2028-03-01"]);
        assert_eq!(day.weekday(), 4);
    }
}
