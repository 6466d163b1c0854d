//! Alternating chains, shortest first. One search finds skyscrapers, kites, turbot fish, W-wings
//! and longer chains; a [`Pattern`] says which links it may use, and the result gets its name after.

use super::links::{self, Link};
use super::search::{Flow, GO_ON, PatternSearch};
use super::technique::PatternForm;
use super::{Detail, Grid, Step, Technique};
use crate::rules::{CellSet, DigitSet, GroupKind};

pub struct Pattern {
    links: Links,
    grouped: bool,
    /// The most strong links in a chain.
    longest: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Links {
    /// In groups only, and all on one digit.
    OneDigit,
    InCells,
    /// A cell, a group, and a cell with the same two candidates.
    WWing,
    Any,
}

/// Beyond this a chain is no help to a person.
const LONGEST: usize = 16;

pub const TURBOT: Pattern = Pattern { links: Links::OneDigit, grouped: false, longest: 2 };
pub const GROUPED_TURBOT: Pattern = Pattern { grouped: true, ..TURBOT };
pub const X_CHAIN: Pattern = Pattern { longest: LONGEST, ..TURBOT };
pub const GROUPED_X_CHAIN: Pattern = Pattern { grouped: true, ..X_CHAIN };
pub const W_WING: Pattern = Pattern { links: Links::WWing, grouped: false, longest: 3 };
pub const XY_CHAIN: Pattern = Pattern { links: Links::InCells, ..X_CHAIN };
pub const MIXED: Pattern = Pattern { links: Links::Any, ..X_CHAIN };
pub const GROUPED_MIXED: Pattern = Pattern { grouped: true, ..MIXED };

impl Pattern {
    /// Whether `link` may be strong link number `position` of a chain that opens with `first`.
    #[inline(always)]
    fn allows(&self, first: &Link, position: usize, link: &Link) -> bool {
        match (self.links, position) {
            (Links::WWing, 2) => link.group.is_some(),
            (Links::WWing, _) => {
                link.group.is_none() && (position == 1 || link.to.digit == first.from.digit)
            }
            _ => true,
        }
    }
}

/// Offers the easiest of the pattern's shortest chains or, to an exhaustive search, a shortest
/// chain from each strong link to each other.
pub fn find(search: &mut PatternSearch, pattern: &Pattern) -> Flow {
    let grid = search.grid;
    let mut links = Vec::new();
    if pattern.links != Links::OneDigit {
        links::in_cells(grid, &mut links);
    }
    if pattern.links != Links::InCells {
        links::in_groups(grid, pattern.grouped, &mut links);
    }
    let mut shortest = Shortest { step: None, length: pattern.longest };
    // The links come digit by digit, and the work grows with the square of those searched together.
    let together =
        |a: &Link, b: &Link| pattern.links != Links::OneDigit || a.to.digit == b.to.digit;
    for links in links.chunk_by(together) {
        among(links, search, pattern, &mut shortest)?;
    }
    match shortest.step {
        Some(step) => search.offer(step),
        None => GO_ON,
    }
}

/// The best chain so far, and the most strong links that a rival may have.
struct Shortest {
    step: Option<Step>,
    length: usize,
}

/// Searches for chains that are made of these links.
fn among(
    links: &[Link],
    search: &mut PatternSearch,
    pattern: &Pattern,
    shortest: &mut Shortest,
) -> Flow {
    let grid = search.grid;
    let ends: Vec<_> = links.iter().map(|link| link.to.excluded(grid)).collect();
    let followers: Vec<_> = ends.iter().map(|end| end.followers(links)).collect();
    // Breadth first, so each link is reached by a shortest chain from the start.
    let mut reached = Vec::with_capacity(links.len());
    let mut previous = vec![None; links.len()];
    for (start, first) in links.iter().enumerate() {
        if followers[start].is_empty() || !pattern.allows(first, 1, first) {
            continue;
        }
        let opening = first.from.excluded(grid);
        for index in reached.drain(..) {
            previous[index] = None;
        }
        previous[start] = Some(start);
        reached.push(start);
        let mut expanded = 0;
        let mut length = 1;
        while length < shortest.length && expanded < reached.len() {
            length += 1;
            let frontier = expanded..reached.len();
            expanded = reached.len();
            for index in frontier {
                let from = reached[index];
                for &next in &followers[from] {
                    if previous[next].is_some() || !pattern.allows(first, length, &links[next]) {
                        continue;
                    }
                    previous[next] = Some(from);
                    reached.push(next);
                    let eliminate = opening.shared_with(&ends[next], grid);
                    if eliminate.is_empty() || (pattern.links == Links::WWing && length != 3) {
                        continue;
                    }
                    let chain = trace(links, &previous, next);
                    let step = Step { eliminate, ..describe(grid, &chain, pattern) };
                    if !search.exhaustive {
                        if length < shortest.length {
                            *shortest = Shortest { step: None, length };
                        }
                        step.compete(&mut shortest.step);
                    } else if !has_detour(&chain) {
                        search.offer(step)?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// Whether the chain comes back to a claim that it has made, and so is a shorter one in disguise.
fn has_detour(chain: &[Link]) -> bool {
    chain.iter().enumerate().any(|(index, link)| {
        chain[..index].iter().any(|before| before.from == link.from || before.to == link.to)
    })
}

/// The chain that ends with link `last`. The first link is its own predecessor.
fn trace(links: &[Link], previous: &[Option<usize>], last: usize) -> Vec<Link> {
    let mut chain = vec![links[last]];
    let mut at = last;
    while let Some(before) = previous[at]
        && before != at
    {
        chain.push(links[before]);
        at = before;
    }
    chain.reverse();
    chain
}

fn describe(grid: &Grid, chain: &[Link], pattern: &Pattern) -> Step {
    let nodes: Vec<_> = chain.iter().flat_map(|link| [link.from, link.to]).collect();
    let cells = nodes.iter().fold(CellSet::EMPTY, |cells, node| cells | node.cells);
    let digits: DigitSet = nodes.iter().map(|node| node.digit).collect();
    let grouped = chain.iter().any(Link::is_grouped);
    // The Explainer adds a tenth each time a chain outgrows one of these lengths.
    let for_length = [2, 3, 4, 6, 8, 12].iter().filter(|&&length| chain.len() > length).count();
    let form = if grouped { PatternForm::Grouped } else { PatternForm::Plain };
    let technique = match (chain, pattern.links) {
        ([a, b], Links::OneDigit) => name_turbot(grid, a, b),
        (_, Links::OneDigit) => Technique::XChain,
        (_, Links::WWing) => Technique::WWing,
        _ if chain.iter().all(|link| link.group.is_none()) => Technique::XyChain,
        _ => Technique::AlternatingChain,
    };
    let rating = match (technique, chain.len()) {
        (Technique::XChain, 3) => technique.rating_in(form),
        (Technique::XChain, 4) => technique.rating_in(form).plus(4),
        // A longer X-chain is no pattern to the Explainer, only a chain like an XY-chain.
        (Technique::XChain | Technique::XyChain, _) => {
            Technique::XyChain.rating().plus(for_length.saturating_sub(1))
        }
        (Technique::AlternatingChain, _) => technique.rating_in(form).plus(for_length),
        _ => technique.rating(),
    };
    // Only a chain that runs through groups alone is found by looking at them.
    let groups: Option<_> = chain.iter().map(|link| link.group).collect();
    Step {
        groups: groups.unwrap_or_default(),
        ..Step::new(technique, rating, cells, digits, Detail::Chain(nodes))
    }
}

fn name_turbot(grid: &Grid, a: &Link, b: &Link) -> Technique {
    use GroupKind::{Column, Row};
    let joint = a.to.cells | b.from.cells;
    let mut lines =
        grid.tables().groups().iter().filter(|group| matches!(group.kind, Row | Column));
    let on_a_line = lines.any(|line| joint.is_subset(line.cells));
    let kinds = a.group.zip(b.group).map(|(a, b)| (a.kind, b.kind));
    let (plain, with_groups) = match kinds {
        Some((Row, Row) | (Column, Column)) if on_a_line => {
            (Technique::Skyscraper, Technique::GroupedSkyscraper)
        }
        Some((Row, Column) | (Column, Row)) => {
            (Technique::TwoStringKite, Technique::GroupedTwoStringKite)
        }
        _ => (Technique::TurbotFish, Technique::GroupedTurbotFish),
    };
    if a.is_grouped() || b.is_grouped() { with_groups } else { plain }
}
