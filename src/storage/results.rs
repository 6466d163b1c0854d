//! The log of results, which outlives the games.
//!
//! A puzzle has one key, so a finish that is saved again, in any tab, is still logged once.

use super::{Library, Storage, format};
use crate::app::day::Day;
use crate::app::game::{Game, Score};
use crate::engine::logic::Level;
use crate::rules::{Board, Shape};

const RESULT_PREFIX: &str = "result:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub shape: Shape,
    pub level: Level,
    pub score: Score,
    /// In milliseconds since 1970.
    pub at: u64,
    pub daily: Option<Day>,
}

/// How a board's level has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub solved: usize,
    pub best: Score,
    /// In milliseconds, with hints or without.
    pub median: u64,
}

impl Finish {
    fn read(key: &str, text: &str) -> Option<Self> {
        let shape = Board::from_line(key.strip_prefix(RESULT_PREFIX)?)?.shape();
        let (level, rest) = text.split_once(' ')?;
        let (at, rest) = rest.split_once(' ')?;
        let (daily, score) = rest.split_once(' ')?;
        Some(Self {
            shape,
            level: Level::from_name(level)?,
            score: format::read_score(score)?,
            at: at.parse().ok()?,
            daily: if daily == "-" { None } else { Some(Day::parse(daily)?) },
        })
    }

    fn write(&self) -> String {
        let daily = self.daily.map_or("-".into(), |day| day.to_string());
        [self.level.name(), &self.at.to_string(), &daily, &format::write_score(self.score)]
            .join(" ")
    }
}

fn best_key(shape: Shape, level: Level) -> String {
    ["best", shape.name(), level.name()].join(":")
}

fn result_key(clues: &Board) -> String {
    format!("{RESULT_PREFIX}{clues}")
}

/// What a result's or a best time's key should hold once `offered` has met `known`: the better
/// score, with the first finish's date. `None` if `offered` is not a value for that key.
pub(super) fn merge(key: &str, known: Option<&str>, offered: &str) -> Option<String> {
    let known = known.unwrap_or_default();
    if let Some(new) = Finish::read(key, offered) {
        let old = Finish::read(key, known).unwrap_or(new);
        let (score, at) = (old.score.min(new.score), old.at.min(new.at));
        return Some(Finish { score, at, daily: old.daily.or(new.daily), ..old }.write());
    }
    let names = |shape| Level::ALL.iter().any(|&level| best_key(shape, level) == key);
    let new = format::read_score(offered).filter(|_| Shape::ALL.into_iter().any(names))?;
    Some(format::write_score(format::read_score(known).unwrap_or(new).min(new)))
}

impl<S: Storage> Library<S> {
    pub fn best(&self, shape: Shape, level: Level) -> Option<Score> {
        format::read_score(&self.buffer.get(&best_key(shape, level))?)
    }

    /// Every result, in no order.
    pub fn results(&mut self) -> Vec<Finish> {
        self.carry_over();
        let read = |key: &String| Finish::read(key, &self.buffer.get(key)?);
        self.buffer.keys().iter().filter_map(read).collect()
    }

    /// `None` if nothing is solved there.
    pub fn tally(&self, log: &[Finish], shape: Shape, level: Level) -> Option<Tally> {
        let (mut times, mut best) = (Vec::new(), None::<Score>);
        let mut count = |Score { milliseconds, .. }| {
            times.insert(times.partition_point(|&it| it < milliseconds), milliseconds);
        };
        for finish in log.iter().filter(|it| (it.shape, it.level) == (shape, level)) {
            count(finish.score);
            best = Some(best.unwrap_or(finish.score).min(finish.score));
        }
        // A best time from before the log may be all that is left of its game.
        if let Some(older) = self.best(shape, level).filter(|&it| best.is_none_or(|best| it < best))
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
            let (clues, level, score) = (game.puzzle().clues(), game.level(), game.score);
            let finish = Finish { shape: clues.shape(), level, score, at, daily: game.daily };
            self.offer(result_key(clues), &finish.write());
            self.offer(best_key(clues.shape(), level), &format::write_score(score));
        }
    }

    pub(super) fn offer(&mut self, key: String, value: &str) {
        let known = self.buffer.get(&key);
        match merge(&key, known.as_deref(), value) {
            Some(merged) if known.as_ref() != Some(&merged) => self.buffer.hold(key, merged),
            _ => {}
        }
    }

    /// Logs the games that a release without the log finished. Once for each page is enough.
    pub(super) fn carry_over(&mut self) {
        if std::mem::replace(&mut self.carried_over, true) {
            return;
        }
        for (id, summary) in self.recent() {
            if summary.solved
                && self.buffer.get(&result_key(&id.clues)).is_none()
                && let Some((game, played)) = self.load(id)
            {
                self.log(&game, played);
            }
        }
        self.flush_sparing_all();
    }
}
