//! No digit repeats in a shaded area. One as large as a row holds them all.

use super::{Definition, looks};
use crate::Layout;
use crate::layout::{Clue, Constraint, Hue, Place, Shape};
use crate::text::Usage;
use ninefold_text::{Text, t};

const HUES: [Hue; 6] = [Hue::Grey, Hue::Blue, Hue::Yellow, Hue::Green, Hue::Purple, Hue::Orange];

pub(super) const DEFINITION: Definition = Definition {
    word: "extra-region",
    key: "extra-regions",
    fpuzzles: "extraregion",
    aliases: &[(Usage::Anywhere, &["extraregion"])],
    place: Place::Sets,
    needs_digits: false,
    name: Text::KindExtraRegion,
    sentence: |words| t(Text::RuleExtraRegion { symbols: &words.symbols }),
    example: &[(&[], &[5, 6, 9, 10])],
    example_digits: ".....12..34.....",
    refusal: |area, layout| {
        let most = layout.size().side();
        (area.cell_set().len() > most)
            .then(|| t(Text::LayoutClueLength { rule: &area.rule, cell: &area.start(), most: &most }))
    },
    #[cfg(test)]
    holds: |area, _, grid| grid.repeats_in(area.cell_set()).is_empty(),
    lower,
    draw,
    ..Definition::PLAIN
};

fn lower(area: &Clue, layout: &Layout) -> Vec<Constraint> {
    let cells = area.cell_set();
    vec![match cells.len() == layout.size().side() {
        true => Constraint::House(cells, |house| t(Text::HouseExtraRegion { cell: &house.cell(0) })),
        false => Constraint::Differ(cells),
    }]
}

/// Areas that touch, or lie in pieces, are told apart by a hue and by a letter.
fn draw(area: &Clue, layout: &Layout) -> Vec<Shape> {
    let (all, cells) = (layout.clues_of(area.rule), area.cell_set());
    let stands_apart = |one: &Clue| {
        let around = one.cell_set() | one.cell_set().neighbours();
        one.cell_set().is_connected() && all.clone().all(|other| other == one || !other.cell_set().meets(around))
    };
    if all.clone().count() == 1 || all.clone().all(stands_apart) {
        return looks::shade(Hue::Grey, cells);
    }
    let place = all.take_while(|&other| other != area).count();
    [looks::shade(HUES[place % HUES.len()], cells), looks::corner_letters(cells, 'a'..='z', place)].concat()
}
