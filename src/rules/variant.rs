//! A layout with its rules, checked and compiled.

use std::fmt;
use std::sync::Arc;

use super::{GroupKind, Rule, RuleFault, RuleKind, Shape, Tables};

/// Well above what setters use. It bounds the work that one line of text can ask for.
pub const MAX_RULES: usize = 500;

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
    Rule(RuleKind, RuleFault, Shape),
}

impl Variant {
    pub fn new(shape: Shape, mut rules: Vec<Rule>) -> Result<Self, SetupError> {
        if rules.len() > MAX_RULES {
            return Err(SetupError::TooManyRules);
        }
        rules.iter_mut().for_each(Rule::normalize);
        rules.sort_unstable();
        rules.dedup();
        drop_needless(shape, &mut rules);
        if rules.is_empty() {
            return Ok(shape.into());
        }
        let has_boxes =
            !rules.iter().any(|it| matches!(it.kind, RuleKind::Region | RuleKind::NoBoxes));
        let mut tables = Tables::new(shape.cell_count(), shape.digits().len());
        for &group in shape.groups().iter().filter(|it| has_boxes || it.kind != GroupKind::Box) {
            tables.add_numbered(group);
        }
        for rule in &rules {
            let compiled = rule.compile(shape, &rules, &mut tables);
            compiled.map_err(|fault| SetupError::Rule(rule.kind, fault, shape))?;
        }
        Ok(Self { shape, added: Some(Arc::new(Added { rules, tables })) })
    }

    /// Whether it adds no rule to its layout.
    pub fn is_bare(&self) -> bool {
        self.added.is_none()
    }

    /// The kinds of its rules, each once.
    pub fn rule_kinds(&self) -> Vec<RuleKind> {
        let mut kinds = Vec::from_iter(self.rules().iter().map(|rule| rule.kind));
        kinds.dedup();
        kinds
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

/// Leaves out what the layout says anyway, so that one puzzle has one description.
fn drop_needless(shape: Shape, rules: &mut Vec<Rule>) {
    let regions = Vec::from_iter(rules.iter().filter(|it| it.kind == RuleKind::Region));
    let usual = |kind| shape.groups().iter().filter(move |it| it.kind == kind).map(|it| it.cells);
    let are = |kind| {
        shape.side().is_some()
            && !regions.is_empty()
            && regions
                .iter()
                .cloned()
                .cloned()
                .eq(usual(kind).map(|it| Rule::on(RuleKind::Region, it, [])))
    };
    let (are_boxes, are_rows, has_regions) =
        (are(GroupKind::Box), are(GroupKind::Row), !regions.is_empty());
    let lacks_boxes = shape.side().is_some() && usual(GroupKind::Box).next().is_none();
    let all_digits = Vec::from_iter(1..=shape.digits().len());
    rules.retain(|rule| match rule.kind {
        RuleKind::Region => !are_boxes && !are_rows,
        RuleKind::NoBoxes => !has_regions && !lacks_boxes,
        RuleKind::Candidates => rule.numbers != all_digits,
        _ => true,
    });
    if are_rows && !lacks_boxes {
        rules.insert(0, RuleKind::NoBoxes.into());
    }
}

impl From<Shape> for Variant {
    fn from(shape: Shape) -> Self {
        Self { shape, added: None }
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.rules(), other.rules());
        self.shape == other.shape && (std::ptr::eq(ours, theirs) || ours == theirs)
    }
}

impl Eq for Variant {}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Variant").field(&self.shape).field(&self.rules()).finish()
    }
}
