use super::{Cell, Digit, House};
use serde::{Deserialize, Serialize};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// The members of a [`CellSet`] or a [`DigitSet`], in ascending order.
#[derive(Clone, Debug)]
pub struct Members<Set>(Set);

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident of $item:ident in $bits:ident as $name:literal, $size:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(try_from = $name)]
        pub struct $set($bits);

        impl $set {
            /// The set with no members.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $size) - 1);

            /// The set with this one member.
            pub const fn of(item: $item) -> Self {
                Self(1 << item.index())
            }

            /// The set whose members' indices are the 1 bits; higher bits are ignored.
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// A 1 bit at each member's index.
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// Whether `item` is a member.
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 != 0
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
            pub const fn first(self) -> Option<$item> {
                if self.0 == 0 { None } else { Some($item::at(self.0.trailing_zeros() as usize)) }
            }

            /// The member, if there is exactly one.
            pub const fn only(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The members in ascending order.
            pub fn iter(self) -> impl Iterator<Item = $item> + Clone {
                Members(self)
            }

            pub(crate) const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub(crate) const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = Members<Self>;

            fn into_iter(self) -> Members<Self> {
                Members(self)
            }
        }

        impl Iterator for Members<$set> {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let first = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(first)
            }
        }

        impl TryFrom<$bits> for $set {
            type Error = &'static str;

            fn try_from(bits: $bits) -> Result<Self, Self::Error> {
                if bits <= Self::ALL.0 { Ok(Self(bits)) } else { Err("a set has too many bits") }
            }
        }

        impl From<$item> for $set {
            fn from(item: $item) -> Self {
                Self::of(item)
            }
        }

        impl<T: Into<$set>> FromIterator<T> for $set {
            fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | item)
            }
        }

        bit_set!(@operator $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    (@operator $set:ident, $op:ident $method:ident, $assign:ident $assign_method:ident,
     |$a:ident, $b:ident| $result:expr) => {
        impl<T: Into<$set>> $op<T> for $set {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($result)
            }
        }

        impl<T: Into<$set>> $assign<T> for $set {
            fn $assign_method(&mut self, other: T) {
                *self = self.$method(other);
            }
        }
    };
}

bit_set! {
    /// A set of digits, with `&`, `|` and `-`.
    DigitSet of Digit in u16 as "u16", 9
}

bit_set! {
    /// A set of cells, with `&`, `|` and `-`.
    CellSet of Cell in u128 as "u128", 81
}

impl From<House> for CellSet {
    fn from(house: House) -> Self {
        house.cells()
    }
}

impl DigitSet {
    /// What the digits add up to.
    pub fn sum(self) -> usize {
        self.iter().map(|digit| usize::from(digit.get())).sum()
    }

    /// The digits as the terms of a sum: `1+2+6`.
    pub fn to_sum(self) -> String {
        self.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
    }
}
