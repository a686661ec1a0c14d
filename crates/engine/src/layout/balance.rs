//! What an equation rules out, by the least and the most that its cells can make.

use super::{Geometry, Options};
use crate::{Cell, CellSet, Digit, DigitSet};

/// What a digit and its turned digit add up to.
const TURN: i32 = Digit::MOST as i32 + 1;

#[inline(always)]
fn turned(digits: u16) -> u16 {
    digits.reverse_bits()
}

/// A digit that is taken away is turned, and added.
#[derive(Clone, Copy, Debug)]
struct Term {
    cell: Cell,
    is_turned: bool,
}

impl Term {
    #[inline(always)]
    fn options(self, state: &impl Options) -> u16 {
        let digits = state.options(self.cell).bits();
        if self.is_turned { turned(digits) } else { digits }
    }

    #[inline(always)]
    fn keep(self, state: &mut impl Options, digits: u16) -> Option<()> {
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

/// Terms of one weight, whose digits all differ.
#[derive(Debug)]
struct Group {
    terms: Vec<Term>,
    weight: i32,
}

/// Some digits, less some others, make a total.
#[derive(Debug)]
pub(crate) struct Balance {
    groups: Vec<Group>,
    total: i32,
    /// With so much to spare, no digit is ruled out.
    spread: i32,
}

impl Balance {
    pub fn new(added: CellSet, taken: CellSet, total: i32, geometry: &Geometry) -> Self {
        Self::of_sets(&[(added, 1), (taken, -1)], total, geometry)
    }

    /// A cell that stands several times has all of its weights.
    pub fn weighted(terms: &[(Cell, i32)], total: i32, geometry: &Geometry) -> Self {
        let mut sets: Vec<(CellSet, i32)> = Vec::new();
        for &(cell, _) in terms {
            let weight = terms.iter().filter(|term| term.0 == cell).map(|term| term.1).sum();
            match sets.iter_mut().find(|set| set.1 == weight) {
                Some((cells, _)) => *cells |= cell,
                None => sets.extend((weight != 0).then_some((cell.into(), weight))),
            }
        }
        Self::of_sets(&sets, total, geometry)
    }

    fn of_sets(sets: &[(CellSet, i32)], mut total: i32, geometry: &Geometry) -> Self {
        let distinct =
            geometry.houses.iter().map(|house| house.cells()).chain(geometry.sums.iter().map(|sum| sum.cells));
        let mut groups = Vec::new();
        for &(mut cells, weight) in sets {
            let is_turned = weight < 0;
            total -= TURN * weight.min(0) * cells.len() as i32;
            while let Some(group) = distinct
                .clone()
                .map(|other| other & cells)
                .max_by_key(|group| group.len())
                .filter(|group| !group.is_empty())
            {
                let terms = group.iter().map(|cell| Term { cell, is_turned }).collect();
                groups.push(Group { terms, weight: weight.abs() });
                cells -= group;
            }
        }
        let heaviest = groups.iter().map(|group| group.weight).max().unwrap_or(1);
        Self { groups, total, spread: (geometry.size.side().max(9) as i32 - 1) * heaviest }
    }

    pub fn cells(&self) -> CellSet {
        self.groups.iter().flat_map(|group| &group.terms).map(|term| term.cell).collect()
    }

    /// The least and the most that some cells can make.
    pub fn reach_of(cells: CellSet, state: &impl Options, geometry: &Geometry) -> [i32; 2] {
        Self::new(cells, CellSet::EMPTY, 0, geometry).groups.iter().fold([0, 0], |[least, most], group| {
            let [low, high] = Self::bounds(&group.terms, state);
            [least + low.sum, most + TURN * group.terms.len() as i32 - high.sum]
        })
    }

    /// A group's floor, and that of its turned digits, which gives its ceiling.
    #[inline(always)]
    fn bounds(group: &[Term], state: &impl Options) -> [Floor; 2] {
        let [mut low, mut high] = [Floor::default(); 2];
        for digits in group.iter().map(|term| term.options(state)) {
            low.add(digits);
            high.add(turned(digits));
        }
        [low, high]
    }

    #[inline(always)]
    pub fn narrow(&self, state: &mut impl Options) -> Option<()> {
        let (mut above, mut below) = (self.total, -self.total);
        for Group { terms, weight } in &self.groups {
            let [low, high] = Self::bounds(terms, state);
            above -= low.sum * weight;
            below += (TURN * terms.len() as i32 - high.sum) * weight;
        }
        if above < 0 || below < 0 {
            return None;
        }
        if above.min(below) >= self.spread {
            return Some(());
        }
        for Group { terms, weight } in &self.groups {
            let [low, high] = Self::bounds(terms, state);
            let (above, below) = if *weight == 1 { (above, below) } else { (above / weight, below / weight) };
            for term in terms {
                let digits = term.options(state);
                term.keep(state, low.reach(digits, above) & turned(high.reach(turned(digits), below)))?;
            }
        }
        self.match_last_two(state)
    }

    /// With two cells open, each digit of one needs its partner in the other.
    #[inline(always)]
    fn match_last_two(&self, state: &mut impl Options) -> Option<()> {
        let (mut open, mut left) = ([None; 2], self.total);
        for Group { terms, weight } in &self.groups {
            for &term in terms {
                match DigitSet::from_bits(term.options(state)).only() {
                    Some(digit) => left -= i32::from(digit.get()) * weight,
                    None if open[1].is_some() || *weight != 1 => return Some(()),
                    None => open = [Some(term), open[0]],
                }
            }
        }
        let [Some(one), Some(other)] = open else { return Some(()) };
        let partners = |digits: u16| (u64::from(turned(digits)) << left.clamp(0, 2 * TURN) >> TURN) as u16;
        one.keep(state, partners(other.options(state)))?;
        other.keep(state, partners(one.options(state)))
    }
}
