//! Games from elsewhere, matched up with those that are here.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::backup::Gain;
use super::game_format;
use super::games::{GAME_PREFIX, Listing, clues_in};
use super::saved_data::SavedData;
use crate::app::game::Game;

/// A game as it is stored.
pub(super) struct StoredGame {
    pub key: Arc<str>,
    pub text: Arc<str>,
}

struct ReplayedGame {
    stored: StoredGame,
    game: Game,
    played: u64,
}

/// The ways in which two games can be states of one, from the closest.
const MATCHES: [fn(&ReplayedGame, &ReplayedGame) -> bool; 4] = [
    |ours, theirs| ours.stored.key == theirs.stored.key && has_same_moves(ours, theirs),
    has_same_moves,
    |ours, theirs| ours.stored.key == theirs.stored.key && is_on_same_path(ours, theirs),
    is_on_same_path,
];

fn has_same_moves(ours: &ReplayedGame, theirs: &ReplayedGame) -> bool {
    covers(&ours.game, &theirs.game) && covers(&theirs.game, &ours.game)
}

fn is_on_same_path(ours: &ReplayedGame, theirs: &ReplayedGame) -> bool {
    covers(&ours.game, &theirs.game) || covers(&theirs.game, &ours.game)
}

/// Whether `game` can stand for `other`, with not even an undone move lost.
fn covers(game: &Game, other: &Game) -> bool {
    let (moves, done) = game.history();
    let (other_moves, other_done) = other.history();
    game.practice == other.practice
        && game.puzzle() == other.puzzle()
        && moves.starts_with(other_moves)
        && (moves.len() > other_moves.len() || done >= other_done)
}

/// Two states of one game as one: the further moves, and all the time and hints that they took.
fn joined(here: &Game, offered: &Game) -> Game {
    let (further, other) = if covers(here, offered) { (here, offered) } else { (offered, here) };
    let mut game = further.clone();
    if !game.is_solved() {
        game.score.hints = game.score.hints.max(other.score.hints);
        game.score.milliseconds = game.score.milliseconds.max(other.score.milliseconds);
    }
    if other.timeline().timed_count() > game.timeline().timed_count()
        && other.history() == game.history()
    {
        game.restore_timeline(other.timeline().events().to_vec());
    }
    game.daily = game.daily.or(other.daily);
    game
}

fn by_puzzle(games: impl IntoIterator<Item = StoredGame>) -> BTreeMap<String, Vec<StoredGame>> {
    let mut puzzles: BTreeMap<String, Vec<StoredGame>> = BTreeMap::new();
    for game in games {
        puzzles.entry(clues_in(&game.key).into()).or_default().push(game);
    }
    puzzles
}

/// The games that can be replayed, and the others.
fn replay_all(games: Vec<StoredGame>) -> (Vec<ReplayedGame>, Vec<StoredGame>) {
    let mut replayed = Vec::new();
    let mut others = Vec::new();
    for stored in games {
        match game_format::read(&stored.text) {
            Some((game, played)) => replayed.push(ReplayedGame { stored, game, played }),
            None => others.push(stored),
        }
    }
    (replayed, others)
}

impl SavedData {
    /// Each offered game updates at most one that is here, or else is added. Replaying is slow,
    /// so it is done only where both sides have different games of one puzzle.
    pub(super) fn hold_games(&mut self, offered: Vec<StoredGame>, now: u64, gain: &mut Gain) {
        let entries = self.buffer.entries(GAME_PREFIX);
        let mut here = by_puzzle(entries.into_iter().map(|(key, text)| StoredGame { key, text }));
        for (clues, all_theirs) in by_puzzle(offered) {
            let mut ours = here.remove(&clues).unwrap_or_default();
            let mut theirs = Vec::new();
            for game in all_theirs {
                match ours.iter().position(|our_game| our_game.text == game.text) {
                    Some(index) => {
                        ours.remove(index);
                    }
                    None => theirs.push(game),
                }
            }
            if !ours.is_empty() && !theirs.is_empty() {
                theirs = self.hold_updates(ours, theirs, now, gain);
            }
            for game in theirs {
                self.hold_new_game(&game, now, gain);
            }
        }
    }

    /// Returns those of `theirs` that are no state of any of `ours`.
    fn hold_updates(
        &mut self,
        ours: Vec<StoredGame>,
        theirs: Vec<StoredGame>,
        now: u64,
        gain: &mut Gain,
    ) -> Vec<StoredGame> {
        let (mut ours, _) = replay_all(ours);
        let (mut unmatched, mut new_games) = replay_all(theirs);
        for is_match in MATCHES {
            for offered in std::mem::take(&mut unmatched) {
                let Some(index) = ours.iter().position(|here| is_match(here, &offered)) else {
                    unmatched.push(offered);
                    continue;
                };
                let here = ours.swap_remove(index);
                let game = joined(&here.game, &offered.game);
                if game != here.game {
                    gain.updated += 1;
                    let played = here.played.max(offered.played.min(now));
                    self.buffer.hold(&here.stored.key, game_format::write(&game, played));
                }
            }
        }
        new_games.extend(unmatched.into_iter().map(|offered| offered.stored));
        new_games
    }

    fn hold_new_game(&mut self, game: &StoredGame, now: u64, gain: &mut Gain) {
        let Listing::Game(listed) = Listing::of(&game.key, &game.text) else {
            gain.newer += 1;
            self.hold_beside(&game.key, &game.text);
            return;
        };
        gain.games += 1;
        // A time from a clock that is ahead would keep the game at the top of every list.
        if listed.summary.played > now
            && let Some(text) = game_format::with_played(&game.text, now)
        {
            self.hold_beside(&game.key, &text);
        } else {
            self.hold_beside(&game.key, &game.text);
        }
    }
}
