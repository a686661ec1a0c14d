//! The techniques of the other kinds, each with its whole explanation and a near miss.

use super::Technique::{self, *};
use super::finders::{ANY, intersections, leftovers, rule_of_45, sums, uniqueness};
use super::{ladder::Finder, position::Position, tests::narrowed};
use crate::{Cell, Clue, Grid, Layout, Rule};

/// The regions of the first two rows leave out r2c4 and r2c5, and stick out at r3c1 and r3c2.
const JIGSAW: &str = "AAAABBBBBAAACCBBBBAACCCCCCCDDDEEEFFFDDDEEEFFFDDDEEEFFFGGGHHHIIIGGGHHHIIIGGGHHHIII";

/// `x` adds the diagonals, `j` the regions, and `9:0,1` a cage. The rest is as for [`narrowed`].
fn position(setup: &str) -> Position {
    let (mut layout, mut rest) = (Layout::CLASSIC, Vec::new());
    for rule in setup.split_whitespace() {
        match rule.split_once(':') {
            Some((sum, cells)) => {
                let cells =
                    cells.split(',').map(|cell| Cell::try_from(cell.parse::<u16>().unwrap()).unwrap()).collect();
                layout = layout.with(Clue::cage(sum.parse().unwrap(), cells)).unwrap();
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
