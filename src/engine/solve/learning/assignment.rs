//! Which literals are true so far, in which order they became so, and why.

use super::formula::Literal;

/// Why a literal is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Antecedent {
    /// It was guessed, or is given.
    None,
    /// The other literal of a clause of two is false.
    Pair(Literal),
    /// The other literals of the clause with this index are false.
    Clause(u32),
}

#[derive(Clone)]
pub struct Assignment {
    /// By literal.
    is_true: Vec<bool>,
    /// By variable: how many guesses stood when it was set.
    levels: Vec<usize>,
    reasons: Vec<Antecedent>,
    /// The true literals, in the order in which they were set.
    trail: Vec<Literal>,
    /// Where each guess is in the trail.
    guesses: Vec<usize>,
    /// How much of the trail has had its consequences drawn.
    followed: usize,
}

impl Assignment {
    pub fn new(variables: usize) -> Self {
        Self {
            is_true: vec![false; 2 * variables],
            levels: vec![0; variables],
            reasons: vec![Antecedent::None; variables],
            trail: Vec::new(),
            guesses: Vec::new(),
            followed: 0,
        }
    }

    #[inline(always)]
    pub fn is_true(&self, literal: Literal) -> bool {
        self.is_true[literal.index()]
    }

    #[inline(always)]
    pub fn is_false(&self, literal: Literal) -> bool {
        self.is_true(!literal)
    }

    #[inline(always)]
    pub fn is_open(&self, literal: Literal) -> bool {
        !self.is_true(literal) && !self.is_false(literal)
    }

    /// How many guesses stand.
    #[inline(always)]
    pub fn level(&self) -> usize {
        self.guesses.len()
    }

    #[inline(always)]
    pub fn level_of(&self, literal: Literal) -> usize {
        self.levels[literal.variable()]
    }

    #[inline(always)]
    pub fn reason_for(&self, literal: Literal) -> Antecedent {
        self.reasons[literal.variable()]
    }

    pub fn trail(&self) -> &[Literal] {
        &self.trail
    }

    #[inline(always)]
    pub fn set(&mut self, literal: Literal, reason: Antecedent) {
        self.is_true[literal.index()] = true;
        self.levels[literal.variable()] = self.level();
        self.reasons[literal.variable()] = reason;
        self.trail.push(literal);
    }

    pub fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.trail.len());
        self.set(literal, Antecedent::None);
    }

    /// The next true literal whose consequences are still to be drawn.
    #[inline(always)]
    pub fn next_to_follow(&mut self) -> Option<Literal> {
        let literal = *self.trail.get(self.followed)?;
        self.followed += 1;
        Some(literal)
    }

    /// Takes back all guesses but the first `level`, with what followed from them.
    pub fn go_back_to(&mut self, level: usize) {
        let Some(&kept) = self.guesses.get(level) else { return };
        for &literal in &self.trail[kept..] {
            self.is_true[literal.index()] = false;
        }
        self.trail.truncate(kept);
        self.guesses.truncate(level);
        self.followed = kept;
    }
}
