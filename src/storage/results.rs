//! The log of results, which outlives the games.
//!
//! A puzzle has one key, so a finish that is saved again, in any tab, is still logged once.

use super::game_format as format;
use super::saved_data::SavedData;
use crate::app::daily::Finish;
use crate::app::day::Day;
use crate::app::game::{Game, Score};
use crate::engine::logic::Level;
use crate::formats::line;
use crate::rules::{Kind, Sudoku};

pub(super) const RESULT_PREFIX: &str = "result:";
pub(super) const BEST_PREFIX: &str = "best:";

/// How a kind's level has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub solved: usize,
    pub best: Score,
    /// In milliseconds, with hints or without.
    pub median: u64,
}

impl Finish {
    fn read(key: &str, text: &str) -> Option<Self> {
        let kind = Kind::of(line::parse(key.strip_prefix(RESULT_PREFIX)?)?.variant());
        let (level, rest) = text.split_once(' ')?;
        let (at, rest) = rest.split_once(' ')?;
        let (daily, score) = rest.split_once(' ')?;
        Some(Self {
            kind,
            level: format::read_level(level)?,
            score: format::read_score(score)?,
            at: at.parse().ok()?,
            daily: if daily == "-" { None } else { Some(Day::parse(daily)?) },
        })
    }

    fn write(&self) -> String {
        let daily = self.daily.map_or("-".into(), |day| day.to_string());
        [
            format::write_level(self.level),
            &self.at.to_string(),
            &daily,
            &format::write_score(self.score),
        ]
        .join(" ")
    }
}

fn best_key(kind: Option<Kind>, level: Option<Level>) -> String {
    [BEST_PREFIX, kind.map_or("other", |kind| kind.name), ":", format::write_level(level)].concat()
}

fn result_key(clues: &Sudoku) -> String {
    format!("{RESULT_PREFIX}{clues}")
}

/// What a result's or a best time's key should hold once `offered` has met `known`: the better
/// score, with the first finish's date. `None` if `offered` is not a value for that key.
fn merge(key: &str, known: Option<&str>, offered: &str) -> Option<String> {
    let known = known.unwrap_or_default();
    if let Some(new) = Finish::read(key, offered) {
        let old = Finish::read(key, known).unwrap_or(new);
        let (score, at) = (old.score.min(new.score), old.at.min(new.at));
        return Some(Finish { score, at, daily: old.daily.or(new.daily), ..old }.write());
    }
    let (_, level) = key.strip_prefix(BEST_PREFIX)?.split_once(':')?;
    let new = format::read_level(level).and(format::read_score(offered))?;
    Some(format::write_score(format::read_score(known).unwrap_or(new).min(new)))
}

impl SavedData {
    pub fn best(&self, kind: Option<Kind>, level: Option<Level>) -> Option<Score> {
        format::read_score(&self.buffer.get(&best_key(kind, level))?)
    }

    /// Every result, in no order.
    pub fn results(&mut self) -> Vec<Finish> {
        self.carry_over();
        let read = |key: &String| Finish::read(key, &self.buffer.get(key)?);
        self.buffer.keys(RESULT_PREFIX).iter().filter_map(read).collect()
    }

    /// `None` if nothing is solved there.
    pub fn tally(&self, log: &[Finish], kind: Option<Kind>, level: Option<Level>) -> Option<Tally> {
        let (mut times, mut best) = (Vec::new(), None::<Score>);
        let mut count = |Score { milliseconds, .. }| {
            times.insert(times.partition_point(|&it| it < milliseconds), milliseconds);
        };
        for finish in log.iter().filter(|it| (it.kind, it.level) == (kind, level)) {
            count(finish.score);
            best = Some(best.unwrap_or(finish.score).min(finish.score));
        }
        // A best time from before the log may be all that is left of its game.
        if let Some(older) = self.best(kind, level).filter(|&it| best.is_none_or(|best| it < best))
        {
            count(older);
            best = Some(older);
        }
        let (best, solved) = (best?, times.len());
        Some(Tally { solved, best, median: times[(solved - 1) / 2].midpoint(times[solved / 2]) })
    }

    /// Holds the game's result, if it has one that counts.
    pub(super) fn log(&mut self, game: &Game, at: u64) {
        if game.is_solved() && game.is_ranked() {
            let (clues, level, score) = (game.puzzle().sudoku(), game.level(), game.score);
            let finish = Finish { kind: game.kind(), level, score, at, daily: game.daily };
            self.merge_result(&result_key(clues), &finish.write());
            self.merge_result(&best_key(game.kind(), level), &format::write_score(score));
        }
    }

    pub(super) fn merge_result(&mut self, key: &str, offered: &str) -> Option<bool> {
        let merged = merge(key, self.buffer.get(key).as_deref(), offered)?;
        Some(self.buffer.hold(key, merged))
    }

    /// The score with which a puzzle was solved.
    pub(super) fn result(&self, clues: &Sudoku) -> Option<Score> {
        let key = result_key(clues);
        Some(Finish::read(&key, &self.buffer.get(&key)?)?.score)
    }

    /// Logs the games that a release without the log finished. Once for each page is enough.
    pub(super) fn carry_over(&mut self) {
        if std::mem::replace(&mut self.carried_over, true) {
            return;
        }
        for (id, summary) in self.recent() {
            if summary.solved
                && self.result(&id.clues).is_none()
                && let Some((game, played)) = self.game(&id)
            {
                self.log(&game, played);
            }
        }
        self.flush();
    }
}
