//! The four cells around a circle hold all of its digits, a repeated one as often.

use super::{Definition, looks, shared, shared::Cases};
use crate::layout::{Clue, ClueState, Constraint, Numbers, Paint, Place, Reason, Shape, Teaching};
use crate::text::Usage;
use crate::{CellSet, Digit, DigitSet, Layout, Technique};
use ninefold_text::{StepText, Text, all_of, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "quadruple",
    key: "quadruples",
    fpuzzles: "quadruple",
    aliases: &[(Usage::Alone, &["quadruple"])],
    place: Place::Corners,
    numbers: Numbers::Digits,
    reach: |_, _| 1..=4,
    name: Text::KindQuadruple,
    sentence: |_| t(Text::RuleQuadruple),
    example: &[(&[1, 3], &[5, 6, 9, 10])],
    example_digits: ".....1....3.....",
    #[cfg(test)]
    holds: |clue, _, grid| {
        let count = |values: &[usize], value| values.iter().filter(|&own| own == value).count();
        clue.numbers.iter().all(|value| count(&grid.values(&clue.cells), value) >= count(&clue.numbers, value))
    },
    lower,
    draw,
    ..Definition::PLAIN
};

fn lower(clue: &Clue, layout: &Layout) -> Vec<Constraint> {
    let (size, mut ways) = (layout.size(), vec![[None; 4]]);
    // Each way to give every digit a cell of its own.
    for digit in clue.numbers.iter().map(|&number| size.digit(number)) {
        let with_digit = |way: [Option<Digit>; 4]| {
            (0..4).filter(move |&place| way[place].is_none()).map(move |place| {
                let mut longer = way;
                longer[place] = digit;
                longer
            })
        };
        ways = ways.into_iter().flat_map(with_digit).collect();
    }
    vec![Constraint::custom(&clue.cells, move |options| {
        let mut cases = Cases::of(options);
        ways.iter()
            .for_each(|way| cases.consider(DigitSet::EMPTY, |place| way[place].map_or(DigitSet::ALL, DigitSet::of)));
        cases.finish();
    })]
}

fn draw(clue: &Clue, _: &Layout) -> Vec<Shape> {
    let centre @ [x, y] = Shape::middle(&clue.cells);
    let (mut shapes, rows) = (looks::rimmed(Paint::Paper, centre, 29), clue.numbers.chunks(2));
    let (top, size) = if rows.len() > 1 { (y - 11, 23) } else { (y, 28) };
    for (row, down) in rows.zip([top, y + 11]) {
        let text = row.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        shapes.push(looks::text(Paint::Ink, [x, down], size, text));
    }
    shapes
}

pub(super) const TEACHING: Teaching = Teaching { technique: Technique::QuadrupleDigits, reasons };

/// A digit that has one place, and digits that have just as many places as they need.
fn reasons(state: &ClueState) -> Vec<Reason> {
    let (clue, all) = (state.clue(), state.clue().digits(state.size()));
    let reason = |digits: DigitSet| {
        let places: CellSet = clue.cells.iter().copied().filter(|&cell| state.held[cell].meets(digits)).collect();
        let count = clue.numbers.iter().filter(|&&number| shared::digits(number..=number).meets(digits)).count();
        let words = move |cell: &str| match count {
            1 => t(StepText::OnlyPlaceInClue { cell: &cell, digit: &all_of(digits) }),
            _ => t(StepText::QuadrupleNeeds { digits: &all_of(digits), count }),
        };
        let reason = Reason::new(places.iter().map(|cell| (cell, digits)), words);
        (places.len() == count).then_some(Reason { subject: places.only(), ..reason })
    };
    let subsets = all.iter().fold(vec![DigitSet::EMPTY], |subsets, digit| {
        subsets.iter().flat_map(|&subset| [subset, subset | digit]).collect()
    });
    let mut reasons: Vec<_> = subsets.into_iter().filter_map(reason).collect();
    reasons.sort_by_key(|reason| reason.leaves.len());
    reasons
}
