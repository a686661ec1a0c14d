//! What an equation rules out, by the least and the most that its cells can make.

use super::state::State;
use crate::layout::Geometry;
use crate::{Cell, CellSet, Digit, DigitSet};

/// What a digit and its turned digit add up to.
const TURN: i32 = Digit::MOST as i32 + 1;

#[inline(always)]
fn turned(digits: u16) -> u16 {
    digits.reverse_bits()
}

/// A digit that is taken away is turned, and added.
#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    is_turned: bool,
}

impl Term {
    #[inline(always)]
    fn options(self, state: &State) -> u16 {
        let digits = state.options(self.cell).bits();
        if self.is_turned { turned(digits) } else { digits }
    }

    #[inline(always)]
    fn keep(self, state: &mut State, digits: u16) -> Option<()> {
        state.remove(self.cell, DigitSet::from_bits(!if self.is_turned { turned(digits) } else { digits }))
    }
}

/// The lowest different digits that some cells can have, if each takes the first free one from its lowest candidate up.
#[derive(Clone, Copy, Default)]
struct Floor {
    taken: u32,
    sum: i32,
}

impl Floor {
    #[inline(always)]
    fn first_free(self, digits: u16) -> u32 {
        (self.taken + u32::from(digits & digits.wrapping_neg())) & !self.taken
    }

    #[inline(always)]
    fn add(&mut self, digits: u16) {
        let digit = self.first_free(digits);
        self.taken |= digit;
        self.sum += digit.trailing_zeros() as i32 + 1;
    }

    /// The digits that one of the cells can have with so much to spare. At best it frees the top of its run of digits.
    #[inline(always)]
    fn reach(self, digits: u16, spare: i32) -> u16 {
        ((1_u32 << (self.first_free(digits).trailing_zeros() as i32 + spare).min(TURN - 1)) - 1) as u16
    }
}

/// Some digits, less some others, make a total.
pub(super) struct Balance {
    /// Within a group, the digits all differ.
    groups: Vec<Vec<Term>>,
    total: i32,
    /// With so much to spare, no digit is ruled out.
    spread: i32,
}

impl Balance {
    pub fn new(added: CellSet, taken: CellSet, total: i32, geometry: &Geometry) -> Self {
        let mut groups = Vec::new();
        for (mut cells, is_turned) in [(added, false), (taken, true)] {
            let distinct =
                geometry.houses.iter().map(|house| house.cells()).chain(geometry.sums.iter().map(|sum| sum.cells));
            while let Some(group) = distinct
                .clone()
                .map(|other| other & cells)
                .max_by_key(|group| group.len())
                .filter(|group| !group.is_empty())
            {
                groups.push(group.iter().map(|cell| Term { cell, is_turned }).collect());
                cells -= group;
            }
        }
        Self { groups, total: total + TURN * taken.len() as i32, spread: geometry.size.side().max(9) as i32 - 1 }
    }

    /// A group's floor, and that of its turned digits, which gives its ceiling.
    #[inline(always)]
    fn bounds(group: &[Term], state: &State) -> [Floor; 2] {
        let [mut low, mut high] = [Floor::default(); 2];
        for digits in group.iter().map(|term| term.options(state)) {
            low.add(digits);
            high.add(turned(digits));
        }
        [low, high]
    }

    #[inline(always)]
    pub fn narrow(&self, state: &mut State) -> Option<()> {
        let (mut above, mut below) = (self.total, -self.total);
        for group in &self.groups {
            let [low, high] = Self::bounds(group, state);
            above -= low.sum;
            below += TURN * group.len() as i32 - high.sum;
        }
        if above < 0 || below < 0 {
            return None;
        }
        if above.min(below) >= self.spread {
            return Some(());
        }
        for group in &self.groups {
            let [low, high] = Self::bounds(group, state);
            for term in group {
                let digits = term.options(state);
                term.keep(state, low.reach(digits, above) & turned(high.reach(turned(digits), below)))?;
            }
        }
        self.match_last_two(state)
    }

    /// With two cells open, each digit of one needs its partner in the other.
    #[inline(always)]
    fn match_last_two(&self, state: &mut State) -> Option<()> {
        let (mut open, mut left) = ([None; 2], self.total);
        for &term in self.groups.iter().flatten() {
            match DigitSet::from_bits(term.options(state)).only() {
                Some(digit) => left -= i32::from(digit.get()),
                None if open[1].is_some() => return Some(()),
                None => open = [Some(term), open[0]],
            }
        }
        let [Some(one), Some(other)] = open else { return Some(()) };
        let partners = |term: Term, state: &State| {
            (u64::from(turned(term.options(state))) << left.clamp(0, 2 * TURN) >> TURN) as u16
        };
        one.keep(state, partners(other, state))?;
        other.keep(state, partners(one, state))
    }
}
