//! Rectangles that must not end up with two digits crosswise, where no corner is a given: those could be swapped.

use super::Wanted;
use super::implications::{Implications, Links, Rules};
use super::uniqueness::Pattern;
use crate::logic::{Step, Technique, position::Position, proof::Proof};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet};

/// A candidate that would force the other three corners, by their strong links.
pub fn hidden(position: &Position, wanted: Wanted) -> Option<Step> {
    let mut search = Implications::new(position, Rules { links: Links::All, remembers: false });
    crosswise(position, position.open()).find_map(|corners| {
        search.keep_to(cells_of(corners));
        corners.into_iter().find_map(|assumed| {
            search.assume(assumed, true, u8::MAX);
            corners.iter().all(|corner| search.cells(corner.digit, true).contains(corner.cell)).then_some(())?;
            let proof = || Proof::Rectangle(corners, search.proof_of(&corners.map(|corner| (corner, true))));
            Step::removing(position, Technique::HiddenRectangle, 0, vec![assumed], proof).filter(wanted)
        })
    })
}

/// Two or three corners are solved already, so one of the others takes another digit.
pub fn avoidable(position: &Position, wanted: Wanted) -> Option<Step> {
    crosswise(position, position.geometry().cells() - position.givens()).find_map(|corners| {
        let cells = cells_of(corners);
        (1..=2).contains(&(cells & position.open()).len()).then_some(())?;
        let others = |Candidate { cell, digit }| position.candidates(cell, DigitSet::ALL - digit);
        let guardians = corners.into_iter().flat_map(others).collect();
        Pattern { position, technique: Technique::AvoidableRectangle, cells, guardians, wanted }.resolve([0; 2])
    })
}

fn cells_of(corners: [Candidate; 4]) -> CellSet {
    corners.iter().map(|corner| corner.cell).collect()
}

/// Each way to fill a rectangle among `usable` that could be swapped, corner by corner around it.
fn crosswise(position: &Position, usable: CellSet) -> impl Iterator<Item = [Candidate; 4]> {
    let held = |cell| position.held(cell);
    rectangles(position, usable).flat_map(move |[a, b, c, d]| {
        let fill = move |one: Digit, other: Digit| [a.with(one), b.with(other), c.with(one), d.with(other)];
        (held(a) & held(c))
            .iter()
            .flat_map(move |one| ((held(b) & held(d)) - one).iter().map(move |other| fill(one, other)))
    })
}

/// The rectangles of which every house has no corner, or two neighbouring ones. A swap could break any other constraint.
fn rectangles(position: &Position, usable: CellSet) -> impl Iterator<Item = [Cell; 4]> {
    let usable = if position.geometry().has_only_houses { usable } else { CellSet::EMPTY };
    let diagonals = usable.iter().flat_map(move |first| usable.iter().map(move |last| (first, last)));
    diagonals.filter(|(a, c)| a.row() < c.row() && a.column() < c.column()).filter_map(move |(a, c)| {
        let [b, d] = [(a, c), (c, a)].map(|(row, column)| Cell::at(row.row() * Digit::MOST + column.column()));
        let sides = [CellSet::of(a) | c, CellSet::of(b) | d];
        let mut houses = [a, b, c, d].into_iter().flat_map(|cell| position.geometry().houses_of(cell));
        let is_paired =
            sides[1].is_subset(usable) && houses.all(|house| sides.iter().all(|&side| (side & house).len() == 1));
        is_paired.then_some([a, b, c, d])
    })
}
