//! Each technique on a built position where it applies, and on a near miss where it must not.

use super::Technique::{self, *};
use super::finders::{
    ANY, almost_locked, almost_locked_trios, chains, colouring, direct, fish, forcing, grouped, intersections,
    rectangles, singles, strong_links, subsets, uniqueness,
};
use super::{ladder::Finder, position::Position};
use crate::{Cell, CellSet, Digit, DigitSet, Grid, Layout};

fn digits(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

fn cell(text: &str) -> Cell {
    Layout::CLASSIC.cells().iter().find(|cell| cell.to_string() == text).unwrap()
}

fn position(setup: &str) -> Position {
    narrowed(Position::new(&Layout::CLASSIC, &Grid::EMPTY), setup)
}

/// `r1c1!5` places a digit, `r1c1=12` leaves a cell those candidates, and
/// `5@r1=27` leaves a digit those positions in a row (`r`), column (`c`) or box (`b`).
pub(super) fn narrowed(mut position: Position, setup: &str) -> Position {
    for rule in setup.split_whitespace() {
        let (subject, kept) = rule.split_once(['=', '!']).unwrap();
        let removed = if let Some((digit, house)) = subject.split_once('@') {
            let number = house[1..].parse::<usize>().unwrap() - 1;
            let house = Layout::CLASSIC.houses()["brc".find(&house[..1]).unwrap() * 9 + number];
            let kept: CellSet = digits(kept).iter().map(|place| house.cell(place.index())).collect();
            position.candidates(house.cells() - kept, digits(digit))
        } else if rule.contains('!') {
            position.place(cell(subject).with(digits(kept).only().unwrap()));
            Vec::new()
        } else {
            position.candidates(cell(subject), DigitSet::ALL - digits(kept))
        };
        removed.into_iter().for_each(|candidate| position.remove(candidate));
    }
    position
}

/// Technique, finder, position, the end of its explanation, and the edit that spoils it.
#[rustfmt::skip]
const CASES: &[(Technique, Finder, &str, &str, [&str; 2])] = &[
    (LastCell, singles::last_cell, "r1c1!1 r1c2!2 r1c3!3 r1c4!4 r1c5!5 r1c6!6 r1c7!7 r1c8!8", "Put 9 in r1c9.", ["r1c8!8", ""]),
    (HiddenSingle, singles::hidden, "5@r2=4", "Put 5 in r2c4.", ["=4", "=49"]),
    (NakedSingle, singles::naked, "r3c3=7", "Put 7 in r3c3.", ["=7", "=78"]),
    (Pointing, intersections::pointing, "5@b1=12", "Remove 5 from r1c4, r1c5, r1c6, r1c7, r1c8 and r1c9.", ["=12", "=124"]),
    (Claiming, intersections::claiming, "5@r1=12", "Remove 5 from r2c1, r2c2, r2c3, r3c1, r3c2 and r3c3.", ["=12", "=124"]),
    (DirectPointing, direct::pointing, "5@b1=12 5@b2=19", "Put 5 in r3c6.", ["=19", "=189"]),
    (DirectClaiming, direct::claiming, "5@r1=12 5@r2=19", "Put 5 in r2c9.", ["=19", "=189"]),
    (DirectHiddenPair, direct::hidden_pair, "12@r1=15 3@r1=159", "Put 3 in r1c9.", ["=159", "=1589"]),
    (DirectHiddenTriple, direct::hidden_triple, "123@r1=147 4@r1=149", "Put 4 in r1c9.", ["=149", "=1489"]),
    (NakedPair, |p, w| subsets::naked(p, 2, w), "r1c1=12 r1c9=12", "Remove 1 and 2 from r1c2, r1c3, r1c4, r1c5, r1c6, r1c7 and r1c8.", ["c9=12", "c9=123"]),
    (NakedTriple, |p, w| subsets::naked(p, 3, w), "r1c1=12 r1c5=23 r1c9=13", "Remove 1, 2 and 3 from r1c2, r1c3, r1c4, r1c6, r1c7 and r1c8.", ["=13", "=14"]),
    (NakedQuad, |p, w| subsets::naked(p, 4, w), "r1c1=12 r1c4=23 r1c7=34 r1c9=14", "Remove 1, 2, 3 and 4 from r1c2, r1c3, r1c5, r1c6 and r1c8.", ["=14", "=15"]),
    (HiddenPair, |p, w| subsets::hidden(p, 2, w), "1@r1=19 2@r1=19", "Remove 3, 4, 5, 6, 7, 8 and 9 from r1c1 and r1c9.", ["2@r1=19", "2@r1=159"]),
    (HiddenTriple, |p, w| subsets::hidden(p, 3, w), "1@r1=15 2@r1=59 3@r1=19", "Remove 4, 5, 6, 7, 8 and 9 from r1c1, r1c5 and r1c9.", ["=19", "=18"]),
    (HiddenQuad, |p, w| subsets::hidden(p, 4, w), "1@r1=14 2@r1=47 3@r1=79 4@r1=19", "Remove 5, 6, 7, 8 and 9 from r1c1, r1c4, r1c7 and r1c9.", ["=19", "=18"]),
    (XWing, |p, w| fish::plain(p, 2, w), "5@r1=17 5@r5=17", "r8c7, r9c1 and r9c7.", ["r5=17", "r5=178"]),
    (Swordfish, |p, w| fish::plain(p, 3, w), "5@c1=14 5@c4=47 5@c7=17", "r7c6, r7c8 and r7c9.", ["=17", "=18"]),
    (Jellyfish, |p, w| fish::plain(p, 4, w), "5@r1=14 5@r4=47 5@r7=79 5@r9=19", "r8c4, r8c7 and r8c9.", ["=19", "=29"]),
    (FinnedXWing, |p, w| fish::finned(p, 2, w), "5@r1=17 5@r5=1789", "Remove 5 from r4c7 and r6c7.", ["=1789", "=1478"]),
    (FinnedSwordfish, |p, w| fish::finned(p, 3, w), "5@r1=147 5@r4=147 5@r7=1478", "Remove 5 from r8c7 and r9c7.", ["=1478", "=12478"]),
    (FinnedJellyfish, |p, w| fish::finned(p, 4, w), "5@r1=1247 5@r2=1247 5@r4=1247 5@r7=12478", "Remove 5 from r8c7 and r9c7.", ["=12478", "=124578"]),
    (Skyscraper, |p, w| strong_links::find(p, 2, w), "5@r1=17 5@r5=18", "Remove 5 from r2c8, r3c8, r4c7 and r6c7.", ["=18", "=148"]),
    (TwoStringKite, |p, w| strong_links::find(p, 2, w), "5@r1=27 5@c1=27", "Remove 5 from r7c7.", ["c1=27", "c1=47"]),
    (TurbotFish, |p, w| strong_links::find(p, 2, w), "5@b1=15 5@r7=17", "Remove 5 from r2c7.", ["=17", "=37"]),
    (EmptyRectangle, |p, w| strong_links::find(p, 2, w), "5@b1=2347 5@r7=17", "Remove 5 from r1c7.", ["=2347", "=23479"]),
    (GroupedTurbot, |p, w| strong_links::find(p, 2, w), "5@r1=237 5@c1=237", "Remove 5 from r7c7.", ["c1=237", "c1=2347"]),
    (XChain, |p, w| strong_links::find(p, 3, w), "5@r1=14 5@r4=47 5@r7=27", "Remove 5 from r2c2, r3c2, r8c1 and r9c1.", ["=47", "=48"]),
    (XyWing, |p, w| almost_locked::wing(p, 3, w), "r1c1=12 r1c5=13 r5c1=23", "Remove 3 from r5c5.", ["=23", "=24"]),
    (XyzWing, |p, w| almost_locked::wing(p, 3, w), "r1c1=123 r1c5=13 r2c2=23", "Remove 3 from r1c2 and r1c3.", ["r2c2", "r5c1"]),
    (WxyzWing, |p, w| almost_locked::wing(p, 4, w), "r1c1=1234 r1c5=14 r1c8=24 r2c2=34", "Remove 4 from r1c2 and r1c3.", ["=24", "=25"]),
    (VwxyzWing, |p, w| almost_locked::wing(p, 5, w), "r1c1=12345 r1c5=15 r1c7=25 r1c8=35 r2c2=45", "Remove 5 from r1c2 and r1c3.", ["=35", "=36"]),
    (AlsXz, almost_locked::any_pair, "r1c1=123 r1c5=239 r5c1=15 r5c4=59 r1c9=23", "Remove 9 from r1c4, r2c4, r3c4, r4c5, r5c5 and r6c5.", ["=15", "=45"]),
    (WWing, chains::w_wing, "r1c1=12 r5c5=12 2@r9=15", "Remove 1 from r1c5 and r5c1.", ["=15", "=16"]),
    (UniqueRectangle, uniqueness::unique_loop, "r1c1=12 r1c5=12 r2c1=12", "Remove 1 and 2 from r2c5.", ["r2c1", "r5c1"]),
    (UniqueRectangle, uniqueness::unique_loop, "r1c1=12 r2c1=12 r1c5=123 r2c5=123 3@b2=2589", "Remove 3 from r3c5, r3c6, r4c5, r5c5, r6c5, r7c5, r8c5 and r9c5.", ["r2c5=123", "r2c5=1234"]),
    (UniqueRectangle, uniqueness::unique_loop, "r1c1=12 r2c1=12 r1c5=123 r2c5=124 r9c5=34", "Remove 3 and 4 from r3c5, r4c5, r5c5, r6c5, r7c5 and r8c5.", ["=34", "=35"]),
    (UniqueRectangle, uniqueness::unique_loop, "r1c1=12 r2c1=12 1@c5=12", "Remove 2 from r1c5 and r2c5.", ["c5=12", "c5=129"]),
    (UniqueLoop, uniqueness::unique_loop, "r1c1=12 r2c1=12 r2c4=12 r3c4=12 r3c7=12 r1c4=89 r3c1=89 r2c7=89", "Remove 1 and 2 from r1c7.", ["r3c7=12", "r3c7=13"]),
    (XChain, chains::x_chain, "5@r1=14 5@r4=47 5@r7=27", "Remove 5 from r2c2, r3c2, r8c1 and r9c1.", ["=47", "=48"]),
    (XyChain, chains::xy_chain, "r1c1=12 r1c5=23 r5c5=34 r5c9=14", "Remove 1 from r1c9 and r5c1.", ["=34", "=345"]),
    (XyChain, chains::xy_loop, "r1c1=12 r1c5=23 r5c5=34 r5c1=14", "4 from r5c2, r5c3, r5c4, r5c6, r5c7, r5c8 and r5c9.", ["r5c1", "r5c9"]),
    (AlternatingChain, chains::alternating, "1@r1=15 2@c5=15 r5c9=12", "Remove 1 from r5c1.", ["c5=15", "c5=159"]),
    (Nishio, forcing::nishio, "5@r1=17 5@r5=1789", "Remove 5 from r4c7.", ["=1789", "=1478"]),
    (ForcingChain, forcing::chain, "r1c1=123 r1c4=19 r1c5=29 r2c1=39", "Remove 9 from r1c2.", ["=39", "=389"]),
    (ForcingNet, forcing::net, "r1c1=12 r1c4=123 r1c7=123", "Remove 1 from r1c2.", ["c7=123", "c7=1234"]),
    (RemotePair, colouring::remote_pair, "r1c1=12 r1c5=12 r5c5=12 r5c9=12", "Remove 1 and 2 from r1c2, r1c3, r1c4, r1c6, r1c7, r1c8, r1c9, r2c5, r3c5, r4c5, r5c1, r5c2, r5c3, r5c4, r5c6, r5c7, r5c8, r6c5, r7c5, r8c5 and r9c5.", ["r5c9=12", "r5c9=13"]),
    (SimpleColouring, colouring::simple, "5@r1=14 5@c4=14 5@r4=47 5@c7=47 5@r7=27", "So a cell that sees both colours cannot be 5. Remove 5 from r2c2, r3c2, r8c1 and r9c1.", ["5@c4=14", ""]),
    (SimpleColouring, colouring::simple, "5@r1=14 5@c4=14 5@r4=24 5@c2=24", "so no cell of that colour is 5. Remove 5 from r1c1, r2c2 and r4c4.", ["5@c4=14", ""]),
    (HiddenRectangle, rectangles::hidden, "r1c1=12 1@r2=15 1@c5=12", "Remove 2 from r2c5.", ["c5=12", "c5=129"]),
    (AvoidableRectangle, rectangles::avoidable, "r1c1!1 r1c5!2 r2c1!2", "Remove 1 from r2c5.", ["r2c1", "r5c1"]),
    (AvoidableRectangle, rectangles::avoidable, "r1c1!1 r2c1!2 r1c5=23 r2c5=13 3@b2=2589", "Remove 3 from r3c5, r3c6, r4c5, r5c5, r6c5, r7c5, r8c5 and r9c5.", ["=13", "=134"]),
    (SueDeCoq, almost_locked_trios::sue_de_coq, "r1c1=1234 r1c2=1234 r2c1=12 r1c9=34", "Remove 1 and 2 from r1c3, r2c2, r2c3, r3c1, r3c2 and r3c3; 3 and 4 from r1c3, r1c4, r1c5, r1c6, r1c7 and r1c8.", ["c9=34", "c9=35"]),
    (GroupedChain, grouped::find, "1@r1=156 r2c4=12 r9c4=23 r9c1=13", "Remove 1 from r2c5, r2c6, r3c4, r3c5 and r3c6.", ["=156", "=157"]),
    (AlsXyWing, almost_locked_trios::xy_wing, "r1c1=12 r1c5=134 r2c5=34 r5c1=25 r5c2=35", "Remove 3 from r5c5.", ["r1c1=12", "r1c1=126"]),
];

#[test]
fn each_technique_applies_and_its_near_miss_does_not() {
    let mut faults = Vec::new();
    for &(technique, find, setup, ending, [from, to]) in CASES {
        let found = find(&position(setup), ANY).map(|step| (step.technique, step.explanation()));
        if !found.as_ref().is_some_and(|(name, text)| *name == technique && text.ends_with(ending)) {
            faults.push(format!("{technique} in {setup}: {found:?}"));
        }
        assert!(setup.contains(from));
        if let Some(step) = find(&position(&setup.replace(from, to)), ANY) {
            faults.push(format!("{technique}'s near miss: {}", step.explanation()));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_taught_technique_has_a_case() {
    for technique in Technique::taught().filter(|technique| ![Bug, PatternNet, NestedNet].contains(technique)) {
        assert!(CASES.iter().any(|case| case.0 == technique), "{technique}");
    }
}

#[test]
fn a_bug_needs_every_other_cell_and_digit_paired() {
    let (_, step) = Bug.practice(1).unwrap();
    assert_eq!(uniqueness::bug(&step.position, ANY).unwrap().eliminations, step.eliminations);
    let mut spoiled = step.position.clone();
    let cell = step.position.two_candidate_cells().next().unwrap();
    spoiled.remove(cell.with(spoiled.options(cell).first().unwrap()));
    assert!(uniqueness::bug(&spoiled, ANY).is_none());
}

#[test]
fn a_rectangle_with_a_given_is_not_avoidable() {
    let mut givens = Grid::EMPTY;
    givens.set(cell("r1c1"), Digit::new(1));
    assert!(rectangles::avoidable(&narrowed(Position::new(&Layout::CLASSIC, &givens), "r1c5!2 r2c1!2"), ANY).is_none());
}

#[test]
fn the_order_of_teaching_is_the_ladder_s() {
    let mut on_ladder: Vec<_> = super::ladder::teaching().flat_map(|(given, _)| *given).copied().collect();
    on_ladder.retain(|&technique| technique < Guess);
    on_ladder.dedup();
    assert_eq!(on_ladder, Technique::taught().collect::<Vec<_>>());
}

#[test]
fn the_ladder_for_rating_is_sound_too() {
    for puzzle in (0..300).map(crate::Puzzle::minimal) {
        assert!(super::rating::rate(Position::of(&puzzle), u8::MAX, &mut |step| {
            assert!(step.placement.is_none_or(|placed| puzzle.answer(placed.cell) == Some(placed)));
            assert!(step.eliminations.iter().all(|&gone| puzzle.answer(gone.cell) != Some(gone)));
        }));
    }
}
