//! The techniques of the other kinds, each with its whole explanation and a near miss.

use super::Technique::{self, *};
use super::finders::{
    ANY, chains, clue_trials, intersections, leftovers, limits, rule_of_45, singles, sums, uniqueness,
};
use super::{ladder::Finder, position::Position, tests::narrowed};
use crate::{Cell, Clue, Grid, Layout, Rule, Rules};

/// The regions of the first two rows leave out r2c4 and r2c5, and stick out at r3c1 and r3c2.
const JIGSAW: &str = "AAAABBBBBAAACCBBBBAACCCCCCCDDDEEEFFFDDDEEEFFFDDDEEEFFFGGGHHHIIIGGGHHHIIIGGGHHHIII";

/// `x` adds the diagonals, `j` the regions, `9:0,1` a cage, and `sandwich.4:0,1…` any clue. The rest is as for [`narrowed`].
fn position(setup: &str) -> Position {
    let (mut layout, mut rest) = (Layout::CLASSIC, Vec::new());
    for rule in setup.split_whitespace() {
        match rule.split_once(':') {
            Some((name, cells)) => {
                let cells = cells.split(',').map(|cell| Cell::try_from(cell.parse::<u16>().unwrap()).unwrap());
                let rule = name.split('.').find_map(|word| word.parse::<Rules>().ok()?.iter().next());
                layout = layout
                    .with(Clue::new(rule.unwrap_or(Rule::CAGES), cells, name.split('.').flat_map(str::parse)))
                    .unwrap();
            }
            None if rule == "x" => layout = layout.switched(Rule::DIAGONALS, true),
            None if rule == "j" => layout = layout.with_map(Rule::REGIONS, JIGSAW.as_bytes()).unwrap(),
            None => rest.push(rule),
        }
    }
    narrowed(Position::new(&layout, &Grid::EMPTY), &rest.join(" "))
}

/// Technique, finder, position, its explanation, and the edit that spoils it.
#[rustfmt::skip]
const CASES: &[(Technique, Finder, &str, &str, [&str; 2])] = &[
    (CommonPeer, intersections::common_peers, "x 5@r1=17", "In row 1, the 5 can only go in r1c1 or r1c7. A cell that sees each of those cannot have it. Remove 5 from r7c7.", ["=17", "=27"]),
    (LawOfLeftovers, leftovers::find, "j r3c1=12 r3c2=23", "Between them, rows 1 to 2 hold the same digits as the regions that lie mostly in them. So the cells that those regions leave out, r2c4 and r2c5, hold the same digits as those that stick out, r3c1 and r3c2. None of r3c1 and r3c2 can be 4, 5, 6, 7, 8 or 9. Remove 4, 5, 6, 7, 8 and 9 from r2c4 and r2c5.", ["=23", "=3456789"]),
    (CageRemainder, sums::remainder, "12:0,1,2 r1c1!3 r1c2!4", "In the 12 cage at r1c1, the digits so far make 7, which leaves 5 for r1c3. Put 5 in r1c3.", [" r1c2!4", ""]),
    (CageCombination, sums::combination, "15:0,1", "The cage of r1c1 and r1c2 adds up to 15. With the digits that can still go there, that is 6+9 or 7+8. Remove 1, 2, 3, 4 and 5 from r1c1 and r1c2.", ["15:0,1", "15:0,1,2"]),
    (CageCombination, sums::combination, "15:0,1 r1c1=67 r1c2=789", "The cage of r1c1 and r1c2 adds up to 15. With the digits that can still go there, that is 6+9 or 7+8. A digit stays in a cell only if the other cells can take the rest. Remove 7 from r1c2.", ["=67", "=678"]),
    (LockedInCage, sums::locked, "8:0,1,9 1@r1=12 1@r2=1456789 1@c1=12456789", "The cage of r1c1, r1c2 and r2c1 adds up to 8. With the digits that can still go there, that is 1+2+5 or 1+3+4. So the cage has a 1, in r1c1, r1c2 or r2c1, and a cell that sees each of those cannot. Remove 1 from r3c2 and r3c3.", ["8:0,1,9 1@r1=12", "9:0,1,9"]),
    (LockedInCage, sums::locked, "11:0,1 9@r1=12", "In row 1, the 9 can only go in r1c1 or r1c2, so it is in the 11 cage at r1c1, and nowhere else in that cage. The cage of r1c1 and r1c2 adds up to 11. With the 9, that is 2+9. Remove 1, 3, 4, 5, 6, 7 and 8 from r1c1 and r1c2.", ["=12", "=129"]),
    (RuleOf45, rule_of_45::one_cell, "20:0,1,2,3 18:4,5,6,7", "The digits in row 1 add up to 45. The cages that lie wholly inside make 38, which leaves 7 for the other cell, r1c9. Put 7 in r1c9.", ["6,7", "6"]),
    (InniesAndOuties, |p, w| rule_of_45::one_sided(p, 2, w), "20:0,1,2,3 18:4,5,6 23:7,8,16,17 r1c8=16 r1c9=16", "The digits in row 1 add up to 45. The cages that reach inside make 61, so the cells that stick out, r2c8 and r2c9, make 16. A candidate goes if the other cells cannot make that up. Remove 1, 2, 3, 4, 5, 6 and 8 from r2c8 and r2c9.", [" 23:7,8,16,17", ""]),
    (InnieOutieDifference, |p, w| rule_of_45::difference(p, 2, w), "30:0,1,2,3,4 22:5,6,7,16", "The digits in row 1 add up to 45. The cages that lie mostly inside make 52. They leave out r1c9, and stick out at r2c8. So r2c8 = r1c9 + 7. A candidate goes if the other cells cannot make that up. Remove 1 and 2 from r2c8; 3, 4, 5, 6 and 7 from r1c9 and r2c8; 8 and 9 from r1c9.", [",16", ""]),
    (ClueSingle, limits::single, "ratio:0,1 r1c1!4 r1c9!8", "Beside a black dot, one digit is twice the other. r1c2 can then only be 2 or 8, given the digits that are in place. Of those, only 2 is still free there. Put 2 in r1c2.", [" r1c9!8", ""]),
    (ThermoBounds, limits::with_reason, "thermo:0,1,2 r1c1=45 r1c2=3567 r1c3=5689", "Digits rise along each thermometer, starting at its bulb. Counting up from the bulb, its cells are at least 4, 5 and 6. Remove 3 from r1c2; 5 from r1c3.", ["r1c2=3567 r1c3=5689", "r1c2=567 r1c3=689"]),
    (HighsAndLows, limits::with_reason, "whispers:0,1 r1c1=78 r1c2=1239", "Neighbours on a thin plain line differ by at least 5. r1c1 is high: 7 or 8. So its neighbour on the line is low: 1, 2 or 3. Remove 9 from r1c2.", ["=1239", "=123"]),
    (RenbanRuns, limits::with_reason, "renban:0,1,2 r1c1!2 r1c2=1345 r1c3=134", "A broad line holds consecutive digits in any order, like 5, 3, 4. With the digits that are left, the line is 1–3 or 2–4. Remove 5 from r1c2.", ["=1345", "=134"]),
    (BetweenBounds, limits::with_reason, "between:0,1,2 r1c1=34 r1c2=358 r1c3=78", "Digits on a grey line from circle to circle lie strictly between those in the circles. No circle is below 3 or above 8, and the line stays strictly between those. Remove 3 and 8 from r1c2.", ["=358", "=56"]),
    (QuadrupleDigits, limits::with_reason, "quadruple.1.2:0,1,9,10 r1c1=123 r1c2=124 r2c1=56 r2c2=56", "The digits in a circle on a corner all stand in the four cells around it. Just 2 of its cells can take 1 and 2, so nothing else fits in those. Remove 3 from r1c1; 4 from r1c2.", ["r2c1=56", "r2c1=156"]),
    (SandwichRoom, limits::with_reason, "sandwich.4:0,1,2,3,4,5,6,7,8 r1c2!1", "A plain number outside is the sum of the digits between the 1 and the 9 of its row or column. It takes one cell to make 4. The 1 and the 9 need just that room between them. Remove 9 from r1c1, r1c3, r1c5, r1c6, r1c7, r1c8 and r1c9.", ["sandwich.4:0,1,2,3,4,5,6,7,8 ", ""]),
    (PartnerDigits, limits::with_reason, "ratio:0,1 r1c1=23 r1c2=12468", "Beside a black dot, one digit is twice the other. r1c1 is 2 or 3, so its partner can only be 1, 4 or 6. Remove 2 and 8 from r1c2.", ["r1c1=23", "r1c1=234"]),
    (SumBounds, limits::with_reason, "arrow:0,1,2 r1c1=459 r1c2=45 r1c3=345", "The digits along an arrow add up to the one in its circle. r1c1 must be 7 to 9, since the cells that add up to it make 7 to 9. Remove 4 and 5 from r1c1.", ["=459", "=789"]),
    (ClueLimits, limits::any, "arrow:0,1,2 r1c1=567 r1c2=24 r1c3!3", "The digits along an arrow add up to the one in its circle. For r1c1, r1c2 and r1c3, a candidate goes if no digits that are left can make it fit. Remove 6 from r1c1.", ["=567", "=57"]),
    (RequiredDigit, clue_trials::required_digit, "renban:0,1,2,3,4", "A broad line holds consecutive digits in any order, like 5, 3, 4. Here that cannot be done without a 5, in r1c1, r1c2, r1c3, r1c4 or r1c5. A cell that sees each of those cannot have it. Remove 5 from r1c6, r1c7, r1c8 and r1c9.", [",4", ""]),
    (ClueTrial, clue_trials::breaking, "arrow:0,1,2 r1c1=68 r1c2=24 r1c3=34", "The digits along an arrow add up to the one in its circle. If r1c1 were 8, no digits that are left for r1c1, r1c2 and r1c3 would keep that rule. Remove 8 from r1c1.", ["arrow:0,1,2 ", ""]),
    (ClueChain, chains::through_clues, "difference:1,2 r1c2=25 r1c3=36 r4c3=35", "Here one digit also blocks another if the two together would break a clue. Suppose r1c2 is not 5, so it is 2. Then r1c3 is not 6, so it is 3. Then r4c3 is not 3, so it is 5. So at least one end is true, 5 in r1c2 or 5 in r4c3, and whatever conflicts with both is false. Remove 5 from r2c3, r3c3, r4c2, r5c2 and r6c2.", ["difference:1,2 ", ""]),
];

#[test]
fn each_technique_applies_and_its_near_miss_does_not() {
    for &(technique, find, setup, explanation, [from, to]) in CASES {
        let found = find(&position(setup), ANY).map(|step| (step.technique, step.explanation()));
        assert_eq!(found, Some((technique, explanation.to_owned())));
        assert_eq!(find(&position(&setup.replace(from, to)), ANY).map(|step| step.explanation()), None, "{setup}");
    }
    assert!(Technique::taught_for_kinds().all(|technique| CASES.iter().any(|case| case.0 == technique)));
}

#[test]
fn a_single_leftover_is_told_as_one_cell() {
    let regions = JIGSAW.replacen("AAAABBBBBAAACCBBBBAAC", "AAAABBBBBAAAACBBBBACC", 1);
    let layout = Layout::CLASSIC.with_map(Rule::REGIONS, regions.as_bytes()).unwrap();
    let step = leftovers::find(&narrowed(Position::new(&layout, &Grid::EMPTY), "r3c1=12345678"), ANY).unwrap();
    assert!(step.explanation().ends_with(
        "leave out one cell, r2c5, and stick out by one, r3c1, so the two hold the same digit. And r3c1 cannot be 9. \
         Remove 9 from r2c5."
    ));
}

#[test]
fn a_rectangle_is_not_deadly_among_cages_on_a_diagonal_or_across_three_regions() {
    let is_deadly = |setup| uniqueness::unique_loop(&position(setup), ANY).is_some();
    assert!(is_deadly("r1c1=12 r1c6=12 r2c1=12") && is_deadly("j r1c1=12 r1c6=12 r2c1=12"));
    assert!(!is_deadly("x r1c1=12 r1c6=12 r2c1=12") && !is_deadly("9:79,80 r1c1=12 r1c6=12 r2c1=12"));
    assert!(is_deadly("r1c2=12 r1c5=12 r2c2=12") && !is_deadly("j r1c2=12 r1c5=12 r2c2=12"));
}

#[test]
fn a_single_that_leans_on_a_rule_opens_with_that_rule() {
    let opening = |position: &Position, find: Finder| find(position, ANY).unwrap().scenes().remove(0).text;
    let by_dot = position("ratio:0,1 r1c1!4 r1c9!8 r1c2=2");
    assert!(opening(&by_dot, singles::naked).starts_with("Beside a black dot"));
    let knight = Position::new(&Layout::CLASSIC.switched(Rule::ANTI_KNIGHT, true), &Grid::EMPTY);
    let by_knight = narrowed(knight, "r1c1!1 r1c2!2 r1c3!3 r2c1!4 r2c2!5 r2c3!6 r3c1!7 r4c5!9");
    assert!(opening(&by_knight, singles::hidden).contains("knight"));
}
