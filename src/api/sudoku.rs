//! A puzzle with any rules, for Rust callers.

use std::fmt;
use std::str::FromStr;

use super::hint_path::HintPath;
use super::parse::only_puzzle_within_limit;
use super::{Analysis, BuildError, Hint, ParseError};
use crate::engine::generate::Generator;
use crate::engine::logic::{Grid, Level, RouteLimit, SolvePath};
use crate::engine::solve::{Budget, Effort, Puzzle, PuzzleError, count_solutions};
use crate::rules::{self, Board, Kind, Rule, Setup, Shape};
use crate::words::Language;

/// Clues on a [`Shape`], under any [`Rule`]s. It may have any number of solutions.
///
/// It prints as its line, which is the same for every description of one puzzle. Two are equal if
/// their lines are.
///
/// ```
/// use honeycomb_sudoku::Sudoku;
///
/// let killer: Sudoku = ".2..3.1..1.44..._cage.0304.7".parse()?;
/// assert_eq!(killer.solve()?.to_string(), "1243341221344321");
/// assert_eq!(killer.rules().len(), 1);
/// assert_eq!(killer.to_string(), ".2..3.1..1.44..._cage.0304.7");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Sudoku {
    inner: rules::Sudoku,
    effort: Effort,
}

impl Sudoku {
    /// Builds a puzzle. `clues` has a digit for each cell in reading order, or 0 for a blank.
    ///
    /// # Errors
    ///
    /// The clues or a rule do not fit the shape. Clues that break a rule are no error: such a
    /// puzzle has no solution.
    ///
    /// # Examples
    ///
    /// ```
    /// use honeycomb_sudoku::{BuildError, Rule, Shape, Sudoku};
    ///
    /// let cage = Rule::Cage { cells: vec![3, 4], sum: Some(7) };
    /// let sudoku = Sudoku::new(Shape::Square4, &[0; 16], [cage])?;
    /// assert_eq!(sudoku.to_string(), "................_cage.0304.7");
    ///
    /// let error = Sudoku::new(Shape::Square4, &[0; 16], [Rule::Odd { cell: 17 }]).unwrap_err();
    /// assert_eq!(error, BuildError::OffBoard { rule: "odd", cell: 17 });
    /// # Ok::<(), BuildError>(())
    /// ```
    pub fn new(
        shape: Shape,
        clues: &[u8],
        rules: impl IntoIterator<Item = Rule>,
    ) -> Result<Self, BuildError> {
        let setup = Setup { shape, rules: rules.into_iter().collect(), clues: clues.to_vec() };
        setup.check().map(Self::wrap).map_err(|error| BuildError::new(error, shape))
    }

    /// The puzzle that `sudoku generate` makes from this seed, on every platform.
    ///
    /// `None` means that the level is not among the kind's [`levels`](Kind::levels), or that 9,000
    /// attempts all missed it, which no seed is known to cause.
    ///
    /// ```
    /// use honeycomb_sudoku::{Kind, Level, Sudoku};
    ///
    /// let thermo = Sudoku::generate(Kind::Thermo, Level::Medium, 7).unwrap();
    /// assert_eq!(thermo.kind(), Some(Kind::Thermo));
    /// assert_eq!(thermo.rate()?.level, Some(Level::Medium));
    /// assert_eq!(Sudoku::generate(Kind::FourByFour, Level::Hard, 7), None);
    /// # Ok::<(), honeycomb_sudoku::PuzzleError>(())
    /// ```
    pub fn generate(kind: Kind, level: Level, seed: u64) -> Option<Self> {
        let puzzle = Generator::new(kind, level, seed).flatten().next()?;
        Some(Self::wrap(puzzle.sudoku().clone()))
    }

    /// Sets how much work each search may do before it gives up, as `--effort` does. It is 10 at
    /// first, and a unit takes up to about a second.
    #[must_use]
    pub fn with_effort(self, effort: u32) -> Self {
        Self { effort: Effort(effort), ..self }
    }

    /// The layout of its board.
    pub fn shape(&self) -> Shape {
        self.inner.shape()
    }

    /// Its clues, without its rules.
    pub fn clues(&self) -> Board {
        *self.inner.board()
    }

    /// The rules that it adds to its shape: each once, in a fixed order.
    pub fn rules(&self) -> &[Rule] {
        self.inner.variant().rules()
    }

    /// `None` if its mix of rules has no name.
    pub fn kind(&self) -> Option<Kind> {
        Kind::of(self.inner.variant())
    }

    /// The board with its blanks filled.
    ///
    /// # Errors
    ///
    /// There is no way to fill them, there are several, or the search gave up.
    pub fn solve(&self) -> Result<Board, PuzzleError> {
        self.prove().map(|puzzle| *puzzle.solution())
    }

    /// Counts the ways to fill the blanks, and stops at `limit`.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::GaveUp`], if that takes more than its [effort](Self::with_effort).
    ///
    /// # Examples
    ///
    /// ```
    /// use honeycomb_sudoku::{PuzzleError, Rule, Shape, Sudoku};
    ///
    /// let small = Sudoku::new(Shape::Square4, &[0; 16], [Rule::Odd { cell: 1 }])?;
    /// assert_eq!(small.count_solutions(1000), Ok(144));
    /// assert_eq!(small.count_solutions(2), Ok(2));
    ///
    /// let large = Sudoku::new(Shape::Classic, &[0; 81], [])?.with_effort(0);
    /// assert_eq!(large.count_solutions(usize::MAX), Err(PuzzleError::GaveUp));
    /// # Ok::<(), honeycomb_sudoku::BuildError>(())
    /// ```
    pub fn count_solutions(&self, limit: usize) -> Result<usize, PuzzleError> {
        if limit == 0 {
            return Ok(0);
        }
        let tables = self.inner.tables();
        let mut budget = Budget::new(self.effort.steps(), &|| true);
        match count_solutions(tables, self.inner.board(), limit, &mut budget) {
            Ok(solutions) => Ok(solutions.count),
            Err(_) => Err(PuzzleError::GaveUp),
        }
    }

    /// Solves as a person does, and rates the puzzle by its hardest step.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve). If only the search for a step gives up, the analysis
    /// [says so](Analysis::gave_up).
    pub fn rate(&self) -> Result<Analysis, PuzzleError> {
        let start = Grid::new(&self.prove()?);
        let path = SolvePath::search(start.clone(), None, self.effort, &|| true);
        Ok(Analysis::new(start, &path))
    }

    /// The hints, all or the first `limit`. They follow one route after another: the eliminations
    /// that a digit needs, and then that digit. [`explain_cell`](crate::explain_cell) heads for one cell.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    ///
    /// # Examples
    ///
    /// ```
    /// use honeycomb_sudoku::{Language, Sudoku};
    ///
    /// let killer: Sudoku = ".2..3.1..1.44..._cage.0304.7".parse()?;
    /// let hints = killer.explain(Language::English, Some(1))?;
    /// assert_eq!(hints[0].step, killer.rate()?.steps[0]);
    /// println!("{}", hints[0].lines.join(" "));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(
        &self,
        language: Language,
        limit: Option<usize>,
    ) -> Result<Vec<Hint>, PuzzleError> {
        let start = Grid::new(&self.prove()?);
        let limit = RouteLimit { steps: limit, cell: None };
        Ok(Hint::along(&HintPath::search(start, limit, self.effort, &|| true), language))
    }

    fn wrap(inner: rules::Sudoku) -> Self {
        Self { inner, effort: Effort::DEFAULT }
    }

    fn prove(&self) -> Result<Puzzle, PuzzleError> {
        prove(&self.inner, self.effort, &|| true)
    }
}

/// The sudoku with its solution, if the search shows that it has just one.
pub fn prove(
    sudoku: &rules::Sudoku,
    effort: Effort,
    go_on: &dyn Fn() -> bool,
) -> Result<Puzzle, PuzzleError> {
    if sudoku.variant().is_bare() {
        return Puzzle::new(sudoku);
    }
    Puzzle::prove(sudoku.clone(), effort, go_on)
}

impl Kind {
    /// The levels at which it can be dealt, from the easiest up.
    pub fn levels(self) -> &'static [Level] {
        Level::reached_by(self)
    }
}

impl FromStr for Sudoku {
    type Err = ParseError;

    /// Reads one puzzle with its rules, in any form that `sudoku convert` reads as text and at most
    /// 64 KiB. Of a position with candidates, this keeps the clues.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self::wrap(only_puzzle_within_limit(text)?.sudoku))
    }
}

impl From<Board> for Sudoku {
    fn from(board: Board) -> Self {
        Self::wrap(board.into())
    }
}

impl PartialEq for Sudoku {
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner
    }
}

impl Eq for Sudoku {}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.inner, f)
    }
}

impl fmt::Debug for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sudoku({self})")
    }
}
