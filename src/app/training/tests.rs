use super::*;
use crate::app::day::Day;
use crate::app::jobs::Job;
use crate::app::review::Outcome::{self, Found, Hinted, Missed};
use crate::app::route::lesson::Lesson;
use crate::engine::examples::Example;
use crate::engine::logic::Technique::{
    HiddenSingle, LastCell, NakedPair, NakedSingle, Pointing, RuleOf45, XWing,
};
use crate::engine::logic::{Level, Technique};
use crate::rules::Kind;

type Uses<'a> = &'a [(Technique, Outcome, usize)];

/// A player who has finished these games, the earliest first.
fn player(kind: Kind, level: Level, games: &[Uses]) -> Learner {
    let mut entries = Vec::new();
    for (at, &uses) in games.iter().enumerate() {
        let mut entry = Entry::new(at as u64, Some(kind));
        for &(technique, outcome, count) in uses {
            for _ in 0..count {
                entry.count(technique, outcome);
            }
        }
        entries.push(entry);
    }
    let game = PlayedGame { kind, level: Some(level), solved: true };
    Learner { record: Record::new(entries), games: vec![game; games.len()], ..Learner::default() }
}

fn advice(learner: &Learner) -> (String, Reason) {
    let next = learner.next_lesson().unwrap();
    (next.lesson.hash(), next.reason)
}

fn techniques(round: &[Question]) -> Vec<Technique> {
    round.iter().map(Question::technique).collect()
}

#[test]
fn a_hint_for_an_x_wing_outranks_any_trouble_with_singles() {
    let game: Uses = &[
        (HiddenSingle, Missed, 5),
        (HiddenSingle, Hinted, 9),
        (NakedSingle, Hinted, 2),
        (Pointing, Hinted, 1),
        (XWing, Hinted, 1),
    ];
    let learner = player(Kind::Classic, Level::Hard, &[game]);
    assert_eq!(advice(&learner), ("#/learn/x_wing".into(), Reason::Hinted));
}

#[test]
fn a_weakness_ends_after_three_finds_and_then_counts_as_improved() {
    let hinted: Uses = &[(XWing, Hinted, 2)];
    let found: Uses = &[(XWing, Found, 1)];
    let standing =
        |games| player(Kind::Classic, Level::Hard, games).record.standing(XWing).unwrap();
    let games = [hinted, found, found, found];
    assert!(standing(&games[..3]).is_weak() && !standing(&games[..3]).has_improved());
    assert!(!standing(&games).is_weak() && standing(&games).has_improved());
    assert_eq!(standing(&games).total(), Tally { found: 3, missed: 0, hinted: 2 });
    assert!(!standing(&[found; 6]).has_improved());
}

#[test]
fn advice_follows_the_kind_and_the_level_that_are_played() {
    let next_for = |kind, hash: &str| (format!("#/learn/{hash}"), Reason::NextFor(kind));
    assert_eq!(advice(&Learner::default()), ("#/learn/classic".into(), Reason::Newcomer));

    let hard = player(Kind::Classic, Level::Hard, &[&[]]);
    assert_eq!(advice(&hard), next_for(Kind::Classic, "naked_single"));
    let honeycomb = player(Kind::Honeycomb, Level::Easy, &[&[(NakedSingle, Found, 20)]]);
    assert_eq!(advice(&honeycomb), next_for(Kind::Honeycomb, "naked_pair/honeycomb"));
    let killer = player(Kind::Killer, Level::Hard, &[&[(NakedSingle, Found, 9)]]);
    assert_eq!(advice(&killer), next_for(Kind::Killer, RuleOf45.name()));
    let missed = player(Kind::Honeycomb, Level::Medium, &[&[(NakedPair, Missed, 1)]]);
    assert_eq!(advice(&missed), ("#/learn/naked_pair/honeycomb".into(), Reason::Missed));

    let mut curious = hard;
    let begun = PlayedGame { kind: Kind::Thermo, level: Some(Level::Easy), solved: false };
    curious.games.insert(0, begun);
    assert_eq!(advice(&curious), (Lesson::First(Kind::Thermo).hash(), Reason::NewKind));
    curious.introduced.push(Kind::Thermo);
    curious.learnt = Technique::ALL.to_vec();
    assert_eq!(curious.next_lesson(), None);
}

#[test]
fn a_newcomer_gets_a_round_of_easy_positions() {
    for chance in 0..5 {
        let mut asked = techniques(&Learner::default().round(Vec::new(), chance));
        assert_eq!(asked.len(), ROUND_LENGTH);
        asked.dedup();
        assert_eq!(asked, [LastCell, HiddenSingle]);
    }
}

#[test]
fn a_round_starts_with_missed_positions_and_has_the_weak_technique() {
    let learner =
        player(Kind::Classic, Level::Hard, &[&[(NakedPair, Found, 3), (Pointing, Missed, 1)]]);
    let missed = MissedPosition::new(XWing, Example::first(XWing, Kind::Classic).unwrap()).unwrap();
    let round = learner.round(vec![missed.clone()], 1);
    assert!(matches!(&round[0], Question::Again(first) if **first == missed));
    let new = techniques(&round[1..]);
    assert!(new.contains(&Pointing) && new.windows(2).all(|pair| pair[0] != pair[1]), "{new:?}");
}

#[test]
fn every_kind_has_a_whole_round() {
    for kind in Kind::ALL {
        let round = player(kind, Level::Easy, &[&[]]).round(Vec::new(), 2);
        assert_eq!(round.len(), ROUND_LENGTH);
        assert!(round.iter().all(|question| question.run(&|| true).is_some()), "{kind:?}");
    }
}

#[test]
fn a_position_comes_back_after_a_day_and_then_at_growing_gaps() {
    let mut today = Day(20_000);
    let mut schedule = Schedule::AT_ONCE;
    let mut gaps = Vec::new();
    for outcome in [Found, Found, Found, Found, Hinted, Found, Found, Missed] {
        schedule = schedule.after(outcome, today);
        assert_eq!(schedule.after(outcome, today), schedule);
        gaps.push(schedule.due.0 - today.0);
        today = schedule.due;
    }
    assert_eq!(gaps, [1, 3, 7, 14, 1, 1, 3, 1]);
}
