//! Two almost locked sets that are tied together by a third group of cells.

use super::Wanted;
use super::almost_locked::{AlmostLocked, sets_of};
use crate::logic::{Step, Technique, position::Position, proof::Proof};
use crate::{CellSet, Digit, DigitSet, House};

/// Larger sets are hardly ever seen by people.
const LARGEST: usize = 4;

fn small_sets(position: &Position) -> Vec<AlmostLocked> {
    (1..=LARGEST).flat_map(|size| sets_of(position, size)).collect()
}

/// Cells where a box meets a line, a set in the box and a set in the line, with as many digits as cells in all.
pub fn sue_de_coq(position: &Position, wanted: Wanted) -> Option<Step> {
    let (sets, geometry) = (small_sets(position), position.geometry());
    let mut crossings =
        geometry.blocks().iter().flat_map(|&block| geometry.lines().iter().map(move |&line| [block, line]));
    crossings.find_map(|houses| {
        let shared = position.open() & houses[0] & houses[1];
        let cores = shared.iter().map(|cell| shared - cell).chain([shared]).filter(|core| core.len() >= 2);
        cores.into_iter().find_map(|core| around(position, core, houses, &sets, wanted))
    })
}

fn around(
    position: &Position,
    core: CellSet,
    houses: [House; 2],
    sets: &[AlmostLocked],
    wanted: Wanted,
) -> Option<Step> {
    let in_core: DigitSet = core.iter().map(|cell| position.options(cell)).collect();
    let wings_in = |house: House| {
        sets.iter().filter(move |set| set.cells.is_subset(house.cells() - core) && (set.digits & in_core).len() >= 2)
    };
    wings_in(houses[0]).find_map(|first| {
        wings_in(houses[1]).filter(|second| !first.digits.meets(second.digits)).find_map(|second| {
            let (cells, digits) = (core | first.cells | second.cells, in_core | first.digits | second.digits);
            (cells.len() == digits.len()).then_some(())?;
            let seeing =
                |digit| position.candidates(position.geometry().common_peers(position.places(digit) & cells), digit);
            let proof = || Proof::SueDeCoq { core, wings: [(first.cells, houses[0]), (second.cells, houses[1])] };
            Step::removing(position, Technique::SueDeCoq, 0, digits.iter().flat_map(seeing).collect(), proof)
                .filter(wanted)
        })
    })
}

/// The ALS-XY-Wing with the fewest cells.
pub fn xy_wing(position: &Position, wanted: Wanted) -> Option<Step> {
    let sets = small_sets(position);
    let (mut best, mut fewest) = (None, usize::MAX);
    for pivot in &sets {
        let apart = sets.iter().filter(|wing| !wing.cells.meets(pivot.cells));
        let wings: Vec<_> =
            apart.flat_map(|wing| pivot.linking(wing, position).iter().map(move |digit| (wing, digit))).collect();
        for (index, &first) in wings.iter().enumerate() {
            for &second in &wings[..index] {
                let size = pivot.cells.len() + first.0.cells.len() + second.0.cells.len();
                if size < fewest
                    && let Some(step) = wing(position, pivot, [first, second]).filter(wanted)
                {
                    (best, fewest) = (Some(step), size);
                }
            }
        }
    }
    best
}

fn wing(position: &Position, pivot: &AlmostLocked, wings: [(&AlmostLocked, Digit); 2]) -> Option<Step> {
    let [(first, x), (second, y)] = wings;
    if x == y || first.cells.is_subset(second.cells) || second.cells.is_subset(first.cells) {
        return None;
    }
    let seeing_both = |digit: Digit| {
        (first.seeing[digit.index()] & second.seeing[digit.index()]).iter().map(move |cell| cell.with(digit))
    };
    let eliminations = ((first.digits & second.digits) - x - y).iter().flat_map(seeing_both).collect();
    let proof = || Proof::AlmostLockedWing { pivot: pivot.cells, wings: wings.map(|(set, digit)| (set.cells, digit)) };
    Step::removing(position, Technique::AlsXyWing, 0, eliminations, proof)
}
