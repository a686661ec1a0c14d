use super::{Cell, Digit};
use crate::Size;
use serde::{Deserialize, Serialize};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of digits, with `&`, `|` and `-`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DigitSet(u16);

/// A set of cells, with `&`, `|` and `-`.
#[derive(Clone, Copy, Debug, Default, Eq, Serialize, Deserialize)]
#[repr(align(16))]
pub struct CellSet(
    /// Each word has four rows of the largest grid.
    pub(super) [u64; 4],
);

/// The members of a [`CellSet`] or a [`DigitSet`], in ascending order.
#[derive(Clone, Debug)]
pub struct Members<Set>(Set);

impl DigitSet {
    /// The set with no digits.
    pub const EMPTY: Self = Self(0);
    /// The digits of the largest grid. [`Size::digits`] has those of any other.
    pub const ALL: Self = Self(u16::MAX);

    /// The set with this one digit.
    pub const fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// The set whose members' indices are the 1 bits.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// A 1 bit at each member's index.
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// Whether the digit is a member.
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 != 0
    }

    /// Whether there are no members.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of members.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The lowest member.
    pub const fn first(self) -> Option<Digit> {
        if self.0 == 0 { None } else { Some(Digit::at(self.0.trailing_zeros() as usize)) }
    }

    /// The member, if there is exactly one.
    pub const fn only(self) -> Option<Digit> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
    }

    /// What the digits add up to.
    pub fn sum(self) -> usize {
        self.iter().map(|digit| usize::from(digit.get())).sum()
    }

    /// The set with the lowest and the highest digit of a size swapped, and so on inwards.
    pub(crate) const fn turned(self, size: Size) -> Self {
        Self(self.0.reverse_bits() >> (Digit::MOST - size.side()))
    }

    /// The digits as the terms of a sum: `1+2+6`.
    pub fn to_sum(self) -> String {
        self.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(join(self.0.into(), other.0.into()) as u16)
    }

    #[inline]
    fn take_first(&mut self) -> Option<Digit> {
        let first = self.first()?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

/// Reading a set of one cell is quicker than building it.
static SINGLES: [CellSet; Cell::COUNT] = {
    let (mut singles, mut index) = ([CellSet::EMPTY; _], 0);
    while index < Cell::COUNT {
        singles[index].0[index / 64] = 1 << (index % 64);
        index += 1;
    }
    singles
};

impl CellSet {
    /// The set with no cells.
    pub const EMPTY: Self = Self([0; 4]);
    /// The cells of the largest grid. [`Size::cells`] has those of any other.
    pub const ALL: Self = Self([u64::MAX; 4]);

    /// The set with this one cell.
    #[inline]
    pub const fn of(cell: Cell) -> Self {
        SINGLES[cell.index()]
    }

    /// The cells of so many rows and columns, from the top left one.
    pub(crate) const fn rectangle(top: usize, left: usize, height: usize, width: usize) -> Self {
        let (mut words, mut row) = ([0; 4], top);
        while row < top + height {
            words[row / 4] |= ((1 << width) - 1) << (row % 4 * Digit::MOST + left);
            row += 1;
        }
        Self(words)
    }

    /// For each row, a bit for each column that has a member.
    #[inline]
    pub(crate) fn by_row(self) -> [u16; Digit::MOST] {
        std::array::from_fn(|row| (self.0[row / 4] >> (row % 4 * Digit::MOST)) as u16)
    }

    pub(crate) fn from_rows(rows: [u16; Digit::MOST]) -> Self {
        Self(std::array::from_fn(|word| {
            rows[word * 4..][..4].iter().rev().fold(0, |bits, &row| bits << 16 | u64::from(row))
        }))
    }

    /// Whether the cell is a member.
    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    /// Whether there are no members.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// The number of members.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The first member in reading order.
    #[inline]
    pub fn first(mut self) -> Option<Cell> {
        self.take_first()
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn only(mut self) -> Option<Cell> {
        self.take_first().filter(|_| self.is_empty())
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| join(self.0[word], other.0[word])))
    }

    /// Two words at a time, since each branch that is guessed wrongly costs more than the wider arithmetic.
    #[inline]
    fn take_first(&mut self) -> Option<Cell> {
        let mut take_from = |word: usize| {
            let bits = Some(u128::from(self.0[word]) | u128::from(self.0[word + 1]) << 64).filter(|&bits| bits != 0)?;
            let rest = bits & (bits - 1);
            (self.0[word], self.0[word + 1]) = (rest as u64, (rest >> 64) as u64);
            Some(Cell::at(word * 64 + bits.trailing_zeros() as usize))
        };
        take_from(0).or_else(|| take_from(2))
    }
}

impl PartialEq for CellSet {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.zip(*other, |one, other| one ^ other).is_empty()
    }
}

impl std::hash::Hash for CellSet {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

/// What the two sets have in common.
macro_rules! set_of {
    ($item:ident: $set:ident) => {
        impl $set {
            /// The members in ascending order.
            #[inline]
            pub fn iter(self) -> impl Iterator<Item = $item> + Clone {
                Members(self)
            }

            #[inline]
            pub(crate) fn meets(self, other: Self) -> bool {
                !(self & other).is_empty()
            }

            /// Whether the other set has every member.
            #[inline]
            pub fn is_subset(self, other: Self) -> bool {
                (self - other).is_empty()
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = Members<Self>;

            #[inline]
            fn into_iter(self) -> Members<Self> {
                Members(self)
            }
        }

        impl Iterator for Members<$set> {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                self.0.take_first()
            }
        }

        impl From<$item> for $set {
            #[inline]
            fn from(item: $item) -> Self {
                Self::of(item)
            }
        }

        impl<T: Into<$set>> FromIterator<T> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | item)
            }
        }

        set_of!($set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        set_of!($set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        set_of!($set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    ($set:ident, $op:ident $method:ident, $assign:ident $assign_method:ident, $join:expr) => {
        impl<T: Into<$set>> $op<T> for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                self.zip(other.into(), $join)
            }
        }

        impl<T: Into<$set>> $assign<T> for $set {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = self.$method(other);
            }
        }
    };
}

set_of!(Digit: DigitSet);
set_of!(Cell: CellSet);
