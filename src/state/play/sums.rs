//! The ways to fill the selected cage, for a player who asks.

use super::Play;
use ninefold_engine::{DigitSet, Grid, Layout, Sum};

/// A cage's combinations, each with whether the digits on the board still allow it.
#[derive(Clone, PartialEq)]
pub struct Sums {
    pub cage: Sum,
    pub ways: Vec<(DigitSet, bool)>,
}

impl Sums {
    fn of(cage: Sum, layout: &Layout, digits: &Grid) -> Self {
        let placed = cage.digits_in(digits);
        let open: Vec<_> =
            (cage.cells - digits.filled()).iter().map(|cell| layout.candidates_without_sums(digits, cell)).collect();
        let fits = |way: DigitSet| {
            let offered: DigitSet = open.iter().copied().collect();
            (placed - way).is_empty()
                && (way - placed - offered).is_empty()
                && open.iter().all(|&own| !(own & way).is_empty())
        };
        Self { cage, ways: cage.combinations(layout.size()).iter().map(|&way| (way, fits(way))).collect() }
    }
}

impl Play {
    /// `None` for a cell that is in no cage.
    pub fn sums(self) -> Option<Sums> {
        let layout = self.session.layout();
        Some(Sums::of(
            *layout.sums().iter().find(|sum| sum.cells.contains(self.selection.cursor()))?,
            &layout,
            &self.session.board().digits(),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ninefold_engine::{Clue, Digit, Size};

    #[test]
    fn a_way_is_struck_out_by_a_digit_in_the_cage_or_in_sight_of_it() {
        let cage = Clue::cage(10, Size::Nine.cells().iter().take(3).collect());
        let layout = Layout::CLASSIC.with(cage).unwrap();
        let fitting = |entries: &[(usize, u8)]| {
            let mut digits = Grid::EMPTY;
            entries.iter().for_each(|&(cell, digit)| digits.set(Size::Nine.cell(cell).unwrap(), Digit::new(digit)));
            let ways = Sums::of(layout.sums()[0], &layout, &digits).ways.into_iter().filter(|(_, fits)| *fits);
            ways.map(|(way, _)| way.to_sum()).collect::<Vec<_>>()
        };
        assert_eq!(fitting(&[]), ["1+2+7", "1+3+6", "1+4+5", "2+3+5"]);
        assert_eq!(fitting(&[(1, 3)]), ["1+3+6", "2+3+5"]);
        assert_eq!(fitting(&[(1, 3), (8, 6)]), ["2+3+5"]);
    }
}
