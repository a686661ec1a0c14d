//! The law of leftovers. So many lines hold the same digits as so many regions. So the cells that only the lines
//! have hold the same digits as those that only the regions have.

use super::Wanted;
use crate::logic::{Step, Technique, position::Position, proof::Proof};
use crate::{CellSet, DigitSet, House};

/// Larger leftovers hold nearly every digit, and are hard to see.
const MOST_LEFT_OVER: usize = 5;

pub fn find(position: &Position, wanted: Wanted) -> Option<Step> {
    let geometry = position.geometry();
    if position.layout().has_boxes() {
        return None;
    }
    geometry.bands().filter(|lines| lines.len() > 1).find_map(|lines| {
        let in_lines: CellSet = lines.iter().copied().collect();
        let regions: Vec<House> = geometry
            .blocks()
            .iter()
            .copied()
            .filter(|&region| (in_lines & region).len() * 2 > region.cells().len())
            .collect();
        let in_regions: CellSet = regions.iter().copied().collect();
        let sides = [in_lines - in_regions, in_regions - in_lines];
        if regions.len() != lines.len() || sides[0].len() > MOST_LEFT_OVER {
            return None;
        }
        [sides, [sides[1], sides[0]]].into_iter().find_map(|[lacking, other]| {
            let held = |cell| position.held(cell);
            let absent = DigitSet::ALL - lacking.iter().map(held).collect::<DigitSet>();
            let proof = || Proof::Leftovers { lines: lines.to_vec(), sides, lacking };
            Step::removing(position, Technique::LawOfLeftovers, 35, position.candidates(other, absent), proof)
                .filter(wanted)
        })
    })
}
