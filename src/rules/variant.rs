//! A layout with its rules, checked and compiled.

use std::fmt;
use std::sync::Arc;

use super::{Rule, RuleFault, RuleKind, Shape, Tables};

/// Well above what setters use. It bounds the work that one line of text can ask for.
pub const MAX_RULES: usize = 256;

/// A puzzle less its clues. Clones share the tables, which go with the last of them.
#[derive(Clone)]
pub struct Variant {
    shape: Shape,
    /// `None` without rules, so that the usual boards cost no allocation.
    added: Option<Arc<Added>>,
}

struct Added {
    rules: Vec<Rule>,
    tables: Tables,
}

/// Why a description is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// There are so many clues and blanks, which is not one for each cell.
    CellCount(usize),
    /// The clue in this cell, which counts from 1, is higher than the board's digits.
    HighClue {
        cell: usize,
        highest: usize,
    },
    TooManyRules,
    Rule(RuleKind, RuleFault),
}

impl Variant {
    pub fn new(shape: Shape, mut rules: Vec<Rule>) -> Result<Self, SetupError> {
        if rules.is_empty() {
            return Ok(shape.into());
        }
        if rules.len() > MAX_RULES {
            return Err(SetupError::TooManyRules);
        }
        rules.iter_mut().for_each(Rule::normalize);
        rules.sort_unstable();
        rules.dedup();
        let mut tables = shape.tables().clone();
        for rule in &rules {
            rule.compile(shape, &mut tables).map_err(|it| SetupError::Rule(rule.kind(), it))?;
        }
        Ok(Self { shape, added: Some(Arc::new(Added { rules, tables })) })
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Each rule once, in an order that does not depend on the description's.
    pub fn rules(&self) -> &[Rule] {
        self.added.as_ref().map_or(&[], |added| &added.rules)
    }

    #[inline(always)]
    pub fn tables(&self) -> &Tables {
        match &self.added {
            Some(added) => &added.tables,
            None => self.shape.tables(),
        }
    }
}

impl From<Shape> for Variant {
    fn from(shape: Shape) -> Self {
        Self { shape, added: None }
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        (self.shape, self.rules()) == (other.shape, other.rules())
    }
}

impl Eq for Variant {}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Variant").field(&self.shape).field(&self.rules()).finish()
    }
}
