//! Which of a game's turns are worth a moment of its review.

use std::cmp::Reverse;
use std::mem::discriminant;

use super::turn::{Turn, TurnKind};
use super::{MOST_MOMENTS, Mistake, Moment, MomentKind};

const MOST_PAUSES: usize = 2;

/// The indices of the mistakes, pauses and hints to show, in the order played. The weightiest of
/// each sort comes first, and one place is left for a leap.
pub fn most_instructive(turns: &[Turn]) -> Vec<usize> {
    let mut ranked: Vec<usize> =
        (0..turns.len()).filter(|&index| weight(&turns[index]).is_some()).collect();
    ranked.sort_by_key(|&index| Reverse(weight(&turns[index])));
    let mut chosen: Vec<usize> = Vec::new();
    for is_first_round in [true, false] {
        for &index in &ranked {
            let kind = &turns[index].kind;
            let is_alike =
                |other: &&usize| discriminant(&turns[**other].kind) == discriminant(kind);
            let most = match kind {
                _ if is_first_round => 1,
                TurnKind::Pause { .. } => MOST_PAUSES,
                _ => MOST_MOMENTS,
            };
            let has_room = chosen.len() < MOST_MOMENTS - 1;
            if has_room && !chosen.contains(&index) && chosen.iter().filter(is_alike).count() < most
            {
                chosen.push(index);
            }
        }
    }
    chosen.sort_unstable();
    chosen
}

/// How much a turn has to teach, from 0 to about 100. A right digit has no weight.
fn weight(turn: &Turn) -> Option<u64> {
    let weight = match &turn.kind {
        TurnKind::Right { .. } => return None,
        TurnKind::Mistake(mistake) => weight_of_mistake(mistake),
        TurnKind::Pause { seconds } => 30 + (seconds / 10).min(30),
        TurnKind::Hint(hint) => {
            let hardest = hint.techniques.iter().map(|technique| technique.rating()).max();
            hardest.map_or(20, |rating| 25 + u64::from(rating.0))
        }
    };
    // What happens on a board that is already wrong may only follow from that.
    Some(if turn.mistakes.is_empty() { weight } else { weight / 2 })
}

fn weight_of_mistake(mistake: &Mistake) -> u64 {
    if mistake.stood.is_brief() {
        return 10;
    }
    let needs_reasoning = mistake.fault.is_none();
    let base = if needs_reasoning { 60 } else { 40 };
    base + 2 * mistake.stood.digits.min(20) as u64
}

/// So many of the leaps: first those with a route of their own, by its work, then the furthest.
pub fn longest_leaps(mut leaps: Vec<Moment>, count: usize) -> Vec<Moment> {
    leaps.sort_by_key(|moment| {
        let length = match (&moment.kind, &moment.route) {
            (MomentKind::Leap(leap), _) if leap.digits_before > 0 => (false, leap.digits_before),
            (_, Some(route)) => (true, route.route.work()),
            (_, None) => (false, 0),
        };
        Reverse(length)
    });
    leaps.truncate(count);
    leaps
}
