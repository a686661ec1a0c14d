//! A plain backtracker proves each figure: its outcome follows from what it shows, and not from its near miss.

use super::*;
use ninefold_engine::{CellMap, Technique};

type Allowed = CellMap<DigitSet>;

/// What a figure leaves possible in each cell. The yellow cells of a sum show what follows, and so are no premise.
fn allowed(figure: &Figure) -> Allowed {
    CellMap::from_fn(Size::Nine.cells(), |cell| {
        let drawn: DigitSet =
            figure.candidates.iter().filter(|(own, _)| own.cell == cell).map(|(own, _)| own.digit).collect();
        let elsewhere: DigitSet =
            figure.houses.iter().filter(|(cells, _)| cells.contains(cell)).map(|house| house.1).collect();
        match figure.digits.get(cell) {
            Some(digit) => digit.into(),
            None if figure.yellow.contains(cell) && !figure.layout.has_sums() => drawn,
            None => (Size::Nine.digits() - elsewhere) | drawn,
        }
    })
}

/// Tries the cell with the fewest digits, or the digit with the fewest places in a house. It starts with the part
/// that is drawn, where any contradiction lies.
fn solve(figure: &Figure, allowed: &Allowed, grid: Grid) -> Option<Grid> {
    let layout = &figure.layout;
    let drawn = figure.diagram().area
        | figure.yellow
        | layout.clues().iter().filter(|clue| clue.rule != Rule::REGIONS).map(Clue::cell_set).collect::<CellSet>();
    let order = |choice: &Vec<Candidate>| {
        (choice.iter().any(|own| !drawn.contains(own.cell)) && choice.len() > 1, choice.len())
    };
    if !layout.conflicts(&grid).is_empty() {
        return None;
    }
    let open = layout.cells() - grid.filled();
    let left = CellMap::from_fn(open, |cell| layout.candidates(&grid, cell) & allowed[cell]);
    let of_cells = open.iter().map(|cell| left[cell].iter().map(|digit| Candidate { cell, digit }).collect::<Vec<_>>());
    let of_houses = layout.houses().iter().flat_map(|house| {
        let missing =
            Size::Nine.digits() - house.cells().iter().filter_map(|cell| grid.get(cell)).collect::<DigitSet>();
        let places = |digit| {
            house
                .cells()
                .iter()
                .filter(|&cell| left[cell].contains(digit))
                .map(|cell| Candidate { cell, digit })
                .collect()
        };
        missing.iter().map(places).collect::<Vec<_>>()
    });
    let Some(choice) = of_cells.chain(of_houses).min_by_key(order) else { return Some(grid) };
    choice.into_iter().find_map(|Candidate { cell, digit }| {
        let mut next = grid;
        next.set(cell, Some(digit));
        solve(figure, allowed, next)
    })
}

/// Whether some way to fill the yellow cells is the only one that fits the rest of its grid.
fn has_lone_solution(figure: &Figure, allowed: &Allowed) -> bool {
    let Some(mut grid) = solve(figure, allowed, Grid::EMPTY) else { return false };
    if let Some(cell) = figure.yellow.iter().find(|&cell| allowed[cell].len() > 1) {
        return allowed[cell].iter().any(|digit| has_lone_solution(figure, &narrowed(allowed, cell, digit.into())));
    }
    (figure.yellow - (figure.digits.filled() - figure.entries)).iter().for_each(|cell| grid.set(cell, None));
    Setup::classic(grid).prove().is_ok()
}

fn narrowed(allowed: &Allowed, cell: Cell, digits: DigitSet) -> Allowed {
    let mut allowed = *allowed;
    allowed[cell] &= digits;
    allowed
}

fn outcomes(figure: &Figure) -> Vec<(Candidate, Role)> {
    figure.diagram().marks.into_iter().filter(|&(_, role)| is_outcome(role)).collect()
}

#[test]
fn every_outcome_follows_from_its_figure_and_none_from_its_near_miss() {
    use Technique::{AvoidableRectangle, HiddenRectangle, UniqueLoop, UniqueRectangle};
    let mut faults = Vec::new();
    for lesson in ninefold_course::lessons() {
        let [idea, miss] = Figure::as_written(lesson).unwrap_or_else(|| panic!("{lesson} has no figure"));
        let needs_one_solution =
            matches!(lesson, Lesson::Technique(UniqueRectangle | UniqueLoop | AvoidableRectangle | HiddenRectangle));
        let is_possible = |figure: &Figure, allowed: &Allowed| match needs_one_solution {
            true => has_lone_solution(figure, allowed),
            false => solve(figure, allowed, Grid::EMPTY).is_some(),
        };
        let follows = |figure: &Figure, &(Candidate { cell, digit }, role): &(Candidate, Role)| {
            let denial = if role == Role::Placed { DigitSet::ALL - digit } else { digit.into() };
            !is_possible(figure, &narrowed(&allowed(figure), cell, denial))
        };
        let (proved, unproved) = (outcomes(&idea), outcomes(if outcomes(&miss).is_empty() { &idea } else { &miss }));
        let checks = [
            (is_possible(&idea, &allowed(&idea)), "cannot be filled in"),
            (proved.is_empty() == (lesson == Lesson::StrongLinks), "has no outcome"),
            (proved.iter().all(|outcome| follows(&idea, outcome)), "does not prove its outcome"),
            (!unproved.iter().any(|outcome| follows(&miss, outcome)), "has a near miss that works"),
            (!miss.outlined.is_empty(), "outlines nothing in its near miss"),
        ];
        faults.extend(checks.into_iter().filter(|(holds, _)| !holds).map(|(_, fault)| format!("{lesson} {fault}")));
    }
    assert_eq!(faults, Vec::<String>::new());
}
