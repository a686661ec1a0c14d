//! What each rule's clues are like in a puzzle that looks set by a person.

use crate::{Cell, Grid, Layout, Rule, Size, Variant, random::Random};
use std::ops::RangeInclusive;

pub(super) struct Offer {
    pub rule: Rule,
    /// How many clues a 9×9 grid of its kind alone gets.
    pub count: usize,
    /// The cells of a line, a cage or a diagonal.
    pub lengths: RangeInclusive<usize>,
    /// Whether a line has a start and an end that look different.
    pub is_directed: bool,
    pub suits: fn(&[Cell], &Layout) -> bool,
    /// A clue's numbers, which may be read from a full grid.
    pub numbers: fn(&[Cell], &Grid, Size, &mut Random) -> Vec<usize>,
}

impl Offer {
    /// Those of a variant, each with its share of the grid.
    pub fn all(Variant { rules, size }: Variant, random: &mut Random) -> Vec<Self> {
        // A small grid that is full of clues solves itself.
        let ninths = if size < Size::Nine { 3 + random.below(4) } else { 9 };
        let kinds = rules.kinds().iter().filter(|kind| kind.iter().any(|rule| Self::of(rule).is_some())).count();
        let scaled = |offer: Self| {
            let shorter =
                |length: &usize| if size < Size::Nine { (length * 3).div_ceil(4).max(3).min(*length) } else { *length };
            let count = (offer.count * ninths * 3).div_ceil(9 * (2 * kinds + 1));
            Self { count, lengths: shorter(offer.lengths.start())..=shorter(offer.lengths.end()), ..offer }
        };
        rules.iter().filter_map(Self::of).map(scaled).collect()
    }

    fn of(rule: Rule) -> Option<Self> {
        let plain = Self {
            rule,
            count: 0,
            lengths: 1..=1,
            is_directed: false,
            suits: |_, _| true,
            numbers: |_, _, _, _| Vec::new(),
        };
        Some(match rule {
            Rule::THERMOMETER => Self { count: 8, lengths: 4..=7, is_directed: true, ..plain },
            Rule::ARROW => Self { count: 11, lengths: 3..=5, is_directed: true, ..plain },
            Rule::WHISPERS => Self { count: 7, lengths: 4..=8, ..plain },
            Rule::RENBAN => Self { count: 11, lengths: 3..=5, ..plain },
            Rule::BETWEEN => Self { count: 8, lengths: 5..=6, ..plain },
            Rule::REGION_SUM => Self { count: 9, lengths: 4..=7, suits: has_short_pieces, ..plain },
            Rule::PALINDROME => Self { count: 6, lengths: 5..=7, suits: can_mirror, ..plain },
            Rule::DIFFERENCE => Self { count: 16, ..plain },
            Rule::RATIO => Self { count: 10, ..plain },
            Rule::XV => Self { count: 20, numbers: |_, _, _, random| vec![[5, 10, 10][random.below(3)]], ..plain },
            Rule::ODD | Rule::EVEN => Self { count: 14, ..plain },
            Rule::QUADRUPLE => Self { count: 10, numbers: some_digits, ..plain },
            Rule::CAGES => Self { count: 16, lengths: 2..=4, numbers: sum, ..plain },
            Rule::LITTLE_KILLER => Self { count: 14, lengths: 2..=6, numbers: sum, ..plain },
            Rule::SANDWICH => Self { count: 18, numbers: sandwich, ..plain },
            _ => return None,
        })
    }
}

fn values(cells: &[Cell], grid: &Grid) -> Vec<usize> {
    cells.iter().filter_map(|&cell| Some(grid.get(cell)?.get().into())).collect()
}

fn sum(cells: &[Cell], grid: &Grid, _: Size, _: &mut Random) -> Vec<usize> {
    vec![values(cells, grid).iter().sum()]
}

fn sandwich(cells: &[Cell], grid: &Grid, size: Size, _: &mut Random) -> Vec<usize> {
    let values = values(cells, grid);
    values
        .split(|&value| value == 1 || value == size.side())
        .nth(1)
        .map(|filling| filling.iter().sum())
        .into_iter()
        .collect()
}

fn some_digits(cells: &[Cell], grid: &Grid, _: Size, random: &mut Random) -> Vec<usize> {
    let mut values = values(cells, grid);
    random.shuffle(&mut values);
    values.truncate([2, 3, 3, 4][random.below(4)]);
    values
}

/// A line in one block says nothing, and a long piece very little.
fn has_short_pieces(cells: &[Cell], layout: &Layout) -> bool {
    let block = |cell: &Cell| layout.houses().iter().position(|house| house.cells().contains(*cell));
    let pieces: Vec<_> = cells.chunk_by(|one, next| block(one) == block(next)).map(<[Cell]>::len).collect();
    pieces.len() > 1
        && pieces.iter().all(|&length| length <= 3)
        && pieces.iter().filter(|&&length| length == 1).count() < 2
}

fn can_mirror(cells: &[Cell], layout: &Layout) -> bool {
    cells.iter().zip(cells.iter().rev()).all(|(&one, &other)| !layout.peers(one).contains(other))
}
