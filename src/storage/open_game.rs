//! A game in progress that is saved as it goes, and kept in step with other tabs.

use super::{Library, Storage};
use crate::app::day::Day;
use crate::app::game::{Game, Move};
use crate::app::route::GameId;
use crate::app::session::{Intent, Session};
use crate::engine::solve::Puzzle;
use crate::formats::snapshot::Snapshot;
use crate::rules::Shape;

/// Both clocks, in milliseconds.
#[derive(Clone, Copy, Default)]
pub struct Now {
    /// Since 1970. People set this one.
    pub date: u64,
    pub stopwatch: u64,
}

#[derive(Clone)]
pub struct OpenGame {
    id: GameId,
    session: Session,
    played: u64,
    /// The text that this page last read or wrote. While storage has it, there is nothing to read.
    seen: Option<String>,
}

impl OpenGame {
    /// The saved game with this id, or else a new one.
    pub fn open(library: &mut Library<impl Storage>, id: GameId, puzzle: Puzzle, now: Now) -> Self {
        let id = library.follow(id);
        let game = library.load(id).map_or_else(|| Game::new(puzzle), |(game, _)| game);
        Self::begin(library, id, game, now)
    }

    /// A daily puzzle's game. One that came by its clues' link becomes the daily.
    pub fn daily(library: &mut Library<impl Storage>, day: Day, puzzle: Puzzle, now: Now) -> Self {
        let saved = library.daily(puzzle.clues().shape(), day).map(|(id, _)| id);
        let mut id = library.follow(saved.unwrap_or(GameId::first(*puzzle.clues())));
        let mut game = loop {
            match library.load(id) {
                Some((game, _)) if game.practice => id = id.next(),
                found => break found.map_or_else(|| Game::new(puzzle), |(game, _)| game),
            }
        };
        game.daily = Some(day);
        Self::begin(library, id, game, now)
    }

    /// The game last played on this board.
    pub fn resume(library: &mut Library<impl Storage>, shape: Shape, now: Now) -> Option<Self> {
        let mut ids =
            library.recent().into_iter().map(|(id, _)| id).filter(|id| id.clues.shape() == shape);
        let (id, puzzle) = ids.find_map(|id| Some((id, *library.load(id)?.0.puzzle())))?;
        Some(Self::open(library, id, puzzle, now))
    }

    /// Someone's position, as a game of its own. Opening it again returns to that game.
    pub fn receive(
        library: &mut Library<impl Storage>,
        puzzle: Puzzle,
        snapshot: Snapshot,
        now: Now,
    ) -> Self {
        let (mut game, first) = (Game::new(puzzle).afresh(), GameId::first(*puzzle.clues()));
        game.play(Move::Load(snapshot));
        let mut same =
            library.recent().into_iter().map(|(id, _)| id).filter(|id| id.clues == first.clues);
        let earlier = same
            .find(|&id| library.load(id).is_some_and(|(it, _)| it.practice && it.continues(&game)));
        match earlier {
            Some(id) => Self::open(library, id, puzzle, now),
            // The first id stays free for the receiver's own go at the puzzle.
            None => Self::begin(library, library.free_id(first.next()), game, now),
        }
    }

    /// The same puzzle as a new game, beside this one.
    pub fn afresh(&self, library: &mut Library<impl Storage>, now: Now) -> Self {
        Self::begin(library, library.free_id(self.id), self.session.game().afresh(), now)
    }

    fn begin(library: &mut Library<impl Storage>, id: GameId, game: Game, now: Now) -> Self {
        library.drop_surplus(id);
        let mut open_game =
            Self { id, session: Session::new(game), played: library.stamp(now.date), seen: None };
        open_game.save(library);
        open_game
    }

    /// Keeps the tools that the player had in hand in an earlier game.
    pub fn after(self, earlier: &Self) -> Self {
        Self { session: earlier.session.followed_by(self.session.game().clone()), ..self }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Applies the intent to the latest state of the game, and saves what it changed.
    pub fn apply(&mut self, library: &mut Library<impl Storage>, intent: Intent, now: Now) {
        let saved = self.act(library, now, &|session| session.apply(intent, now.stopwatch));
        if !saved && matches!(intent, Intent::Tick | Intent::Pause | Intent::Visible(false)) {
            self.save(library);
        }
    }

    /// As [`Self::apply`], for any change. Returns whether there was a move or a hint to save.
    pub fn act(
        &mut self,
        library: &mut Library<impl Storage>,
        now: Now,
        change: &dyn Fn(&mut Session),
    ) -> bool {
        self.catch_up(library);
        let before = self.session.game().clone();
        change(&mut self.session);
        let game = self.session.game();
        let changed = game.history() != before.history() || game.score.hints != before.score.hints;
        if changed {
            self.played = library.stamp(now.date);
            self.save(library);
        }
        changed
    }

    /// Takes in what another tab has saved. It writes nothing, or the tabs would answer each other.
    /// Returns whether there was anything.
    pub fn catch_up(&mut self, library: &mut Library<impl Storage>) -> bool {
        let left = self.id;
        self.id = library.follow(left);
        let text = library.text(self.id);
        if text == self.seen {
            return left != self.id;
        }
        self.seen = text;
        if let Some((game, played)) = library.load(self.id) {
            self.played = played;
            library.stamp(played);
            self.session.adopt(game);
        }
        true
    }

    fn save(&mut self, library: &mut Library<impl Storage>) {
        library.save(self.id, self.session.game(), self.played);
        self.seen = library.text(self.id);
    }
}
