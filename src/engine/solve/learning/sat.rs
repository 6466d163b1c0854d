//! Satisfies a formula by conflict-driven clause learning.
//!
//! Each dead end is traced back to a clause that prevents it and its like. Guesses go to the
//! variables of recent dead ends, and the search often starts over with what it has learnt.

use super::assignment::{Antecedent, Assignment};
use super::clauses::{BrokenClause, Clauses};
use super::formula::{Formula, Literal};

/// Each dead end counts so much more than the one before it.
const GROWTH: f64 = 1.03;
/// Activities are scaled down by this before they can overflow.
const HIGHEST_ACTIVITY: f64 = 1e100;
const CONFLICTS_PER_RESTART: u64 = 100;
/// Learnt clauses are halved after so many restarts, and then after one more each time.
const FIRST_RESTARTS_PER_HALVING: u64 = 10;

pub enum Satisfiability {
    Satisfied,
    Unsatisfiable,
}

#[derive(Clone)]
pub struct SatSolver {
    clauses: Clauses,
    assignment: Assignment,
    /// Only the variables below this are guessed, and always to be true.
    guessable: usize,
    is_unsatisfiable: bool,
    /// By variable: its part in dead ends, with recent ones counting most.
    activity: Vec<f64>,
    /// What the next dead end adds to an activity.
    bump: f64,
    /// By variable: whether the dead end that is being traced rests on it.
    is_involved: Vec<bool>,
    conflicts_since_restart: u64,
    restarts_since_halving: u64,
    halvings: u64,
}

impl SatSolver {
    /// The values of the first `guessable` variables must force those of all others.
    pub fn new(formula: &Formula, guessable: usize) -> Self {
        let variables = formula.variables();
        let mut solver = Self {
            clauses: Clauses::new(variables),
            assignment: Assignment::new(variables),
            guessable,
            is_unsatisfiable: false,
            activity: vec![0.0; variables],
            bump: 1.0,
            is_involved: vec![false; variables],
            conflicts_since_restart: 0,
            restarts_since_halving: 0,
            halvings: 0,
        };
        for clause in formula.clauses() {
            solver.add_clause(clause);
        }
        solver
    }

    /// The work done so far.
    pub fn steps(&self) -> u64 {
        self.clauses.steps
    }

    pub fn is_true(&self, literal: Literal) -> bool {
        self.assignment.is_true(literal)
    }

    /// Takes back every guess, and adds a clause that names no literal twice.
    pub fn add_clause(&mut self, clause: &[Literal]) {
        self.assignment.go_back_to(0);
        self.clauses.steps += clause.len() as u64;
        if clause.iter().any(|&literal| self.is_true(literal)) {
            return;
        }
        let mut open = clause.to_vec();
        open.retain(|&literal| self.assignment.is_open(literal));
        match open[..] {
            [] => self.is_unsatisfiable = true,
            [only] => self.assignment.set(only, Antecedent::None),
            _ => {
                self.clauses.add(&open, 0);
            }
        }
    }

    /// `None` if it has done `pause_at` steps in all, and has more to do.
    pub fn run(&mut self, pause_at: u64) -> Option<Satisfiability> {
        while !self.is_unsatisfiable {
            if self.steps() >= pause_at {
                return None;
            }
            match self.clauses.propagate(&mut self.assignment) {
                Err(_) if self.assignment.level() == 0 => self.is_unsatisfiable = true,
                Err(conflict) => self.learn(conflict),
                Ok(()) if self.conflicts_since_restart >= CONFLICTS_PER_RESTART => self.restart(),
                Ok(()) => match self.most_active_variable() {
                    Some(variable) => self.assignment.guess(Literal::of(variable)),
                    None => return Some(Satisfiability::Satisfied),
                },
            }
        }
        Some(Satisfiability::Unsatisfiable)
    }

    /// Of the open variables. A puzzle has so few that a scan costs about as much as a heap would.
    fn most_active_variable(&mut self) -> Option<usize> {
        self.clauses.steps += self.guessable as u64 / 8;
        let mut best = None;
        let mut highest = -1.0;
        for (variable, &activity) in self.activity[..self.guessable].iter().enumerate() {
            if activity > highest && self.assignment.is_open(Literal::of(variable)) {
                best = Some(variable);
                highest = activity;
            }
        }
        best
    }

    fn restart(&mut self) {
        self.assignment.go_back_to(0);
        self.conflicts_since_restart = 0;
        self.restarts_since_halving += 1;
        if self.restarts_since_halving >= FIRST_RESTARTS_PER_HALVING + self.halvings {
            self.clauses.forget_half();
            self.restarts_since_halving = 0;
            self.halvings += 1;
        }
    }

    /// Adds a clause that prevents the dead end, and goes back to where that forces a literal.
    fn learn(&mut self, conflict: BrokenClause) {
        let (culprit, earlier) = self.trace(conflict);
        let mut clause = vec![!culprit];
        let mut levels = vec![self.assignment.level()];
        let mut back_to = 0;
        for &literal in &earlier {
            if self.follows_from_involved(literal) {
                continue;
            }
            clause.push(literal);
            let level = self.assignment.level_of(literal);
            if !levels.contains(&level) {
                levels.push(level);
            }
            // The second watch must be on the literal that will be taken back first.
            if level > back_to {
                back_to = level;
                let last = clause.len() - 1;
                clause.swap(1, last);
            }
        }
        self.is_involved.fill(false);
        self.clauses.steps += 4 * earlier.len() as u64;
        self.assignment.go_back_to(back_to);
        let reason = self.clauses.add(&clause, levels.len());
        self.assignment.set(!culprit, reason);
        self.conflicts_since_restart += 1;
        self.age_activities();
    }

    /// Replaces the dead end's literals by their causes, until just one was set since the last guess.
    /// Returns that true literal, and the false ones of earlier levels.
    fn trace(&mut self, BrokenClause(literal, reason): BrokenClause) -> (Literal, Vec<Literal>) {
        let mut earlier = Vec::new();
        let mut untraced = self.involve(Antecedent::Pair(literal), &mut earlier);
        untraced += self.involve(reason, &mut earlier);
        let mut position = self.assignment.trail().len();
        loop {
            position -= 1;
            let latest = self.assignment.trail()[position];
            if self.is_involved[latest.variable()] {
                untraced -= 1;
                if untraced == 0 {
                    return (latest, earlier);
                }
                untraced += self.involve(self.assignment.reason_for(latest), &mut earlier);
            }
        }
    }

    /// Marks the reason's causes as involved. Those of earlier levels go into `earlier`, and the
    /// others are counted.
    fn involve(&mut self, reason: Antecedent, earlier: &mut Vec<Literal>) -> usize {
        let mut recent = 0;
        let causes = self.clauses.causes(&reason);
        for &cause in causes {
            let level = self.assignment.level_of(cause);
            if level == 0 || self.is_involved[cause.variable()] {
                continue;
            }
            self.is_involved[cause.variable()] = true;
            self.activity[cause.variable()] += self.bump;
            if level == self.assignment.level() {
                recent += 1;
            } else {
                earlier.push(cause);
            }
        }
        self.clauses.steps += 2 + causes.len() as u64 / 2;
        recent
    }

    /// Whether the learnt clause says as much without this literal.
    fn follows_from_involved(&self, literal: Literal) -> bool {
        let reason = self.assignment.reason_for(literal);
        let is_known = |&cause: &Literal| {
            self.is_involved[cause.variable()] || self.assignment.level_of(cause) == 0
        };
        reason != Antecedent::None && self.clauses.causes(&reason).iter().all(is_known)
    }

    fn age_activities(&mut self) {
        self.bump *= GROWTH;
        if self.bump > HIGHEST_ACTIVITY {
            self.bump /= HIGHEST_ACTIVITY;
            for activity in &mut self.activity {
                *activity /= HIGHEST_ACTIVITY;
            }
        }
    }
}
