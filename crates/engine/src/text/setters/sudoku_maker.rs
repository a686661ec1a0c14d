//! SudokuMaker's JSON. Each constraint has a number for its type, and each cell its place in reading order.

use super::values::{decimal, full_grid, is_set, items, number, numbers, set_given, size_of, text};
use super::{colours::Colour, import::Import, sketch::Patch};
use crate::text::{Form, Problem};
use crate::{Cell, Place, Rule, Setup};
use serde_json::Value;

const GIVENS: usize = 0;
const REGIONS: usize = 1;
const ENTROPY_LINES: usize = 406;
const DRAWN_LINES: usize = 2000;
const DRAWN_CAGES: usize = 2001;
const DRAWN_SYMBOLS: usize = 2002;
const ROWS_AND_COLUMNS: usize = 2003;

#[rustfmt::skip]
const RULES: [(usize, Rule); 32] = [
    (10, Rule::FALLING_DIAGONAL), (11, Rule::RISING_DIAGONAL), (12, Rule::ANTI_KING), (13, Rule::ANTI_KNIGHT),
    (14, Rule::DISJOINT_GROUPS), (15, Rule::NON_CONSECUTIVE), (100, Rule::EVEN), (101, Rule::ODD), (102, Rule::MAXIMUM),
    (103, Rule::MINIMUM), (200, Rule::DIFFERENCE), (201, Rule::RATIO), (202, Rule::XV), (300, Rule::THERMOMETER),
    (301, Rule::CAGES), (302, Rule::CLONE), (303, Rule::QUADRUPLE), (305, Rule::EXTRA_REGION), (400, Rule::RENBAN),
    (401, Rule::WHISPERS), (402, Rule::PALINDROME), (403, Rule::BETWEEN), (404, Rule::REGION_SUM), (407, Rule::LOCKOUT),
    (408, Rule::ARROW), (409, Rule::DOUBLE_ARROW), (500, Rule::LITTLE_KILLER), (501, Rule::SANDWICH), (502, Rule::X_SUM),
    (503, Rule::SKYSCRAPER), (600, Rule::ROW_INDEXER), (601, Rule::COLUMN_INDEXER),
];
#[rustfmt::skip]
const OTHER_RULES: [(usize, &str); 8] = [
    (16, "Global entropy"), (304, "Look-and-say cages"), (404, "Region sums by whole regions"), (405, "Sequence lines"),
    (406, "Entropy lines"), (504, "Numbered rooms"), (4000, "Fog"), (4001, "Fog"),
];
/// Each group of digits of an entropic and of a modular line in 9×9, with a bit for each value.
const GROUPS: [(Rule, [usize; 3]); 2] = [
    (Rule::ENTROPIC, [0b1110, 0b111_0000, 0b11_1000_0000]),
    (Rule::MODULAR, [0b1001_0010, 0b1_0010_0100, 0b10_0100_1000]),
];

pub fn read(json: &Value) -> Result<Setup, Problem> {
    let (puzzle, cells) = (&json["puzzle"], items(&json["puzzle"]["cells"]));
    if cells.is_empty() {
        return Err(Problem::Damaged(Form::SudokuMaker));
    }
    let size = size_of(number(&puzzle["height"]).unwrap_or(cells.len().isqrt()), cells.len())?;
    let mut import = Import::new(size);
    for (cell, fields) in size.cells().iter().zip(cells).filter(|(_, fields)| is_set(&fields["given"])) {
        set_given(&mut import.givens, cell, &fields["value"], size)?;
    }
    for (fact, key) in [("title", "name"), ("author", "author"), ("rules", "comment")] {
        import.take_fact(fact, &puzzle[key]);
    }
    import.about.solution =
        full_grid(&cells.iter().filter_map(|cell| number(&cell["value"])).collect::<Vec<_>>(), size);
    import.regions = Some(vec![None; size.cell_count()]);
    let constraints = items(&puzzle["constraints"]).iter().filter(|own| !is_set(&own["disabled"]));
    if number(&puzzle["minDigit"]).unwrap_or(1) != 1
        || number(&puzzle["maxDigit"]).unwrap_or(size.side()) != size.side()
    {
        import.name_unknown("minDigit, maxDigit");
    }
    if puzzle["type"] == "custom"
        && !constraints.clone().any(|own| own["type"] == ROWS_AND_COLUMNS && !is_set(&own["areas"]))
    {
        import.name_unknown("custom");
    }
    constraints.into_iter().try_for_each(|own| take(&mut import, own)).ok_or(Problem::Damaged(Form::SudokuMaker))?;
    import.finish()
}

fn cells_of(list: &Value, import: &Import) -> Option<Vec<Cell>> {
    items(list).iter().map(|place| import.size.cell(number(place)?)).collect()
}

fn rule_of(kind: usize, constraint: &Value) -> Option<Rule> {
    let mut groups = numbers(&constraint["groups"]);
    groups.sort();
    match RULES.iter().find(|own| own.0 == kind).map(|own| own.1) {
        None if kind == ENTROPY_LINES => GROUPS.iter().find(|own| groups == own.1).map(|own| own.0),
        Some(Rule::THERMOMETER) if is_set(&constraint["slow"]) => Some(Rule::SLOW_THERMOMETER),
        Some(Rule::REGION_SUM) if is_set(&constraint["singleRegionTotals"]) => None,
        rule => rule,
    }
}

fn take(import: &mut Import, constraint: &Value) -> Option<()> {
    let kind = number(&constraint["type"])?;
    match (kind, rule_of(kind, constraint)) {
        (_, Some(rule)) => return take_clues(import, rule, constraint),
        (GIVENS | ROWS_AND_COLUMNS, _) => return Some(()),
        (REGIONS, _) => import.regions = Some(items(&constraint["regions"]).iter().map(number).collect()),
        (DRAWN_LINES | DRAWN_CAGES | DRAWN_SYMBOLS, _) => {}
        _ => {
            let known = OTHER_RULES.iter().find(|own| own.0 == kind).map(|own| own.1.to_owned());
            let names = [text(&constraint["name"]), text(&constraint["definition"]["name"])].into_iter().chain(known);
            import.name_unknown(&names.into_iter().find(|name| !name.is_empty()).unwrap_or(format!("type {kind}")));
        }
    }
    take_drawings(import, constraint);
    Some(())
}

fn take_clues(import: &mut Import, rule: Rule, constraint: &Value) -> Option<()> {
    let (size, side) = (import.size, import.size.side());
    let list = |keys: &[&str]| keys.iter().flat_map(|&key| items(&constraint[key])).collect::<Vec<_>>();
    match rule.place() {
        Place::Grid => import.turn_on(rule),
        Place::Cells => {
            cells_of(&constraint["cells"], import)?.into_iter().for_each(|cell| import.add(rule, vec![cell], None))
        }
        Place::Sets => import.add(rule, cells_of(&constraint["cells"], import)?, None),
        _ => {}
    }
    for line in list(&["lines", "thermometers"]) {
        import.add(rule, cells_of(line, import)?, number(&constraint["minDifference"]));
    }
    for cage in list(&["cages"]) {
        import.add(rule, cells_of(&cage["cells"], import)?, number(&cage["value"]).filter(|&sum| sum > 0));
    }
    // The cells of a clone's group all have one digit.
    for group in list(&["groups"]).into_iter().filter(|_| rule == Rule::CLONE) {
        cells_of(group, import)?.windows(2).for_each(|pair| import.add(rule, pair.to_vec(), None));
    }
    for arrows in list(&["bulbsWithArrows"]) {
        // Its units come first.
        let bulb: Vec<_> = cells_of(&arrows["bulbCells"], import)?.into_iter().rev().collect();
        for path in items(&arrows["arrows"]) {
            import.add_arrow(&bulb, &cells_of(path, import)?);
        }
    }
    for clue in list(&["clues"]).into_iter().filter(|clue| is_set(&clue["value"]) || is_set(&clue["digits"])) {
        // Corners, and the cells with those around the grid, are counted in squares of their own.
        let place_in =
            |key: &str, width: usize| number(&clue[key]).map(|id| [id / width, id % width].map(|line| line as i32 - 1));
        let cells = match rule.place() {
            Place::Corners => size.corner(size.step(Cell::FIRST, place_in("corner", side + 1)?)?)?,
            Place::Edges => {
                // Each row has those to the left of its cells, and then those below.
                let (half_row, column) = number(&clue["edge"]).map(|id| (id / side, id % side))?;
                let cell = size.cell_at(half_row / 2, column)?;
                vec![cell, size.step(cell, if half_row % 2 == 0 { [0, -1] } else { [1, 0] })?]
            }
            _ => import.line_of_sight(
                place_in("outerCell", side + 2)?,
                decimal(&clue["diagonal"]).map(|rise| if rise > 0.0 { -1 } else { 1 }),
            )?,
        };
        import.add(rule, cells, number(&clue["value"]).into_iter().chain(numbers(&clue["digits"])));
    }
    let mut negative = numbers(&constraint["negative"]);
    negative.sort();
    let is_dots_ratio = |ratio: usize| list(&["clues"]).iter().all(|dot| dot["value"] == ratio);
    match (rule, &negative[..]) {
        (_, []) => {}
        (Rule::DIFFERENCE, [1]) => import.turn_on(Rule::NON_CONSECUTIVE),
        (Rule::RATIO, [2]) if is_dots_ratio(2) => import.turn_on(Rule::NEGATIVE_RATIO),
        (Rule::XV, [5, 10]) => import.turn_on(Rule::NEGATIVE_XV),
        _ => import.name_unknown(&format!("negative {} {negative:?}", rule.definition().fpuzzles)),
    }
    Some(())
}

/// Also the lines and cages of a rule that Ninefold lacks.
fn take_drawings(import: &mut Import, constraint: &Value) {
    let (style, side) = (&constraint["style"], import.size.side());
    let point = |place: &Value| match number(place) {
        Some(cell) => Some([cell % side, cell / side].map(|line| line as f64 + 0.5)),
        None => Some([decimal(&place["x"])?, decimal(&place["y"])?]),
    };
    for line in items(&constraint["lines"]) {
        let points: Vec<_> = items(line).iter().filter_map(point).collect();
        import.draw_line(&points, Colour::of(&style["color"]), decimal(&style["thickness"]).unwrap_or(0.15));
    }
    for cage in items(&constraint["cages"]) {
        import.draw_cage(cells_of(&cage["cells"], import).into_iter().flatten().collect(), &text(&cage["value"]));
    }
    for symbol in items(&constraint["symbols"]) {
        let Some(centre @ [x, y]) = decimal(&symbol[0]).zip(decimal(&symbol[1])).map(<[f64; 2]>::from) else {
            continue;
        };
        let look = &constraint["params"][number(&symbol[2]).unwrap_or(0)];
        let length = |name: &str| decimal(&look[name]).unwrap_or(0.0);
        let (fill, edge, angle) = (Colour::of(&look["fill"]), Colour::of(&look["stroke"]), length("angle"));
        match look["type"].as_str() {
            Some("arrow") => {
                let (sine, cosine) = libm::sincos(angle.to_radians());
                let ends = [-0.5, 0.5]
                    .map(|share| [x + cosine * share * length("length"), y + sine * share * length("length")]);
                import.draw_arrow(&ends, edge);
            }
            Some("text") => import.draw_patch(&Patch {
                centre,
                text: text(&look["text"]),
                text_size: length("size"),
                text_colour: fill,
                ..Patch::default()
            }),
            kind => {
                let extent = [length("width") + 2.0 * length("rx"), length("height") + 2.0 * length("ry")];
                import.draw_patch(&Patch {
                    centre,
                    extent,
                    angle,
                    is_round: kind == Some("ellipse"),
                    fill,
                    edge,
                    ..Patch::default()
                });
            }
        }
    }
}
