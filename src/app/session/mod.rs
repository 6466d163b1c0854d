//! A game in progress: the game, and all that surrounds it on screen. It takes [`Intent`]s and
//! knows nothing of storage, so its caller decides whether it is saved.

mod clock;
mod intent;
mod keys;
mod notice;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod rule_tests;
mod selection;
mod shown_hint;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod view;

pub use intent::{Aids, Intent, Tool};
pub use keys::Key;
pub use notice::{Notice, Review};
pub use selection::{Select, Selection};
pub use shown_hint::{ShownHint, Stage};

use super::day::Day;
use super::explanation::Explanation;
use super::game::{BoardState, Game, Hint, HintSearch, MarkKind, Move, Score};
use crate::engine::logic::Level;
use crate::formats::about::About;
use crate::formats::snapshot::Colour;
use crate::rules::{Cell, CellSet, Digit, Repeat, Sudoku};
use clock::Clock;

/// So much of the search for a hint is done before the player is asked to wait.
const PIECES_AT_ONCE: usize = 6;

#[derive(Clone)]
pub struct Session {
    game: Game,
    clock: Clock,
    aids: Aids,
    selection: Selection,
    tool: Tool,
    /// While digits come first: the chosen one, if any.
    brush: Option<Option<Digit>>,
    hint: Option<ShownHint>,
    /// A hint that was asked for, and is slow to find.
    hint_search: Option<HintSearch>,
    /// A step of the way through with its index, shown in place of the game.
    preview: Option<(usize, Explanation)>,
    /// The board at the last Check. Its mistakes stay marked until they change.
    checked: Option<Review>,
    notice: Option<Notice>,
}

impl Session {
    /// The clock waits for [`Intent::Visible`].
    pub fn new(game: Game) -> Self {
        Self {
            game,
            clock: Clock::default(),
            aids: Aids::default(),
            selection: Selection::default(),
            tool: Tool::Digit,
            brush: None,
            hint: None,
            hint_search: None,
            preview: None,
            checked: None,
            notice: None,
        }
    }

    /// Goes on to another game with the same tools in hand, or back to this one with its hint too.
    pub fn followed_by(&self, game: Game) -> Self {
        let is_same = game.state() == self.game.state();
        let (hint, preview) =
            if is_same { (self.hint.clone(), self.preview.clone()) } else { (None, None) };
        Self { hint, preview, tool: self.tool, brush: self.brush.map(|_| None), ..Self::new(game) }
    }

    /// Takes over a later state of the same game, as another tab saved it.
    pub fn adopt(&mut self, game: Game, now: u64) {
        let before = std::mem::replace(&mut self.game, game);
        let counted = self.game.score.milliseconds.saturating_sub(before.score.milliseconds);
        self.clock.skip(if before.is_timed() { counted } else { u64::MAX }, now);
        self.forget_what_is_outdated(before.state());
    }

    /// `now` is in milliseconds, on any clock that runs steadily.
    pub fn apply(&mut self, intent: Intent, now: u64) {
        self.game.add_time(self.clock.lap(now));
        match intent {
            Intent::Visible(visible) => self.clock.visible = visible,
            Intent::Aids(aids) => self.aids = aids,
            Intent::Pause => self.game.paused = !self.game.paused && !self.game.is_solved(),
            Intent::Tick => {}
            Intent::Think => self.think(),
            _ if self.game.paused => {}
            Intent::StepLines(lines) => {
                let explanation = self
                    .preview
                    .as_mut()
                    .map(|(_, explanation)| explanation)
                    .or(self.hint.as_mut().and_then(|it| it.explanation.as_mut()));
                explanation.into_iter().for_each(|explanation| explanation.go(lines));
            }
            // The game is out of sight, so this brings it back and changes nothing in it.
            _ if self.preview.is_some() => self.preview = None,
            Intent::Select(change) => self.selection.change(change, self.shape()),
            Intent::Tap(cell) => self.tap(cell),
            Intent::Key(digit) => self.press_key(digit),
            Intent::Write(digit, None) if self.brush.is_some() => self.brush = Some(Some(digit)),
            Intent::Write(digit, tool) => self.write(digit, tool.unwrap_or(self.tool)),
            Intent::Set(cell, digit) => self.set(cell, digit),
            Intent::Erase => self.play_on_selection(Move::Erase),
            Intent::Tool(tool) => {
                self.tool = if self.tool == tool { Tool::Digit } else { tool };
                self.notice = Some(Notice::Tool(self.tool));
            }
            Intent::DigitFirst => {
                self.brush = self.brush.is_none().then_some(None);
                self.notice = Some(Notice::DigitFirst(self.brush.is_some()));
            }
            Intent::Gather => {
                self.selection.gathering = !self.selection.gathering;
                self.notice = Some(Notice::Gathering(self.selection.gathering));
            }
            Intent::FillMarks => self.play_and_say(Move::FillMarks, Notice::FilledMarks),
            Intent::Restart => self.play_and_say(Move::Restart, Notice::Restarted),
            Intent::Undo => self.undo(),
            Intent::Redo => self.redo(),
            Intent::Check => self.check(),
            Intent::Hint => self.advance_hint(),
            Intent::Dismiss => {
                (self.hint, self.hint_search) = (None, None);
                self.selection.shrink();
            }
        }
    }

    /// Makes the game that day's, if it is a game of these clues.
    pub fn mark_daily(&mut self, clues: &Sudoku, day: Day) {
        if self.game.puzzle().sudoku() == clues && self.game.is_ranked() {
            self.game.daily = Some(day);
        }
    }

    pub fn set_score(&mut self, score: Score) {
        self.game.score = score;
    }

    /// Takes the level that the whole way through these clues has shown.
    pub fn rate(&mut self, clues: &Sudoku, level: Level) {
        if self.game.puzzle().sudoku() == clues {
            self.game.level.get_or_insert(level);
        }
    }

    /// Takes a setter's words, if a link brought any.
    pub fn describe(&mut self, about: &About) {
        if !about.is_empty() {
            self.game.about = about.clone();
        }
    }

    /// Counts a look at the list of steps as a hint, unless the game is over.
    pub fn count_help(&mut self) {
        self.game.score.hints =
            self.game.score.hints.saturating_add((!self.game.is_solved()).into());
    }

    /// Shows a step of the way through. Before the finish, that is a hint.
    pub fn preview(&mut self, index: usize, explanation: Explanation) {
        if !self.game.is_solved() {
            self.game.count_hint(&Hint::Step(explanation.step.clone()));
        }
        (self.hint, self.preview, self.game.paused) = (None, Some((index, explanation)), false);
    }

    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        let before = self.game.state().clone();
        change(&mut self.game);
        self.forget_what_is_outdated(&before);
    }

    fn forget_what_is_outdated(&mut self, before: &BoardState) {
        if before != self.game.state() {
            (self.notice, self.hint_search) = (None, None);
            self.hint.take_if(|shown| !shown.hint.outlives(before, &self.game));
        }
    }

    fn play(&mut self, action: Move) {
        self.change(|game| game.play(action));
    }

    fn play_and_say(&mut self, action: Move, notice: Notice) {
        self.play(action);
        self.notice = (!self.game.is_solved()).then_some(notice);
    }

    fn play_on_selection(&mut self, action: impl FnOnce(CellSet) -> Move) {
        let (cells, before) = (self.selection.cells(), self.game.state().clone());
        if cells.is_empty() {
            return self.notice = Some(Notice::NothingChosen);
        }
        self.play(action(cells));
        let on_clues = cells.is_subset(self.game.puzzle().clues().filled());
        let made = self.repeats().into_iter().filter(|repeat| repeat.cells.meets(cells));
        let made: Vec<Repeat> = made.collect();
        let broken = self.breaches().into_iter().find(|breach| breach.cells.meets(cells));
        if on_clues && before == *self.game.state() && !self.game.is_solved() {
            self.notice = Some(Notice::Clue);
        } else if before.board != self.game.state().board && !made.is_empty() {
            self.notice = Some(Notice::Repeats(made));
        } else if let Some(breach) = broken.filter(|_| before.board != self.game.state().board) {
            self.notice = Some(Notice::Breaks(breach.rule));
        } else if before.board != self.game.state().board && self.wrong().meets(cells) {
            self.notice = Some(Notice::Mistake);
        }
    }

    fn write(&mut self, digit: Digit, tool: Tool) {
        let candidates =
            if self.keeps_filled() { MarkKind::FilledCandidates } else { MarkKind::Candidates };
        match (tool, Colour::of(digit)) {
            (Tool::Digit, _) => self.play_on_selection(|cells| Move::Place(cells, digit)),
            (Tool::Candidate, _) => {
                self.play_on_selection(|cells| Move::Mark(candidates, cells, digit))
            }
            (Tool::Corner, _) => {
                self.play_on_selection(|cells| Move::Mark(MarkKind::Corner, cells, digit))
            }
            (Tool::Colour, Some(colour)) => {
                self.play_on_selection(|cells| Move::Paint(cells, colour))
            }
            (Tool::Colour, None) => {}
        }
    }

    fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        if digit != self.game.state().board.get(cell) {
            let chosen = std::mem::replace(&mut self.selection, Selection::of(cell));
            match digit {
                Some(digit) => self.write(digit, self.tool),
                None => self.play_on_selection(Move::Erase),
            }
            self.selection = chosen;
        }
    }

    fn press_key(&mut self, digit: Digit) {
        match self.brush {
            Some(chosen) => self.brush = Some((chosen != Some(digit)).then_some(digit)),
            None => self.write(digit, self.tool),
        }
    }

    /// With a digit chosen first, a tap writes it, and a second tap takes it away.
    fn tap(&mut self, cell: Cell) {
        let Some(Some(digit)) = self.brush else { return };
        self.selection = Selection::of(cell);
        if self.tool == Tool::Digit && self.game.state().board.get(cell) == Some(digit) {
            self.play_on_selection(Move::Erase);
        } else {
            self.write(digit, self.tool);
        }
    }

    fn undo(&mut self) {
        let (moves, done) = self.game.history();
        let undone = moves[..done].last().cloned();
        self.change(Game::undo);
        self.notice = undone.map(Notice::Undone);
    }

    fn redo(&mut self) {
        let (moves, done) = self.game.history();
        let redone = moves.get(done).cloned();
        self.change(Game::redo);
        self.notice = redone.filter(|_| !self.game.is_solved()).map(Notice::Redone);
    }

    fn check(&mut self) {
        if !self.game.is_solved() {
            let review = Review::of(&self.game);
            (self.hint, self.checked, self.notice) =
                (None, Some(review), Some(Notice::Checked(review)));
        }
    }

    fn think(&mut self) {
        if let Some(hint) = self.hint_search.as_mut().and_then(|search| search.advance(&self.game))
        {
            self.game.count_hint(&hint);
            self.hint = self.hint_search.take().map(|search| ShownHint::new(hint, search.grid));
        }
    }

    /// Goes one stage further: where to look, then why, then the move.
    fn advance_hint(&mut self) {
        self.notice = None;
        match self.hint.take() {
            // A second press gives up the search.
            None if self.hint_search.take().is_some() || self.game.is_solved() => {}
            None => {
                self.hint_search = Some(HintSearch::new(&self.game));
                (0..PIECES_AT_ONCE).for_each(|_| self.think());
            }
            Some(shown) if shown.stage() == Stage::Look => self.hint = Some(shown.explained()),
            Some(ShownHint { hint, .. }) => {
                self.play_and_say(hint.to_move(), Notice::Applied(hint))
            }
        }
    }
}
