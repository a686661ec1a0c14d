//! The code in a sheet's footer, from which any device makes the batch again.
//!
//! It is a list of numbers in Crockford's base 32. Each numeral has four bits of a number, the lowest first, and a
//! fifth that says whether more follow. The last three numerals are a checksum, which shows any one slip or swap.
//!
//! | Numbers | Meaning |
//! |---|---|
//! | The way; the seed | 0 for a level, 1 for a clue count, 2 for a ramp, 3 for a mix |
//! | Kinds; sizes | A bit for each of `Rules::GENERATED`, from classic, diagonal, jigsaw and Killer on; for 4×4, 6×6, 9×9, 12×12 and 16×16. A sheet of combined kinds has no code |
//! | Counts; levels | One count, or in a mix one for each kind and level; then the level, or a ramp's two, with 0 for Easy |
//! | Tags, each with its values | 0 clues; 1 symmetry; 2 equally hard; 3 first number; 4 book; 5 shapes; 6 a replaced puzzle's place and index; 7 letters |
//!
//! A code holds a seed, so it depends on seeds keeping their puzzles.

use crate::print_form::number;
use crate::{Batch, Form, Kind, KindChoice};
use ninefold_engine::{Level, Rules, Size, Symbols, Symmetry, Variant};
use ninefold_sheet::Answers;

/// Crockford's base 32, which has no two numerals that look alike.
const NUMERALS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 4;
const CHECK_NUMERALS: usize = 3;
/// A prime, so that one wrong numeral, or two that are swapped, always show.
const CHECK_MODULUS: u64 = 32_749;
const LONGEST: usize = 4_000;

/// A code names each of these by its place, so they only ever grow at their ends.
const WAYS: [Kind; 4] = [Kind::Level, Kind::Clues, Kind::Ramp, Kind::Mix];
const LEVELS: [Level; 5] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master];
const SIZES: [Size; 5] = [Size::Four, Size::Six, Size::Nine, Size::Twelve, Size::Sixteen];
const SYMMETRIES: [Symmetry; 5] =
    [Symmetry::None, Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::Mirror, Symmetry::Diagonal];

/// What may follow the puzzles' number and levels.
mod tag {
    pub const CLUES: u64 = 0;
    pub const SYMMETRY: u64 = 1;
    pub const MATCHED: u64 = 2;
    pub const FIRST_PUZZLE: u64 = 3;
    pub const BOOK: u64 = 4;
    pub const SHAPES: u64 = 5;
    pub const REPLACED: u64 = 6;
    pub const LETTERS: u64 = 7;
}

/// What a code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remake {
    /// A new form, but for what makes the puzzles and numbers them.
    pub form: Form,
    pub seed: u64,
    pub replaced: Vec<(usize, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Mistyped,
    /// It is whole, and asks for what this release does not have.
    Newer,
}

fn place<T: PartialEq>(all: &[T], item: T) -> Option<u64> {
    Some(all.iter().position(|other| *other == item)? as u64)
}

fn flags<T: PartialEq>(all: &[T], items: impl Iterator<Item = T>) -> Option<u64> {
    items.map(|item| Some(1 << place(all, item)?)).try_fold(0, |flags, flag: Option<u64>| Some(flags | flag?))
}

impl Batch {
    /// The code for this batch with these pages, if its seed can make it again.
    pub fn code(&self, pages: &crate::PageForm) -> Option<String> {
        let form = self.form.as_ref().filter(|_| self.origin.is_edited != self.replaced.is_empty())?;
        let mut numbers = vec![place(&WAYS, form.kind)?, self.origin.seed?];
        numbers.push(flags(Rules::GENERATED, form.kinds.kinds.iter().copied())?);
        numbers.push(flags(&SIZES, form.kinds.sizes.iter().copied())?);
        match form.kind {
            Kind::Mix => {
                let counts = |variant: Variant| form.mix_of(variant).into_iter().take(variant.levels().count());
                numbers.extend(form.variants().into_iter().flat_map(counts).map(|count| number(&count).unwrap_or(0)));
            }
            _ => numbers.push(form.count().ok()? as u64),
        }
        match form.kind {
            Kind::Level => numbers.push(place(&LEVELS, form.level)?),
            Kind::Ramp => numbers.extend([place(&LEVELS, form.ramp[0])?, place(&LEVELS, form.ramp[1])?]),
            _ => {}
        }
        let with_value = [
            (tag::CLUES, form.clues_in_use().and_then(number)),
            (tag::SYMMETRY, place(&SYMMETRIES, form.symmetry).filter(|&place| place > 0)),
            (tag::FIRST_PUZZLE, number(&pages.first_puzzle).filter(|&first| first > 1)),
        ];
        numbers.extend(with_value.into_iter().filter_map(|(tag, value)| Some([tag, value?])).flatten());
        let alone = [
            (tag::MATCHED, form.matched && form.is_uniform()),
            (tag::BOOK, pages.makes_book()),
            (tag::SHAPES, pages.symbols == Symbols::Shapes),
            (tag::LETTERS, pages.has_letters && pages.has_large_grids),
        ];
        numbers.extend(alone.into_iter().filter_map(|(tag, is_on)| is_on.then_some(tag)));
        numbers.extend(self.replaced.iter().flat_map(|&(place, index)| [tag::REPLACED, place as u64, index]));
        Some(written(&numbers))
    }
}

impl std::str::FromStr for Remake {
    type Err = CodeError;

    fn from_str(code: &str) -> Result<Self, CodeError> {
        let remake = Self::of(read(code).ok_or(CodeError::Mistyped)?.into_iter());
        remake.filter(|remake| remake.form.faults().is_empty()).ok_or(CodeError::Newer)
    }
}

impl Remake {
    fn of(mut numbers: impl Iterator<Item = u64>) -> Option<Self> {
        fn at<T: Copy>(all: &[T], place: Option<u64>) -> Option<T> {
            all.get(usize::try_from(place?).ok()?).copied()
        }
        fn chosen<T: Copy>(all: &[T], flags: u64) -> Option<Vec<T>> {
            (0..u64::BITS.into()).filter(|place| flags >> place & 1 == 1).map(|place| at(all, Some(place))).collect()
        }
        let mut form = Form { kind: at(&WAYS, numbers.next())?, ..Form::default() };
        let (seed, mut replaced) = (numbers.next()?, Vec::new());
        let kinds = chosen(Rules::GENERATED, numbers.next()?)?;
        form.kinds = KindChoice { kinds, sizes: chosen(&SIZES, numbers.next()?)? };
        form.pages.answers = Answers::End;
        if form.kind == Kind::Mix {
            for variant in form.variants() {
                let mut counts: [String; 5] = Default::default();
                for count in counts.iter_mut().take(variant.levels().count()) {
                    *count = numbers.next()?.to_string();
                }
                form.set_mix_of(variant, counts);
            }
        } else {
            form.count = numbers.next()?.to_string();
        }
        match form.kind {
            Kind::Level => form.level = at(&LEVELS, numbers.next())?,
            Kind::Ramp => form.ramp = [at(&LEVELS, numbers.next())?, at(&LEVELS, numbers.next())?],
            _ => {}
        }
        while let Some(tag) = numbers.next() {
            match tag {
                tag::CLUES => *form.clues_field() = numbers.next()?.to_string(),
                tag::SYMMETRY => form.symmetry = at(&SYMMETRIES, numbers.next())?,
                tag::FIRST_PUZZLE => form.pages.first_puzzle = numbers.next()?.to_string(),
                tag::MATCHED => form.matched = true,
                tag::BOOK => form.pages.is_book = true,
                tag::SHAPES => form.pages.symbols = Symbols::Shapes,
                tag::LETTERS => form.pages.has_letters = true,
                tag::REPLACED => replaced.push((numbers.next()?.try_into().ok()?, numbers.next()?)),
                _ => return None,
            }
        }
        Some(Self { form, seed, replaced })
    }
}

fn check(values: &[u64]) -> [u64; CHECK_NUMERALS] {
    let sum = values.iter().fold(1, |sum, value| (sum * 37 + value) % CHECK_MODULUS);
    [sum >> 10, sum >> 5 & 31, sum & 31]
}

/// Each numeral has four bits of a number, the lowest first, and a fifth that says whether more follow.
fn written(numbers: &[u64]) -> String {
    let parts = |&number: &u64| std::iter::successors(Some(number), |rest| Some(rest >> 4).filter(|&rest| rest > 0));
    let mut values: Vec<_> = numbers.iter().flat_map(parts).map(|rest| rest & 15 | u64::from(rest > 15) << 4).collect();
    values.extend(check(&values));
    let group = |values: &[u64]| values.iter().map(|&value| &NUMERALS[value as usize..][..1]).collect::<String>();
    values.chunks(GROUP).map(group).collect::<Vec<_>>().join(" ")
}

fn read(code: &str) -> Option<Vec<u64>> {
    // The words before it on the sheet may have been copied too.
    let code = code.rsplit([':', '：']).next().filter(|code| code.len() <= LONGEST)?;
    let value = |character: char| {
        let plain = match character {
            '！'..='～' => char::from((u32::from(character) - 0xff01) as u8 + b'!'),
            _ => character,
        };
        let numeral = match plain.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            numeral => numeral,
        };
        Some(NUMERALS.find(numeral)? as u64)
    };
    let values: Vec<_> =
        code.chars().filter(|character| character.is_alphanumeric()).map(value).collect::<Option<_>>()?;
    let (body, _) = values.split_last_chunk().filter(|(body, sum)| !body.is_empty() && **sum == check(body))?;
    let number =
        |parts: &[u64]| parts.iter().rev().try_fold(0, |number: u64, part| Some(number.checked_mul(16)? | part & 15));
    body.split_inclusive(|&value| value < 16).map(number).collect()
}
