//! A puzzle as a link to f-puzzles or to SudokuPad.

use super::{colours, packing};
use crate::layout::way_of;
use crate::{Cell, Clue, Figure, Grid, Layout, Numbers, Paint, Place, Point, Rule, Setup, Shape, Stroke, Symbols};
use serde_json::{Value, json};

/// Both sites draw the clues of these keys by themselves. Any other's come with a drawing.
#[rustfmt::skip]
const DRAWN_THERE: [&str; 16] = [
    "killercage", "arrow", "difference", "ratio", "thermometer", "littlekillersum", "xv", "odd", "even", "quadruple",
    "betweenline", "palindrome", "minimum", "maximum", "sandwichsum", "clone",
];
/// A smaller disc on a line is only its pattern.
const SMALLEST_BULB: i32 = 30;

/// The link that opens a puzzle in f-puzzles.
///
/// ```
/// use ninefold_engine::{Puzzle, text};
///
/// let setup = Puzzle::easy(1).setup();
/// assert_eq!(text::scan(&text::fpuzzles_link(&setup, None)).remove(0)?.setup(), setup);
/// # Ok::<(), text::ReadError>(())
/// ```
pub fn fpuzzles_link(setup: &Setup, solution: Option<&Grid>) -> String {
    format!("https://www.f-puzzles.com/?load={}", packing::pack(&to_json(setup, solution).to_string()))
}

/// The link that opens a puzzle in SudokuPad, which checks a player's digits against any solution.
pub fn sudokupad_link(setup: &Setup, solution: Option<&Grid>) -> String {
    format!("https://sudokupad.app/fpuzzles{}", packing::pack(&to_json(setup, solution).to_string()))
}

fn to_json(setup: &Setup, solution: Option<&Grid>) -> Value {
    let (layout, size, about) =
        (setup.layout(), setup.layout().size(), setup.layout().about().cloned().unwrap_or_default());
    let row = |row| size.row(row).iter().map(|cell| cell_json(setup, cell)).collect::<Value>();
    let mut json = json!({ "size": size.side(), "grid": (0..size.side()).map(row).collect::<Value>() });
    let prose = if about.prose.is_empty() { layout.sentences(Symbols::Digits) } else { about.prose };
    for (key, text) in [("title", about.title), ("author", about.author), ("ruleset", prose)] {
        if !text.is_empty() {
            json[key] = text.into();
        }
    }
    if let Some(solution) = solution {
        json["solution"] = size.cells().iter().filter_map(|cell| Some(solution.get(cell)?.get())).collect();
    }
    layout.clues().iter().for_each(|clue| add_clue(&mut json, clue, layout));
    about.drawing.iter().for_each(|shape| add_drawing(&mut json, shape, None));
    json
}

fn cell_json(setup: &Setup, cell: Cell) -> Value {
    let (layout, mut json) = (setup.layout(), json!({}));
    if let Some(digit) = setup.givens().get(cell) {
        json = json!({ "value": digit.get(), "given": true });
    }
    if !layout.has_boxes() {
        json["region"] = layout.blocks().iter().position(|block| block.contains(cell)).into();
    }
    let given =
        layout.clues_of(Rule::CANDIDATES).filter(|clue| clue.cells == [cell]).map(|clue| clue.digits(layout.size()));
    if let Some(digits) = given.reduce(|some, others| some & others) {
        json["givenPencilMarks"] = digits.iter().map(|digit| digit.get()).collect();
    }
    json
}

fn push(json: &mut Value, key: &str, item: Value) {
    match json[key].as_array_mut() {
        Some(items) => items.push(item),
        None => json[key] = json!([item]),
    }
}

/// `R1C3`, with fractions for a point that is no cell's middle.
fn name_at(point: Point) -> String {
    let [column, row] = point.map(|place| f64::from(place + Shape::CELL / 2) / f64::from(Shape::CELL));
    format!("R{row}C{column}")
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().copied().map(Shape::centre).map(name_at).collect()
}

/// The middle of the cell that a point lies in, within the grid or outside it.
fn snapped(point: Point) -> Point {
    point.map(|place| place.div_euclid(Shape::CELL) * Shape::CELL + Shape::CELL / 2)
}

fn add_clue(json: &mut Value, clue: &Clue, layout: &Layout) {
    let (key, cells) = (clue.rule.definition().fpuzzles, &clue.cells[..]);
    let outside = || name_at(snapped(clue.mark().unwrap_or_default()));
    let mut item = match clue.rule.place() {
        _ if matches!(clue.rule, Rule::REGIONS | Rule::CANDIDATES) => return,
        _ if clue.rule == Rule::WINDOKU => {
            let regions = layout.size().windows().into_iter().map(|window| Clue::new(Rule::EXTRA_REGION, window, None));
            return regions.for_each(|region| add_clue(json, &region, layout));
        }
        Place::Grid | Place::Blocks => {
            return match key.strip_prefix("negative ") {
                Some(kind) => push(json, "negative", kind.into()),
                None => key.split(' ').for_each(|key| json[key] = true.into()),
            };
        }
        Place::Lines if clue.rule == Rule::ARROW => {
            let (bulb, shaft) = cells.split_at(clue.number());
            let start = bulb.iter().find(|cell| cell.touches(shaft[0])).unwrap_or(&bulb[0]);
            return push(json, key, json!({ "cells": names(bulb), "lines": [names(&[&[*start], shaft].concat())] }));
        }
        Place::Lines => json!({ "lines": [names(cells)] }),
        Place::Cells if !key.ends_with("indexer") => json!({ "cell": names(cells)[0] }),
        Place::Copies => {
            json!({ "cells": names(&cells[..cells.len() / 2]), "cloneCells": names(&cells[cells.len() / 2..]) })
        }
        Place::Sides => json!({ "cell": outside() }),
        Place::Slants => {
            let [rows, columns] = way_of(cells);
            let direction = format!("{}{}", if rows > 0 { 'D' } else { 'U' }, if columns > 0 { 'R' } else { 'L' });
            json!({ "cell": outside(), "cells": names(cells), "direction": direction })
        }
        Place::Cells | Place::Groups | Place::Edges | Place::Corners | Place::Sets => json!({ "cells": names(cells) }),
    };
    match clue.rule.numbers() {
        Numbers::Digits => item["values"] = clue.numbers.clone().into(),
        _ if clue.numbers.is_empty() || clue.has_usual_number(layout.size()) => {}
        _ => item["value"] = clue.shown_numbers().into(),
    }
    push(json, key, item);
    if !DRAWN_THERE.contains(&key) {
        plain_drawing(clue, layout).iter().for_each(|shape| add_drawing(json, shape, Some(key)));
    }
}

/// A clue as those sites can draw it: from the middle of one cell to that of another.
fn plain_drawing(clue: &Clue, layout: &Layout) -> Vec<Shape> {
    let mut shapes = layout.drawing_of(clue);
    for shape in shapes.iter_mut().filter(|_| clue.rule.place().is_outside()) {
        let [x, y] = clue.mark().unwrap_or_default();
        shape
            .points_mut()
            .iter_mut()
            .for_each(|point| *point = [point[0] - x + snapped([x, y])[0], point[1] - y + snapped([x, y])[1]]);
    }
    let own_paint = |shape: &Shape| match shape {
        Shape::Figure(layer, paint @ (Paint::Soft(_) | Paint::Strong(_)), _) => Some((*layer, *paint)),
        _ => None,
    };
    if let Some((layer, paint)) = shapes.iter().find_map(own_paint).filter(|_| clue.rule.place() == Place::Lines) {
        shapes.retain(|shape| match shape {
            Shape::Figure(.., Figure::Disc(_, radius)) => *radius >= SMALLEST_BULB,
            Shape::Figure(_, paint, Figure::Path(_, points)) => {
                matches!(paint, Paint::Strong(_)) && points.first() == points.last()
            }
            _ => true,
        });
        let width = if clue.rule == Rule::RENBAN { 24 } else { 14 };
        shapes.insert(
            0,
            Shape::Figure(layer, paint, Figure::Path(width, clue.cells.iter().copied().map(Shape::centre).collect())),
        );
    }
    shapes
}

fn add_drawing(json: &mut Value, shape: &Shape, of_clue: Option<&str>) {
    let cells = |length: i32| f64::from(length) / f64::from(Shape::CELL);
    let line = |points: &[Point], width: i32, paint| {
        let names: Vec<_> = points.iter().copied().map(name_at).collect();
        ("line", json!({ "lines": [names], "outlineC": colours::written(paint), "width": cells(2 * width) }))
    };
    let patch = |key, centre, extent: [i32; 2], fill, edge| {
        let [width, height] = extent.map(cells);
        (
            key,
            json!({ "cells": [name_at(centre)], "baseC": fill, "outlineC": edge, "fontC": "#000000", "width": width, "height": height }),
        )
    };
    let text = |centre, size: i32, text: &str, paint| {
        (
            "text",
            json!({ "cells": [name_at(centre)], "value": text, "fontC": colours::written(paint), "size": cells(size * 10 / 7) }),
        )
    };
    let (key, mut item) = match shape {
        Shape::Line(stroke, points) => line(points, if *stroke == Stroke::Heavy { 5 } else { 2 }, Paint::Ink),
        Shape::Label([x, y], label) => text([x + 7 * label.chars().count() as i32, y - 8], 22, label, Paint::Ink),
        Shape::Figure(_, paint, figure) => match (figure, colours::written(*paint)) {
            (Figure::Path(width, points), _) => line(points, *width, *paint),
            (Figure::Text(centre, size, own), _) => text(*centre, *size, own, *paint),
            (Figure::Disc(centre, radius), colour) => patch("circle", *centre, [2 * radius; 2], colour, colour),
            (Figure::Ring(centre, radius), colour) => patch("circle", *centre, [2 * radius; 2], "#FFFFFF", colour),
            (Figure::Area(points), colour) => {
                let ends = [0, 1].map(|axis| {
                    points
                        .iter()
                        .map(|point| point[axis])
                        .fold([i32::MAX, i32::MIN], |[low, high], own| [low.min(own), high.max(own)])
                });
                patch(
                    "rectangle",
                    ends.map(|[low, high]| (low + high) / 2),
                    ends.map(|[low, high]| high - low),
                    colour,
                    colour,
                )
            }
        },
    };
    if let Some(key) = of_clue {
        item["fromConstraint"] = key.into();
    }
    push(json, key, item);
}
