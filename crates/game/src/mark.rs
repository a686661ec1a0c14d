use ninefold_engine::{Candidate, Cell, Digit, Layout};

/// The number of colours for single candidates.
pub const TINTS: u8 = 4;

/// What an expert lays over the board to study it. [`crate::Action::Mark`] sets one or takes it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// Shows where this digit can go.
    Digit(Digit),
    /// Shows the cells that have two candidates.
    Pairs,
    /// Gives a candidate one of the colours from 1 to [`TINTS`].
    Tint(Candidate, u8),
    /// Says that one of two candidates is true.
    StrongLink([Candidate; 2]),
    /// Says that one of them is false.
    WeakLink([Candidate; 2]),
}

/// A stored mark starts with a number from here to 104, which is no cell's.
const FIRST_KIND: u16 = 100;

impl Mark {
    /// The candidates that it is on.
    pub fn candidates(&self) -> &[Candidate] {
        match self {
            Self::Digit(_) | Self::Pairs => &[],
            Self::Tint(candidate, _) => std::slice::from_ref(candidate),
            Self::StrongLink(ends) | Self::WeakLink(ends) => ends,
        }
    }

    /// Whether the board has room for only one of the two. Every mark is its own rival.
    pub(crate) fn is_rival_of(&self, other: &Self) -> bool {
        let (own, others) = (self.candidates(), other.candidates());
        match own {
            [] => std::mem::discriminant(self) == std::mem::discriminant(other),
            _ => own == others || own.iter().eq(others.iter().rev()),
        }
    }

    /// A link is the same in either direction.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        match (*self, *other) {
            (Self::StrongLink(_), Self::StrongLink(_)) | (Self::WeakLink(_), Self::WeakLink(_)) => {
                self.is_rival_of(other)
            }
            _ => self == other,
        }
    }

    pub(crate) fn fits(&self, layout: &Layout) -> bool {
        let has_digit = |digit| layout.size().digits().contains(digit);
        let is_sound = match *self {
            Self::Digit(digit) => has_digit(digit),
            Self::Pairs => true,
            Self::Tint(_, tint) => (1..=TINTS).contains(&tint),
            Self::StrongLink([from, to]) | Self::WeakLink([from, to]) => from != to,
        };
        is_sound && self.candidates().iter().all(|on| layout.cells().contains(on.cell) && has_digit(on.digit))
    }

    pub(crate) fn to_numbers(self) -> [u16; 6] {
        let numbers = |Candidate { cell, digit }| [cell.into(), digit.get().into()];
        let (kind, [[a, b], [c, d]]) = match self {
            Self::Digit(digit) => (0, [[digit.get().into(), 0], [0; 2]]),
            Self::Pairs => (1, [[0; 2]; 2]),
            Self::Tint(candidate, tint) => (2, [numbers(candidate), [tint.into(), 0]]),
            Self::StrongLink(ends) => (3, ends.map(numbers)),
            Self::WeakLink(ends) => (4, ends.map(numbers)),
        };
        [FIRST_KIND + kind, a, b, c, d, 0]
    }

    pub(crate) fn from_numbers([kind, a, b, c, d, _]: [u16; 6]) -> Option<Self> {
        let digit = |number: u16| Digit::new(number.try_into().ok()?);
        let candidate = |cell: u16, number| Some(Candidate { cell: Cell::try_from(cell).ok()?, digit: digit(number)? });
        Some(match kind.checked_sub(FIRST_KIND)? {
            0 => Self::Digit(digit(a)?),
            1 => Self::Pairs,
            2 => Self::Tint(candidate(a, b)?, c.try_into().ok()?),
            3 => Self::StrongLink([candidate(a, b)?, candidate(c, d)?]),
            4 => Self::WeakLink([candidate(a, b)?, candidate(c, d)?]),
            _ => return None,
        })
    }
}
