//! Statements that are true or false, and clauses over them.

/// A variable, or its negation. The lowest bit is set in a negation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Literal(u32);

impl Literal {
    /// Variable 0, which every formula makes true.
    pub const TRUE: Self = Self(0);
    pub const FALSE: Self = Self(1);

    #[inline(always)]
    pub fn of(variable: usize) -> Self {
        Self(variable as u32 * 2)
    }

    #[inline(always)]
    pub fn variable(self) -> usize {
        self.index() / 2
    }

    /// Its place in a table that has both literals of each variable.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl std::ops::Not for Literal {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Clauses that must all hold. A clause holds if one of its literals is true.
pub struct Formula {
    variables: usize,
    /// The literals of all clauses, one clause after another.
    literals: Vec<Literal>,
    /// Where each clause ends in `literals`.
    ends: Vec<usize>,
}

impl Formula {
    /// It starts with so many variables, of which the first is [`Literal::TRUE`].
    pub fn new(variables: usize) -> Self {
        Self { variables, literals: vec![Literal::TRUE], ends: vec![1] }
    }

    pub fn new_variable(&mut self) -> Literal {
        self.variables += 1;
        Literal::of(self.variables - 1)
    }

    pub fn variables(&self) -> usize {
        self.variables
    }

    /// The length of all clauses together.
    pub fn size(&self) -> usize {
        self.literals.len()
    }

    pub fn add(&mut self, clause: &[Literal]) {
        if !clause.contains(&Literal::TRUE) {
            self.literals.extend_from_slice(clause);
            self.ends.push(self.literals.len());
        }
    }

    /// If `condition` is true, so is one of the `options`.
    pub fn implies_any(&mut self, condition: Literal, mut options: Vec<Literal>) {
        options.push(!condition);
        self.add(&options);
    }

    pub fn clauses(&self) -> impl Iterator<Item = &[Literal]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.literals[start..end])
    }
}
