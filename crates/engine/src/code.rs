//! A puzzle of any kind in few bytes, for links and storage. `docs/storage.md` has the format, which must not change.

use crate::{Cage, Cell, CellSet, DigitSet, Grid, Layout, Puzzle, Setup, Size};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::{fmt, str::FromStr};

/// No puzzle takes more, and reading takes time with the square of the length.
const MOST_BYTES: usize = 256;
/// Leaves room for further sizes and rules.
const HEADER_CHOICES: usize = 256;
const SUM_CHOICES: usize = 46;

/// How a cell's group is told.
const AS_LEFT: usize = 0;
const AS_ABOVE: usize = 1;
const NEW_GROUP: usize = 2;
const OTHER_GROUP: usize = 3;

/// The text or the bytes are not a puzzle's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not the code of a puzzle")]
pub struct ParseCodeError;

/// Choices, each with the number of its alternatives. They are the digits of one large number, the first the lowest.
#[derive(Default)]
struct Packer(Vec<(usize, usize)>);

impl Packer {
    fn put(&mut self, choice: usize, choices: usize) {
        self.0.push((choice, choices));
    }

    /// The number has a 1 above its digits, so that a code which was cut short does not end where it should.
    fn into_bytes(self) -> Vec<u8> {
        let mut bytes = vec![1];
        for (mut carry, choices) in self.0.into_iter().rev() {
            for byte in &mut bytes {
                carry += usize::from(*byte) * choices;
                (*byte, carry) = (carry as u8, carry >> 8);
            }
            bytes.extend((carry > 0).then_some(carry as u8));
        }
        bytes
    }

    fn put_groups(&mut self, size: Size, groups: &[CellSet]) {
        let group_of = |cell: Cell| groups.iter().position(|group| group.contains(cell));
        let mut known = 0;
        for cell in size.cells() {
            let group = group_of(cell);
            match [cell.left(), cell.above()].iter().position(|near| near.is_some_and(|near| group_of(near) == group)) {
                Some(way) => self.put([AS_LEFT, AS_ABOVE][way], 4),
                None if group == Some(known) => {
                    self.put(NEW_GROUP, 4);
                    known += 1;
                }
                None => {
                    self.put(OTHER_GROUP, 4);
                    self.put(group.unwrap_or(known), known + 1);
                }
            }
        }
    }

    fn put_setup(&mut self, setup: &Setup) {
        let (layout, size) = (setup.layout(), setup.layout().size());
        let parts = [layout.has_diagonals(), layout.has_regions(), layout.has_cages(), *setup.clues() != Grid::EMPTY];
        self.put(size.side(), HEADER_CHOICES);
        self.put(parts.iter().rev().fold(0, |bits, &has| bits * 2 + usize::from(has)), HEADER_CHOICES);
        if layout.has_regions() {
            self.put_groups(size, &layout.blocks());
        }
        if layout.has_cages() {
            let cages = layout.cages();
            self.put_groups(size, &cages.iter().map(|cage| cage.cells).collect::<Vec<_>>());
            cages.iter().for_each(|cage| self.put(cage.sum, SUM_CHOICES));
        }
        for clue in size.cells().iter().filter(|_| parts[3]).map(|cell| setup.clues().get(cell)) {
            self.put(clue.is_some().into(), 2);
            clue.into_iter().for_each(|digit| self.put(digit.index(), size.side()));
        }
    }
}

/// What is left of the number, its lowest byte first.
struct Unpacker(Vec<u8>);

impl Unpacker {
    fn read<T>(bytes: &[u8], read: impl FnOnce(&mut Self) -> Option<T>) -> Result<T, ParseCodeError> {
        let mut unpacker = Self(bytes.get(..MOST_BYTES).unwrap_or(bytes).to_vec());
        let value = read(&mut unpacker).filter(|_| bytes.len() <= MOST_BYTES);
        let is_whole =
            unpacker.0.split_first().is_some_and(|(&low, high)| low == 1 && high.iter().all(|&byte| byte == 0));
        value.filter(|_| is_whole).ok_or(ParseCodeError)
    }

    fn take(&mut self, choices: usize) -> usize {
        self.0.iter_mut().rev().fold(0, |remainder, byte| {
            let part = remainder << 8 | usize::from(*byte);
            *byte = (part / choices) as u8;
            part % choices
        })
    }

    fn take_groups(&mut self, size: Size) -> Option<Vec<CellSet>> {
        let mut groups: Vec<CellSet> = Vec::new();
        for cell in size.cells() {
            let group_of = |near: Cell| groups.iter().position(|group| group.contains(near));
            let group = match self.take(4) {
                AS_LEFT => group_of(cell.left()?),
                AS_ABOVE => group_of(cell.above()?),
                NEW_GROUP => {
                    groups.push(CellSet::EMPTY);
                    Some(groups.len() - 1)
                }
                _ => Some(self.take(groups.len() + 1)),
            };
            group.and_then(|group| groups.get_mut(group)).into_iter().for_each(|group| *group |= cell);
        }
        Some(groups)
    }

    fn take_setup(&mut self) -> Option<Setup> {
        let size = Size::with_cell_count(self.take(HEADER_CHOICES).pow(2))?;
        let parts = Some(self.take(HEADER_CHOICES)).filter(|parts| parts >> 4 == 0)?;
        let [has_diagonals, has_regions, has_cages, has_clues] = [0, 1, 2, 3].map(|bit| parts >> bit & 1 == 1);
        let (mut layout, mut clues) = (Layout::new(size).with_diagonals(has_diagonals), Grid::EMPTY);
        if has_regions {
            layout = self.take_groups(size)?.into_iter().fold(layout, Layout::with_region);
        }
        if has_cages {
            for cells in self.take_groups(size)? {
                layout = layout.with_cage(Cage::new(self.take(SUM_CHOICES), cells)).ok()?;
            }
        }
        for cell in size.cells().iter().filter(|_| has_clues) {
            if self.take(2) == 1 {
                clues.set(cell, size.digits().iter().nth(self.take(size.side())));
            }
        }
        Some(Setup::new(layout, clues))
    }
}

/// The digits that a cell's row still lacks.
fn missing_in_row(size: Size, grid: &Grid, cell: Cell) -> DigitSet {
    size.digits() - size.row(cell.row()).iter().filter_map(|other| grid.get(other)).collect::<DigitSet>()
}

impl Puzzle {
    /// The puzzle and its solution, in about 70 bytes for a Killer.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (size, mut grid, mut packer) = (self.layout().size(), *self.clues(), Packer::default());
        packer.put_setup(&self.setup());
        for cell in size.cells() - grid.filled() {
            let (missing, digit) = (missing_in_row(size, &grid, cell), self.solution().get(cell));
            packer.put(missing.iter().take_while(|&other| Some(other) != digit).count(), missing.len());
            grid.set(cell, digit);
        }
        packer.into_bytes()
    }

    /// The puzzle that [`Puzzle::to_bytes`] wrote. Its solution is checked against the rules. That there is no
    /// other is taken on trust, as the proof can take seconds; [`Setup::prove`] is for puzzles from elsewhere.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ParseCodeError> {
        Unpacker::read(bytes, |unpacker| {
            let setup = unpacker.take_setup()?;
            let (layout, mut solution) = (*setup.layout(), *setup.clues());
            for cell in layout.cells() - solution.filled() {
                let missing = missing_in_row(layout.size(), &solution, cell);
                solution.set(cell, missing.iter().nth(unpacker.take(missing.len())));
            }
            let keeps_rules = layout.fault().is_none() && layout.conflicts(&solution).is_empty();
            keeps_rules.then(|| Self::proved_in(layout, *setup.clues(), solution))
        })
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.layout().is_classic() {
            return self.clues().fmt(f);
        }
        let mut packer = Packer::default();
        packer.put_setup(self);
        f.write_str(&URL_SAFE_NO_PAD.encode(packer.into_bytes()))
    }
}

fn decoded(code: &str) -> Result<Vec<u8>, ParseCodeError> {
    URL_SAFE_NO_PAD.decode(code).map_err(|_| ParseCodeError)
}

impl FromStr for Setup {
    type Err = ParseCodeError;

    /// No base64 is 81 characters long, so a code is never taken for a classic grid.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<Grid>().map(Self::from).or_else(|_| Unpacker::read(&decoded(text)?, Unpacker::take_setup))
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
        Setup::new(*self, Grid::EMPTY).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Layout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Setup::deserialize(deserializer).map(|setup| *setup.layout())
    }
}

/// A classic puzzle is its clues, and is proved again when it is read. Any other is [`Puzzle::to_bytes`] in base64.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.layout().is_classic() {
            self.clues().serialize(serializer)
        } else {
            serializer.serialize_str(&URL_SAFE_NO_PAD.encode(self.to_bytes()))
        }
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match text.parse() {
            Ok(clues) => Self::new(clues).map_err(D::Error::custom),
            Err(_) => decoded(&text).and_then(|bytes| Self::from_bytes(&bytes)).map_err(D::Error::custom),
        }
    }
}
