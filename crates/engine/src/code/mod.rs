//! A puzzle of any kind in few bytes, for links and storage. The format must not change.
//!
//! A code is a list of choices, each among so many alternatives. They are the digits of one number in mixed radix, the
//! first choice the lowest, with a 1 above them all. The number is written in little-endian bytes, as unpadded
//! base64url.
//!
//! | Part | Choices |
//! |---|---|
//! | The side | One of 256 |
//! | What follows | One of 256: 1 for diagonals, plus 2 for regions, 4 for cages, 8 for givens and 16 for further rules |
//! | Regions; cages | For each cell, one of 4: in the group on its left; in the one above; in a new one; or else one of *n* + 1, for the *n* groups so far or none |
//! | Sums | One of 46 for each cage, with 0 for none |
//! | Further rules | For each, its number in `rules/mod.rs` as one of 256, any clues, and one of 2 for whether another rule follows |
//! | Clues | One of 2 for whether a clue follows, and then its first cell. Each step is one of the 8 neighbours in reading order, a jump to any cell, or the end |
//! | A clue's numbers, if its rule has any | One of 2 for whether a number follows, and then that, from 0 to the side or, for a sum, to the number of cells |
//! | Givens | For each cell, one of 2 for whether it has one, and then its digit |
//! | The solution, in storage only | For each open cell, one of the digits that its row still lacks |
//!
//! A setter's title, prose and drawing come before that number: a byte 0, and then an `About` in postcard. In storage
//! the byte is 1 for a puzzle that is played as drawn, which has no solution among its choices.
//!
//! A link's puzzle is proved when it is opened. A stored solution is only checked against the rules, since a proof can
//! take seconds.

mod clues;
mod groups;
mod packing;

use crate::text::{Form, Problem};
use crate::{About, Cell, DigitSet, Grid, Layout, Puzzle, Rule, Setup, Size};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use packing::{Packer, Unpacker};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::{fmt, str::FromStr};

const DAMAGED: Problem = Problem::Damaged(Form::Link);
/// For the side, the flags and a rule's number.
const HEADER_CHOICES: usize = 256;
/// The rules with lower numbers have a flag each. The next two flags tell of givens, and of a list of further rules.
const FLAGGED_RULES: u8 = 3;
const HAS_GIVENS: usize = 1 << FLAGGED_RULES;
const HAS_LIST: usize = HAS_GIVENS << 1;
/// In place of the side, the first byte may say that an [`About`] comes first, and that no solution follows the givens.
const HAS_ABOUT: u8 = 0;
const IS_UNPROVED: u8 = 1;

/// The choices, after the layout's [`About`] if it has one.
fn to_bytes(packer: Packer, layout: &Layout, mark: u8) -> Vec<u8> {
    let about = layout.about().map(|about| postcard::to_extend(about, vec![mark]).expect("memory takes any value"));
    [about.unwrap_or_default(), packer.into_bytes()].concat()
}

/// What `read` makes of a setup and of the choices after it, if it takes them all.
fn from_bytes<T>(bytes: &[u8], read: impl FnOnce(Setup, &mut Unpacker) -> Option<T>) -> Result<T, Problem> {
    let (about, choices) = match bytes {
        [HAS_ABOUT | IS_UNPROVED, rest @ ..] => postcard::take_from_bytes(rest).map_err(|_| DAMAGED)?,
        _ => (About::default(), bytes),
    };
    Unpacker::read(choices, |unpacker| {
        let setup = unpacker.take_setup()?;
        read(Setup::new(setup.layout().clone().with_about(about).ok()?, *setup.givens()), unpacker)
    })
    .ok_or(DAMAGED)
}

impl Packer {
    fn put_setup(&mut self, setup: &Setup) {
        let (layout, size, has_givens) = (setup.layout(), setup.layout().size(), *setup.givens() != Grid::EMPTY);
        let (flagged, listed): (Vec<_>, Vec<_>) = layout.rules().iter().partition(|rule| rule.0 < FLAGGED_RULES);
        let rule_flags: usize = flagged.iter().map(|rule| 1 << rule.0).sum();
        self.put(size.side(), HEADER_CHOICES);
        self.put(
            rule_flags + HAS_GIVENS * usize::from(has_givens) + HAS_LIST * usize::from(!listed.is_empty()),
            HEADER_CHOICES,
        );
        flagged.iter().for_each(|&rule| self.put_clues(layout, rule));
        for &rule in &listed {
            self.put(rule.0.into(), HEADER_CHOICES);
            self.put_clues(layout, rule);
            self.put_flag(listed.last() != Some(&rule));
        }
        for given in size.cells().iter().filter(|_| has_givens).map(|cell| setup.givens().get(cell)) {
            self.put_flag(given.is_some());
            given.into_iter().for_each(|digit| self.put(digit.index(), size.side()));
        }
    }
}

impl Unpacker {
    fn take_setup(&mut self) -> Option<Setup> {
        let size = Size::with_cell_count(self.take(HEADER_CHOICES).pow(2))?;
        let flags = Some(self.take(HEADER_CHOICES)).filter(|&flags| flags < HAS_LIST << 1)?;
        let (mut layout, mut givens) = (Layout::new(size), Grid::EMPTY);
        for &rule in Rule::ALL.iter().filter(|rule| rule.0 < FLAGGED_RULES && flags >> rule.0 & 1 == 1) {
            layout = self.take_clues(layout, rule)?;
        }
        let mut has_more = flags & HAS_LIST != 0;
        while has_more {
            let number = self.take(HEADER_CHOICES);
            let &rule = Rule::ALL.iter().find(|&&rule| usize::from(rule.0) == number && !layout.has(rule))?;
            layout = self.take_clues(layout, rule)?;
            has_more = self.take_flag();
        }
        for cell in size.cells().iter().filter(|_| flags & HAS_GIVENS != 0) {
            if self.take_flag() {
                givens.set(cell, size.digits().iter().nth(self.take(size.side())));
            }
        }
        Some(Setup::new(layout, givens))
    }
}

/// The digits that a cell's row still lacks.
fn missing_in_row(size: Size, grid: &Grid, cell: Cell) -> DigitSet {
    size.digits() - grid.digits_in(size.row(cell.row()))
}

impl Puzzle {
    /// The puzzle and its solution, in about 70 bytes for a Killer.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (size, mut grid, mut packer) = (self.layout().size(), *self.givens(), Packer::default());
        packer.put_setup(&self.setup());
        if !self.is_proved() {
            return to_bytes(packer, self.layout(), IS_UNPROVED);
        }
        for cell in size.cells() - grid.filled() {
            let (missing, digit) = (missing_in_row(size, &grid, cell), self.solution().get(cell));
            packer.put(missing.iter().take_while(|&other| Some(other) != digit).count(), missing.len());
            grid.set(cell, digit);
        }
        to_bytes(packer, self.layout(), HAS_ABOUT)
    }

    /// The puzzle that [`Puzzle::to_bytes`] wrote. Its solution is checked against the rules. That there is no
    /// other is taken on trust, as the proof can take seconds; [`Setup::prove`] is for puzzles from elsewhere.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        from_bytes(bytes, |setup, unpacker| {
            let (layout, mut solution) = (setup.layout(), *setup.givens());
            if bytes[0] == IS_UNPROVED {
                return layout.has_even_blocks().then(|| Self::unproved(&setup));
            }
            for cell in layout.cells() - solution.filled() {
                let missing = missing_in_row(layout.size(), &solution, cell);
                solution.set(cell, missing.iter().nth(unpacker.take(missing.len())));
            }
            let keeps_rules = layout.fault().is_none() && layout.conflicts(&solution).is_empty();
            keeps_rules.then(|| Self::proved(layout.clone(), *setup.givens(), solution))
        })
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(givens) = self.as_classic() {
            return givens.fmt(f);
        }
        let mut packer = Packer::default();
        packer.put_setup(self);
        f.write_str(&URL_SAFE_NO_PAD.encode(to_bytes(packer, self.layout(), HAS_ABOUT)))
    }
}

fn decoded(code: &str) -> Result<Vec<u8>, Problem> {
    URL_SAFE_NO_PAD.decode(code).map_err(|_| DAMAGED)
}

impl FromStr for Setup {
    type Err = Problem;

    /// No base64 is 81 characters long, so a code is never taken for a classic grid.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() == Size::Nine.cell_count() {
            return text.parse().map(Self::classic);
        }
        from_bytes(&decoded(text)?, |setup, _| Some(setup))
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Setup::new(self.clone(), Grid::EMPTY).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Layout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Setup::deserialize(deserializer).map(|setup| setup.layout().clone())
    }
}

/// A classic puzzle is its givens, and is proved again when it is read. Any other is [`Puzzle::to_bytes`] in base64.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.setup().as_classic() {
            Some(givens) => givens.serialize(serializer),
            None => serializer.serialize_str(&URL_SAFE_NO_PAD.encode(self.to_bytes())),
        }
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match text.parse() {
            Ok(givens) => Self::classic(givens).map_err(D::Error::custom),
            Err(_) => decoded(&text).and_then(|bytes| Self::from_bytes(&bytes)).map_err(D::Error::custom),
        }
    }
}
