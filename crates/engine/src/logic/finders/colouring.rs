//! Cells that take turns, in two colours. In simple colouring they are joined as a digit's only two places in a
//! house, and in a remote pair as cells that see each other and have the same two candidates.

use super::Wanted;
use crate::logic::{Step, Technique, position::Position, proof::Proof};
use crate::{Cell, CellSet, DigitSet};

/// Fewer cells than this are a simpler pattern.
const FEWEST_CELLS: usize = 4;

pub fn simple(position: &Position, wanted: Wanted) -> Option<Step> {
    position.digits().iter().find_map(|digit| {
        let places = position.places(digit);
        let joined =
            |cell| position.geometry().houses_of(cell).filter_map(|house| ((places & house) - cell).only()).collect();
        colourings(places, &joined).find_map(|colouring| {
            let step = |clash| colouring.step(position, Technique::SimpleColouring, digit.into(), clash).filter(wanted);
            colouring.clash(position).and_then(|clash| step(Some(clash))).or_else(|| step(None))
        })
    })
}

pub fn remote_pair(position: &Position, wanted: Wanted) -> Option<Step> {
    position.two_candidate_cells().find_map(|first| {
        let pair = position.options(first);
        let twins: CellSet = position.two_candidate_cells().filter(|&cell| position.options(cell) == pair).collect();
        twins.first().filter(|&cell| cell == first)?;
        colourings(twins, &|cell| position.peers(cell) & twins)
            .find_map(|colouring| colouring.step(position, Technique::RemotePair, pair, None).filter(wanted))
    })
}

struct Colouring {
    sides: [CellSet; 2],
    links: Vec<[Cell; 2]>,
}

/// Each cluster of joined cells that is large enough.
fn colourings(mut left: CellSet, joined: &dyn Fn(Cell) -> CellSet) -> impl Iterator<Item = Colouring> {
    let clusters = std::iter::from_fn(move || {
        let start = left.first()?;
        let (mut colouring, mut queue) =
            (Colouring { sides: [start.into(), CellSet::EMPTY], links: Vec::new() }, vec![start]);
        left -= start;
        while let Some(cell) = queue.pop() {
            let other_side = usize::from(colouring.sides[0].contains(cell));
            for next in joined(cell) & left {
                left -= next;
                colouring.sides[other_side] |= next;
                colouring.links.push([cell, next]);
                queue.insert(0, next);
            }
        }
        Some(colouring)
    });
    clusters.filter(|colouring| colouring.links.len() + 1 >= FEWEST_CELLS)
}

impl Colouring {
    /// Two cells of one colour that see each other.
    fn clash(&self, position: &Position) -> Option<[Cell; 2]> {
        self.sides
            .iter()
            .find_map(|&side| side.iter().find_map(|cell| Some([cell, (position.peers(cell) & side).first()?])))
    }

    fn step(
        &self,
        position: &Position,
        technique: Technique,
        digits: DigitSet,
        clash: Option<[Cell; 2]>,
    ) -> Option<Step> {
        let mut sides = self.sides;
        if clash.is_some_and(|[cell, _]| sides[1].contains(cell)) {
            sides.reverse();
        }
        let [seeing_one, seeing_other] =
            sides.map(|side| side.iter().map(|cell| position.peers(cell)).collect::<CellSet>());
        let targets = if clash.is_some() { sides[0] } else { (seeing_one & seeing_other) - sides[0] - sides[1] };
        let proof = || Proof::Colours { digits, sides, links: self.links.clone(), clash };
        Step::removing(position, technique, 0, position.candidates(targets, digits), proof)
    }
}
