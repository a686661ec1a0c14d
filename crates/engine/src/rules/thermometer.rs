//! Digits rise along a thermometer, from its bulb.

use super::Definition;
use crate::layout::{Clue, Constraint, Pair, Place, Shape, Stroke};
use crate::text::Usage;
use crate::{Cell, CellSet, Grid, Layout, Size};
use ninefold_text::{Text, t};

const BULB_RADIUS: i32 = 38;

pub(super) const DEFINITION: Definition = Definition {
    word: "thermo",
    key: "thermometers",
    aliases: &[
        (Usage::Anywhere, &["thermo"]),
        (Usage::Alone, &["thermometer", "thermomètre", "termómetro", "termômetro"]),
        (Usage::NextToSudoku, &["termo"]),
    ],
    place: Place::Lines,
    needs_digits: true,
    name: Text::KindThermo,
    label: Text::Thermometers,
    sentence: |_, _| t(Text::RuleThermo),
    describe,
    example: &[(None, &[4, 0, 1]), (None, &[14, 11, 7])],
    refusal: |Clue { cells, .. }, layout| {
        let most = layout.size().side();
        (cells.len() > most).then(|| t(Text::LayoutThermoLength { cell: &cells[0].spelled_out(), most: &most }))
    },
    fault: |_| None,
    check,
    lower,
    draw: |Clue { cells, .. }, _| {
        let tube = Shape::Line(Stroke::Broad, cells.iter().copied().map(Shape::centre).collect());
        vec![tube, Shape::Disc(Shape::centre(cells[0]), BULB_RADIUS)]
    },
};

fn describe(Clue { cells, .. }: &Clue, _: Size, cell: Cell) -> Vec<String> {
    let words = |place: usize| t(Text::CellOnThermometer { place: &(place + 1), count: &cells.len(), bulb: &cells[0] });
    cells.iter().position(|&own| own == cell).map(words).into_iter().collect()
}

/// Each digit must leave room for the cells between it and any other, and for those towards both ends.
fn check(Clue { cells, .. }: &Clue, layout: &Layout, grid: &Grid) -> CellSet {
    let value = |(&cell, place): (&Cell, i32)| Some((cell, i32::from(grid.get(cell)?.get()) - 1 - place));
    // What each digit has above the least that its place allows. That can only grow along the line.
    let spare: Vec<_> = cells.iter().zip(0..).filter_map(value).collect();
    let most = (layout.size().side() - cells.len()) as i32;
    let breaks = |index: usize, own: i32| {
        !(0..=most).contains(&own)
            || spare[..index].iter().any(|&(_, before)| before > own)
            || spare[index..].iter().any(|&(_, after)| after < own)
    };
    spare.iter().enumerate().filter(|&(index, &(_, own))| breaks(index, own)).map(|(_, &(cell, _))| cell).collect()
}

/// Neighbours alone would say the same. With every pair, automatic notes follow from any one digit.
fn lower(thermometer: &Clue, layout: &Layout) -> Vec<Constraint> {
    let (cells, size) = (&thermometer.cells, layout.size());
    let mut constraints = vec![Constraint::Differ(thermometer.cell_set())];
    for (place, &cell) in cells.iter().enumerate() {
        let in_reach = size.digits().iter().skip(place).take(size.side() + 1 - cells.len());
        constraints.push(Constraint::Allowed(cell, in_reach.collect()));
        for (&later, steps) in cells[place + 1..].iter().zip(1..) {
            constraints.push(Constraint::Pair(Pair::new([cell, later], size, |low, high| low + steps <= high)));
        }
    }
    constraints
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
        assert_eq!("BBAEISCNRaASEg".parse(), Ok(puzzle.setup()), "{}", puzzle.setup());
        let first = puzzle.walkthrough().steps.remove(0);
        assert_eq!((first.technique(), first.eliminations().len()), (Technique::ClueLimits, 12));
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
