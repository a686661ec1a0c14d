//! Which cells cannot have the same digit. The search knows more of that than a hint can point at.

use crate::layout::{Geometry, Limit};
use crate::{Cell, CellMap, CellSet};

pub(super) struct Sight(CellMap<CellSet>);

impl Sight {
    /// Beside a geometry's peers, the two cells of a pair that allows no repeat. Cells that must be equal, as on a
    /// palindrome, share all that they see.
    pub fn new(geometry: &Geometry) -> Self {
        let (mut peers, mut twins) = (geometry.all_peers(), Vec::<CellSet>::new());
        let digits = geometry.size.digits();
        for limit in geometry.limits.iter().flat_map(|limits| &limits.list) {
            let Limit::Pair(pair) = limit else { continue };
            let [one, other] = pair.cells;
            if digits.iter().all(|digit| !pair.partners(0, digit.into()).contains(digit)) {
                peers[one] |= other;
                peers[other] |= one;
            } else if digits.iter().all(|digit| pair.partners(0, digit.into()) == digit.into()) {
                let both = CellSet::of(one) | other;
                let joined = twins.extract_if(.., |group| group.meets(both)).fold(both, |all, group| all | group);
                twins.push(joined);
            }
        }
        for group in twins {
            // Twins that see each other break their own pair, so no cell need see itself.
            let seen = group.iter().map(|cell| peers[cell]).collect::<CellSet>() - group;
            group.iter().for_each(|cell| peers[cell] |= seen);
            seen.iter().for_each(|cell| peers[cell] |= group);
        }
        Self(peers)
    }

    #[inline(always)]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.0[cell]
    }

    /// The cells that see every one of `cells`.
    #[inline(always)]
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |seen, cell| seen & self.peers(cell))
    }
}
