//! Digits rise along a thermometer, from its bulb.

use super::{Definition, looks, shared};
use crate::layout::{Clue, ClueState, Constraint, Hue, Place, Reason, Shape, Teaching};
use crate::text::Usage;
use crate::{Cell, Layout, Size, Technique};
use ninefold_text::{StepText, Text, all_of, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "thermo",
    key: "thermometers",
    fpuzzles: "thermometer",
    aliases: &[
        (Usage::Anywhere, &["thermo"]),
        (Usage::Alone, &["thermometer", "thermomètre", "termómetro", "termômetro"]),
        (Usage::NextToSudoku, &["termo"]),
    ],
    place: Place::Lines,
    name: Text::KindThermo,
    label: Some(Text::Thermometers),
    sentence: |_| t(Text::RuleThermo),
    describe,
    example: &[(&[], &[12, 9, 6])],
    example_digits: "......4..2..1...",
    refusal: |Clue { cells, .. }, layout| {
        let most = layout.size().side();
        (cells.len() > most).then(|| t(Text::LayoutThermoLength { cell: &cells[0].spelled_out(), most: &most }))
    },
    #[cfg(test)]
    holds: |line, _, grid| grid.values(&line.cells).windows(2).all(|two| two[0] < two[1]),
    lower,
    draw: |Clue { cells, .. }, _| {
        vec![looks::band(Hue::Grey, 28, looks::centres(cells)), looks::blob(Hue::Grey, Shape::centre(cells[0]), 38)]
    },
    ..Definition::PLAIN
};

fn describe(Clue { cells, .. }: &Clue, _: Size, cell: Cell) -> Vec<String> {
    let words = |place: usize| t(Text::CellOnThermometer { place: &(place + 1), count: &cells.len(), bulb: &cells[0] });
    cells.iter().position(|&own| own == cell).map(words).into_iter().collect()
}

fn lower(line: &Clue, layout: &Layout) -> Vec<Constraint> {
    let rising = Constraint::pairs(shared::apart(&line.cells, 1), layout.size(), &|low, high| low < high);
    [vec![Constraint::Differ(line.cell_set())], rising].concat()
}

pub(super) const TEACHING: Teaching =
    Teaching { technique: Technique::ThermoBounds, reasons: |state| bounds(state, 1) };

/// The least that each cell can be, counted up from the bulb, and the most, counted down from the tip.
pub(super) fn bounds(state: &ClueState, rise: usize) -> Vec<Reason> {
    let (cells, side) = (&state.clue().cells, state.size().side());
    let values = |cell: &Cell| shared::values(state.held[*cell]);
    let (mut lowest, mut highest): (Vec<usize>, Vec<usize>) = Default::default();
    for (up, down) in cells.iter().zip(cells.iter().rev()) {
        lowest.extend(values(up).find(|value| lowest.last().is_none_or(|before| *value >= before + rise)));
        highest.extend(values(down).filter(|value| highest.last().is_none_or(|after| value + rise <= *after)).last());
    }
    let from_below: Vec<_> =
        cells.iter().zip(&lowest).map(|(&cell, &low)| (cell, shared::digits(low..=side))).collect();
    let from_above: Vec<_> =
        cells.iter().rev().zip(&highest).map(|(&cell, &high)| (cell, shared::digits(1..=high))).collect();
    vec![
        Reason::new(from_below, move |_| t(StepText::ThermoUp { digits: &all_of(&lowest) })),
        Reason::new(from_above, move |_| t(StepText::ThermoDown { digits: &all_of(&highest) })),
    ]
}

#[cfg(test)]
mod tests {
    use crate::{Setup, Size, Technique, text};

    const JSON: &str = r#"{"puzzle": "................", "thermometers": [[0, 1, 2, 3], [6, 7, 11], [9, 8, 12, 13]]}"#;

    fn read(text: &str) -> Setup {
        text::scan(text).remove(0).unwrap().setup()
    }

    #[test]
    fn digits_rise_from_the_bulb_and_the_code_stays_the_same() {
        let puzzle = read(JSON).prove().unwrap();
        assert_eq!(Size::Four.line(puzzle.solution()), "1234431221433421");
        assert_eq!("BBAEgRYTBE-VOQ".parse(), Ok(puzzle.setup()), "{}", puzzle.setup());
        let first = puzzle.walkthrough().steps.remove(0);
        assert_eq!((first.technique(), first.conclusion()), (Technique::ClueSingle, "Put 1 in r1c1.".into()));
    }

    #[test]
    fn other_programs_lines_are_read_and_a_long_one_is_refused() {
        let cells = [r#"[{}, {}, {}, {}]"#; 4].join(",");
        let fpuzzles = format!(r#"{{"size": 4, "grid": [{cells}], "thermometer": [{{"lines": [["R2C2", "R1C1"]]}}]}}"#);
        let link = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape~4x4.Thermo~R2C2~R1C1";
        let own = read(r#"{"puzzle": "................", "thermometers": [[5, 0]]}"#);
        assert_eq!([read(&fpuzzles), read(link)], [own.clone(), own]);
        let error = text::scan(&JSON.replace("2, 3]", "2, 3, 7]")).remove(0).unwrap_err();
        assert!(error.to_string().contains("more than 4 cells"), "{error}");
    }
}
