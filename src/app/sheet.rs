//! A set of puzzles, numbered and laid out on pages. The page and the command both print these.

use serde::{Deserialize, Serialize};

use super::difficulty::Difficulty;
use super::jobs::Job;
use super::route::sheet_link::{Deal, Plan};
use crate::engine::examples::search;
use crate::engine::generate::Generator;
use crate::engine::logic::{Grid, Level, SolvePath};
use crate::engine::solve::{Effort, Puzzle, PuzzleError};
use crate::rules::{Board, RuleKind, Sudoku};

/// A worksheet on a technique tries this many new puzzles before it takes a stored example.
const FRESH_TRIES: usize = 60;

/// A graded set rises through at most this many levels.
const GRADED_LEVELS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetPuzzle {
    /// Counts from 1.
    pub number: usize,
    pub clues: Sudoku,
    /// The solution and the level, or why the clues are no puzzle.
    pub answer: Result<(Board, Option<Level>), PuzzleError>,
}

/// One side of paper.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetPage {
    /// How many boards it has room for.
    places: usize,
    pub is_answers: bool,
    pub items: Vec<SheetPuzzle>,
}

impl SheetPuzzle {
    /// Solves and rates the clues. Each of the two searches gets the effort.
    pub fn solve(number: usize, clues: Sudoku, effort: Effort, go_on: &dyn Fn() -> bool) -> Self {
        let answer = Puzzle::prove(clues.clone(), effort, go_on).map(|puzzle| {
            let path = SolvePath::search(Grid::new(&puzzle), None, effort, go_on);
            (*puzzle.solution(), path.level(puzzle.variant()))
        });
        Self { number, clues, answer }
    }

    #[cfg(test)]
    #[cfg(not(target_arch = "wasm32"))]
    pub fn new(number: usize, clues: impl Into<Sudoku>) -> Self {
        Self::solve(number, clues.into(), Effort::DEFAULT, &|| true)
    }
}

/// Prepares one puzzle of a set.
#[derive(Serialize, Deserialize)]
pub struct SheetPuzzleJob {
    /// Counts from 0.
    pub index: usize,
    pub source: SheetSource,
}

#[derive(Serialize, Deserialize)]
pub enum SheetSource {
    Dealt(Deal),
    Own(Sudoku),
}

impl Job for SheetPuzzleJob {
    /// It is `None` if the set's seed gives no puzzle.
    type Answer = Option<SheetPuzzle>;

    fn run(&self, go_on: &dyn Fn() -> bool) -> Option<SheetPuzzle> {
        let clues = match &self.source {
            SheetSource::Own(clues) => clues.clone(),
            SheetSource::Dealt(deal) => {
                let puzzle =
                    attempts(*deal, self.index).take_while(|_| go_on()).flatten().next()?;
                puzzle.sudoku().clone()
            }
        };
        Some(SheetPuzzle::solve(self.index + 1, clues, Effort::DEFAULT, go_on))
    }
}

impl SheetPage {
    /// The class of the box that holds its boards.
    pub fn class(&self) -> &'static str {
        match self.places {
            1 => "plates",
            2 => "plates two",
            4 => "plates four",
            _ => "plates six",
        }
    }

    /// The digits that this page shows for one of its items.
    pub fn digits(&self, item: &SheetPuzzle) -> Board {
        match item.answer {
            Ok((solution, _)) if self.is_answers => solution,
            _ => *item.clues.board(),
        }
    }
}

/// The attempts at one puzzle of a set. Each has its own seed, so a larger set starts with the smaller one.
pub fn attempts(deal: Deal, index: usize) -> Box<dyn Iterator<Item = Option<Puzzle>>> {
    let kind = deal.kind;
    let seed = (deal.seed as u64) << 16 | index as u64;
    let generator = |level: Level| Generator::new(kind, level.within(kind), seed);
    match deal.plan {
        Plan::Level(level) => Box::new(generator(level)),
        Plan::Graded => {
            let level_count = Level::reached_by(kind).len().min(GRADED_LEVELS);
            Box::new(generator(Level::ALL[index * level_count / deal.count]))
        }
        Plan::Gentle => Box::new(Difficulty::Gentle.generator(kind, seed).into_iter().flatten()),
        Plan::Technique(technique) => {
            Box::new(search::attempts(generator(Level::Expert), kind, technique, None, FRESH_TRIES))
        }
    }
}

/// The numbers of the puzzles that are the same as an earlier one.
pub fn repeated(items: &[SheetPuzzle]) -> Vec<usize> {
    let mut numbers = Vec::new();
    for (index, item) in items.iter().enumerate() {
        if items[..index].iter().any(|earlier| earlier.clues == item.clues) {
            numbers.push(item.number);
        }
    }
    numbers
}

/// Answers are only read, so they can be small. But sums and the like are far smaller than digits,
/// so answers that have them go four to a page, or two where the puzzles are that large.
fn answers_per_page(items: &[SheetPuzzle], per_page: usize) -> usize {
    use RuleKind::{Cage, Candidates, LittleKiller, Quadruple};
    let mut rules = items.iter().flat_map(|item| item.clues.variant().rules());
    let has_small_print =
        rules.any(|rule| matches!(rule.kind(), Cage | Candidates | LittleKiller | Quadruple));
    if has_small_print { per_page.clamp(2, 4) } else { 6 }
}

/// The puzzles' pages, and then those of the answers, which never share a page with a puzzle.
pub fn paginate(items: &[SheetPuzzle], per_page: usize, answers: bool) -> Vec<SheetPage> {
    let mut pages = Vec::new();
    for chunk in items.chunks(per_page.max(1)) {
        pages.push(SheetPage { places: per_page, is_answers: false, items: chunk.to_vec() });
    }
    if answers {
        let places = answers_per_page(items, per_page);
        let solved: Vec<_> = items.iter().filter(|item| item.answer.is_ok()).cloned().collect();
        for chunk in solved.chunks(places) {
            pages.push(SheetPage { places, is_answers: true, items: chunk.to_vec() });
        }
    }
    pages
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;
    use crate::app::route::Route;
    use crate::rules::Shape;
    use crate::testing::board;

    #[test]
    fn answers_follow_on_their_own_pages_and_leave_out_flawed_puzzles() {
        let sound = board("347865145123723.866845127123468");
        let clues = |number| if number == 2 { Board::empty(Shape::Classic) } else { sound };
        let items: Vec<_> = (1..=9).map(|number| SheetPuzzle::new(number, clues(number))).collect();
        let sheet_pages = paginate(&items, 4, true);
        let numbers =
            |page: &SheetPage| page.items.iter().map(|item| item.number).collect::<Vec<_>>();
        let expected: [&[usize]; 5] =
            [&[1, 2, 3, 4], &[5, 6, 7, 8], &[9], &[1, 3, 4, 5, 6, 7], &[8, 9]];
        assert_eq!(sheet_pages.iter().map(numbers).collect::<Vec<_>>(), expected);
        assert_eq!(sheet_pages[2].digits(&items[0]), sound);
        assert_eq!(sheet_pages[3].digits(&items[0]), board("3478651451237237866845127123468"));
        assert_eq!(paginate(&items, 4, false), sheet_pages[..3]);
        assert_eq!(paginate(&items[1..2], 1, true).len(), 1);
    }

    #[test]
    fn answers_with_sums_get_more_room() {
        let killer = crate::testing::sudoku("0034001221434321_cage.0102.3");
        let items: Vec<_> =
            (1..=6).map(|number| SheetPuzzle::new(number, killer.clone())).collect();
        let places = |per_page| paginate(&items, per_page, true).pop().unwrap().places;
        assert_eq!([1, 2, 4, 6].map(places), [2, 2, 4, 4]);
    }

    /// Teachers keep these links, with the answers to what they have handed out.
    #[test]
    fn a_link_keeps_its_puzzles() {
        #[rustfmt::skip]
        let last_puzzles = [
            ("honeycomb-easy-2-7", "8...5..46..8..7.61.2.5.44..273."),
            ("honeycomb-easy-1-123456789", "4.8..1....657..4322.57.43..1..."),
            ("honeycomb-medium-2-7", "..3....7..2.....4..1..585.....4"),
            ("honeycomb-hard-2-7", ".74..2......4.6......4.1.85..7."),
            ("honeycomb-expert-2-7", "3..675.....27..........73.841.."),
            ("honeycomb-master-2-7", "..7...1.....4..1..15...3.7.86.."),
            ("classic-easy-2-7", "5..8..9.2..69.57..71....5.33..7.........2.........6..19.2....36..76.34..6.3..4..5"),
            ("classic-medium-2-7", ".....7...7.3.4...9...6..487..5..38..87..9..31..18..7..159..4...3...2.5.8...5....."),
            ("classic-hard-2-7", ".5.3891.4.....2........7.565......2..9.1.3.4..4......876.2........8.....8.4675.3."),
            ("classic-expert-2-7", ".915...4.....3...8...1..296.23...9......9......5...36.872..5...5...1.....1...765."),
            ("classic-master-2-7", "6..4...5..5...7..2..2.1....9..8.17......3......86.5..1....5.2..4..9...6..9...6..7"),
        ];
        for (link, last) in last_puzzles {
            let deal = Route::parse(&format!("#/print/{link}/4")).sheet().unwrap().deal().unwrap();
            let puzzle = attempts(deal, deal.count - 1).flatten().next().unwrap();
            assert_eq!(puzzle.clues().to_string(), last, "{link}");
        }
    }

    #[test]
    fn every_plan_can_be_dealt_and_a_graded_set_rises() {
        let level = |kind, plan, index| {
            let puzzle =
                attempts(Deal { kind, plan, count: 3, seed: 1 }, index).flatten().next().unwrap();
            SheetPuzzle::new(1, puzzle.sudoku()).answer.unwrap().1.unwrap()
        };
        for kind in crate::rules::Kind::ALL {
            assert_eq!(level(kind, Plan::Gentle, 0), Level::Easy, "{}", kind.name());
        }
        let classic = Shape::Classic.into();
        assert_eq!([0, 1, 2].map(|index| level(classic, Plan::Graded, index)), Level::ALL[..3]);
        assert!(
            level(classic, Plan::Technique(crate::engine::logic::Technique::Jellyfish), 0)
                >= Level::Expert
        );
    }

    #[test]
    fn a_puzzle_that_comes_again_is_named() {
        let lines = ["5........17.....2.2......4.86.6", "347865145123723.866845127123468"];
        let items: Vec<_> = (1..)
            .zip([0, 1, 0])
            .map(|(number, at)| SheetPuzzle::new(number, board(lines[at])))
            .collect();
        assert_eq!(repeated(&items), [3]);
    }

    #[test]
    fn a_deal_gives_different_puzzles_labelled_with_its_level() {
        for (kind, level) in crate::testing::kinds_and_levels() {
            let deal = Deal { kind, plan: Plan::Level(level), count: 2, seed: 7 };
            let [first, second] = [0, 1]
                .map(|index| attempts(deal, index).flatten().next().unwrap().sudoku().clone());
            assert_ne!(first, second);
            assert_eq!(SheetPuzzle::new(1, first).answer.unwrap().1, Some(level));
        }
    }
}
