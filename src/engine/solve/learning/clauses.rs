//! The clauses of a search, and what they make of a partial assignment.
//!
//! A clause forces nothing while two of its literals are not false. So each *watches* its first two,
//! and is looked at only when one of those becomes false.

use std::ops::Range;

use super::assignment::{Antecedent, Assignment};
use super::formula::Literal;

/// A learnt clause that spans no more levels than this is never forgotten.
const LASTING_SPAN: usize = 2;

#[derive(Clone)]
pub struct Clauses {
    /// For each literal, those that it shares a clause of two with.
    partners: Vec<Vec<Literal>>,
    /// For each literal, the longer clauses that watch it.
    watches: Vec<Vec<Watch>>,
    long: Vec<Clause>,
    /// The literals of all longer clauses, one clause after another.
    literals: Vec<Literal>,
    /// How many times a clause has been looked at.
    pub steps: u64,
}

#[derive(Clone)]
struct Clause {
    literals: Range<usize>,
    /// How many levels its literals were set at when it was learnt, or 0 if it was given. Clauses
    /// that span few are the most useful.
    span: usize,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// One of its literals. While that is true, the clause need not be read.
    blocker: Literal,
}

/// A dead end: a false literal, with the reason why it must be true.
pub struct BrokenClause(pub Literal, pub Antecedent);

impl Clauses {
    pub fn new(variables: usize) -> Self {
        Self {
            partners: vec![Vec::new(); 2 * variables],
            watches: vec![Vec::new(); 2 * variables],
            long: Vec::new(),
            literals: Vec::new(),
            steps: 0,
        }
    }

    /// Returns the reason that it gives for its first literal, once the others are false.
    pub fn add(&mut self, literals: &[Literal], span: usize) -> Antecedent {
        match *literals {
            [] | [_] => Antecedent::None,
            [first, second] => {
                self.partners[first.index()].push(second);
                self.partners[second.index()].push(first);
                Antecedent::Pair(second)
            }
            [first, second, ..] => {
                let clause = self.long.len() as u32;
                let start = self.literals.len();
                self.literals.extend_from_slice(literals);
                self.long.push(Clause { literals: start..self.literals.len(), span });
                self.watches[first.index()].push(Watch { clause, blocker: second });
                self.watches[second.index()].push(Watch { clause, blocker: first });
                Antecedent::Clause(clause)
            }
        }
    }

    /// The false literals that the reason rests on.
    #[inline(always)]
    pub fn causes<'a>(&'a self, reason: &'a Antecedent) -> &'a [Literal] {
        match reason {
            Antecedent::None => &[],
            Antecedent::Pair(other) => std::slice::from_ref(other),
            Antecedent::Clause(index) => {
                &self.literals[self.long[*index as usize].literals.clone()][1..]
            }
        }
    }

    /// Sets every literal that is the last one left to a clause.
    pub fn propagate(&mut self, assignment: &mut Assignment) -> Result<(), BrokenClause> {
        while let Some(literal) = assignment.next_to_follow() {
            let false_literal = !literal;
            let partners = &self.partners[false_literal.index()];
            self.steps += 2 + partners.len() as u64 / 4;
            for &partner in partners {
                force(assignment, partner, Antecedent::Pair(false_literal))?;
            }
            let mut watches = std::mem::take(&mut self.watches[false_literal.index()]);
            let outcome = self.visit(&mut watches, false_literal, assignment);
            self.watches[false_literal.index()] = watches;
            outcome?;
        }
        Ok(())
    }

    /// Moves each watch of a false literal on to another literal, or forces the clause's last one.
    #[inline(always)]
    fn visit(
        &mut self,
        watches: &mut Vec<Watch>,
        false_literal: Literal,
        assignment: &mut Assignment,
    ) -> Result<(), BrokenClause> {
        self.steps += watches.len() as u64 / 2;
        let mut next = 0;
        while let Some(watch) = watches.get_mut(next) {
            if assignment.is_true(watch.blocker) {
                next += 1;
                continue;
            }
            let clause = &mut self.literals[self.long[watch.clause as usize].literals.clone()];
            if clause[0] == false_literal {
                clause.swap(0, 1);
            }
            watch.blocker = clause[0];
            self.steps += 1;
            if assignment.is_true(clause[0]) {
                next += 1;
                continue;
            }
            let mut spare = 2;
            while spare < clause.len() && assignment.is_false(clause[spare]) {
                spare += 1;
            }
            self.steps += spare as u64 / 8;
            if spare < clause.len() {
                clause.swap(1, spare);
                self.watches[clause[1].index()].push(watches.swap_remove(next));
            } else {
                force(assignment, clause[0], Antecedent::Clause(watch.clause))?;
                next += 1;
            }
        }
        Ok(())
    }

    /// Forgets the worse half of the learnt clauses. The others get new indices, so no guess may stand.
    pub fn forget_half(&mut self) {
        let mut spans: Vec<_> = self.long.iter().map(|clause| clause.span).collect();
        spans.retain(|&span| span > LASTING_SPAN);
        spans.sort_unstable();
        let Some(&median) = spans.get(spans.len() / 2) else { return };
        // Of the clauses with the median span, the oldest go.
        let mut ties_to_drop = spans.partition_point(|&span| span <= median) - spans.len() / 2;

        let literals = std::mem::take(&mut self.literals);
        self.steps += self.long.len() as u64;
        for watches in &mut self.watches {
            watches.clear();
        }
        for clause in std::mem::take(&mut self.long) {
            if clause.span == median && ties_to_drop > 0 {
                ties_to_drop -= 1;
            } else if clause.span <= median {
                self.add(&literals[clause.literals], clause.span);
            }
        }
    }
}

#[inline(always)]
fn force(
    assignment: &mut Assignment,
    literal: Literal,
    reason: Antecedent,
) -> Result<(), BrokenClause> {
    if assignment.is_false(literal) {
        return Err(BrokenClause(literal, reason));
    }
    if !assignment.is_true(literal) {
        assignment.set(literal, reason);
    }
    Ok(())
}
