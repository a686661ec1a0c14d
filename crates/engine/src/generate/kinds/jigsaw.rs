//! Regions start as boxes, and trade cells along their borders for as long as they stay well shaped.
//!
//! Each stays in one piece, spans at most five rows or columns (four in 6×6), and ends as no rectangle. In 9×9 none is
//! a snake.

use super::{Sizes, filled};
use crate::Level::{self, Easy, Expert, Hard, Master, Medium};
use crate::{CellSet, Clue, Grid, Layout, Rule, Size, random::Random};

pub(super) const SIZES: Sizes = &[
    (Size::Nine, &[(Easy, 37..=42), (Medium, 31..=36), (Hard, 26..=31), (Expert, 22..=27), (Master, 19..=25)]),
    (Size::Six, &[(Easy, 14..=18), (Medium, 9..=12), (Hard, 8..=11), (Expert, 7..=10), (Master, 6..=10)]),
];

/// Offers of a trade for each cell of the grid, after which little is left of the boxes.
const OFFERS_PER_CELL: usize = 8;

pub(super) fn lay_out(size: Size, _: Level, random: &mut Random) -> Option<(Layout, Grid)> {
    let mut regions = Layout::new(size).blocks();
    let mut offers = 0;
    while offers < OFFERS_PER_CELL * size.cell_count() || regions.iter().any(|&region| is_rectangle(region)) {
        offer_trade(&mut regions, size, random);
        offers += 1;
    }
    let clues = regions.into_iter().map(|region| Clue::new(Rule::REGIONS, region, None));
    filled(Layout::new(size).with_all(clues).ok()?, random)
}

fn offer_trade(regions: &mut [CellSet], size: Size, random: &mut Random) -> Option<()> {
    let one = random.below(regions.len());
    let taken = random.cell((regions[one].neighbours() & size.cells()) - regions[one])?;
    let other = regions.iter().position(|region| region.contains(taken))?;
    let given = random.cell((regions[other] - taken).neighbours() & regions[one])?;
    let traded = [(regions[one] | taken) - given, (regions[other] | given) - taken];
    traded.iter().all(|&region| is_well_shaped(region, size)).then(|| [regions[one], regions[other]] = traded)
}

/// In one piece and no long bar. In a 9×9 grid it is no snake either.
fn is_well_shaped(region: CellSet, size: Size) -> bool {
    let (height, width) = region.extent();
    // A snake has one inner edge fewer than it has cells.
    region.is_connected()
        && region.inner_edges() + usize::from(size < Size::Nine) >= region.len()
        && height.max(width) <= size.side() / 2 + 1
}

fn is_rectangle(region: CellSet) -> bool {
    let (height, width) = region.extent();
    height * width == region.len()
}
