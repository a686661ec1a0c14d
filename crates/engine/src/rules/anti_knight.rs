//! No digit repeats a knight's move away.

use super::{Definition, shared};
use crate::layout::Place;
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "anti-knight",
    key: "anti-knight",
    fpuzzles: "antiknight",
    aliases: &[
        (Usage::Anywhere, &["antiknight", "knightsmove", "antispringer", "anticaballo", "anticavalier", "anticavalo"]),
        (Usage::NextToSudoku, &["knight"]),
    ],
    place: Place::Grid,
    needs_digits: false,
    name: Text::KindAntiKnight,
    sentence: |words| t(Text::RuleAntiKnight { symbols: &words.symbols }),
    example: &[(&[], &[])],
    example_digits: "...×.1.....××.×.",
    #[cfg(test)]
    holds: |_, layout, grid| {
        grid.every_two(layout, |one, other, [a, b]| {
            a != b || one.row().abs_diff(other.row()) * one.column().abs_diff(other.column()) != 2
        })
    },
    lower: |_, layout| shared::differ_at(layout.size(), &[[1, -2], [1, 2], [2, -1], [2, 1]]),
    // Setters mark it nowhere in the grid, so its name and its sentence show it.
    ..Definition::PLAIN
};

#[cfg(test)]
mod tests {
    use crate::{Cell, Rule, Setup, Size, text};

    #[test]
    fn a_title_turns_it_on_and_its_code_stays_the_same() {
        let setup = text::scan("Anti-Knight\n1...\n....\n....\n....").remove(0).unwrap().setup();
        assert_eq!("BBgDAgAI".parse::<Setup>().as_ref(), Ok(&setup), "{setup}");
        let further = setup.layout().peers(Cell::FIRST)
            - setup.layout().clone().switched(Rule::ANTI_KNIGHT, false).peers(Cell::FIRST);
        assert_eq!(further.iter().map(|cell| Size::Four.place(cell)).collect::<Vec<_>>(), [6, 9]);
    }
}
