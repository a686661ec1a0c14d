//! The ways to draw a clue that several rules share. Each kind of line differs from the others in more than its hue.

use crate::layout::{Clue, Figure, Hue, Layer, Paint, Point, Shape};
use crate::{Cell, CellSet};

pub const PENCIL: Paint = Paint::Strong(Hue::Grey);
/// Of the circle around a cell's digit.
pub const RING: i32 = 39;
const DOT: i32 = 13;
const NUMBERED_DOT: i32 = 17;
pub const ARROW_HEAD: i32 = 19;
const OUTSIDE_TYPE: i32 = 42;

pub fn centres(cells: &[Cell]) -> Vec<Point> {
    cells.iter().copied().map(Shape::centre).collect()
}

/// The point so far from one towards another, and then so far to the side.
pub fn towards([x, y]: Point, [to_x, to_y]: Point, along: i32, aside: i32) -> Point {
    let (across, down) = (to_x - x, to_y - y);
    let length = (across * across + down * down).isqrt().max(1);
    [x + (across * along - down * aside) / length, y + (down * along + across * aside) / length]
}

pub fn band(hue: Hue, width: i32, points: Vec<Point>) -> Shape {
    Shape::Figure(Layer::Band, Paint::Soft(hue), Figure::Path(width, points))
}

pub fn blob(hue: Hue, centre: Point, radius: i32) -> Shape {
    Shape::Figure(Layer::Band, Paint::Soft(hue), Figure::Disc(centre, radius))
}

pub fn thread(paint: Paint, points: Vec<Point>) -> Shape {
    Shape::Figure(Layer::Thread, paint, Figure::Path(Shape::THREAD, points))
}

pub fn ring(paint: Paint, cell: Cell) -> Shape {
    Shape::Figure(Layer::Thread, paint, Figure::Ring(Shape::centre(cell), RING))
}

pub fn text(paint: Paint, centre: Point, size: i32, text: String) -> Shape {
    Shape::Figure(Layer::Top, paint, Figure::Text(centre, size, text))
}

/// The corners of a square.
pub fn square([x, y]: Point, half: i32) -> Vec<Point> {
    vec![[x - half, y - half], [x + half, y - half], [x + half, y + half], [x - half, y + half]]
}

pub fn closed(mut points: Vec<Point>) -> Vec<Point> {
    points.extend(points.first().copied());
    points
}

pub fn shade(hue: Hue, cells: CellSet) -> Vec<Shape> {
    let whole = |cell| Figure::Area(square(Shape::centre(cell), Shape::CELL / 2));
    cells.iter().map(|cell| Shape::Figure(Layer::Shade, Paint::Pale(hue), whole(cell))).collect()
}

/// The line through some cells, less so much at its start and at its end.
pub fn shortened(cells: &[Cell], [at_start, at_end]: [i32; 2]) -> Vec<Point> {
    let (mut points, last) = (centres(cells), cells.len() - 1);
    let (start, end) = (towards(points[0], points[1], at_start, 0), towards(points[last], points[last - 1], at_end, 0));
    (points[0], points[last]) = (start, end);
    points
}

/// The two strokes at a tip, for a line that comes from a point.
pub fn arrow_head(tip: Point, from: Point, length: i32) -> Vec<Point> {
    vec![towards(tip, from, length, length * 3 / 4), tip, towards(tip, from, length, -length * 3 / 4)]
}

/// A thin line with a head at its end.
pub fn arrow(paint: Paint, points: Vec<Point>) -> Vec<Shape> {
    let head = arrow_head(points[points.len() - 1], points[points.len() - 2], ARROW_HEAD);
    vec![thread(paint, points), thread(paint, head)]
}

/// Each step of a line, as its two ends.
pub fn steps(cells: &[Cell]) -> impl Iterator<Item = [Point; 2]> {
    cells.windows(2).map(|step| [step[0], step[1]].map(Shape::centre))
}

/// The point so many hundredths of the way along a step.
pub fn along([[x, y], [to_x, to_y]]: [Point; 2], share: i32) -> Point {
    [x + (to_x - x) * share / 100, y + (to_y - y) * share / 100]
}

/// A short stroke across a step, so many hundredths of the way along it.
pub fn bar(step: [Point; 2], share: i32, half: i32) -> Vec<Point> {
    [half, -half].map(|aside| towards(along(step, share), along(step, share + 100), 0, aside)).into()
}

/// Discs along a line, so many to a step.
pub fn beads(hue: Hue, radius: i32, count: i32, cells: &[Cell]) -> Vec<Shape> {
    let inner = steps(cells).flat_map(|step| (0..count).map(move |place| along(step, place * 100 / count)));
    inner.chain(cells.last().copied().map(Shape::centre)).map(|centre| blob(hue, centre, radius)).collect()
}

/// A disc with a rim, which hides the grid's lines.
pub fn rimmed(fill: Paint, centre: Point, radius: i32) -> Vec<Shape> {
    let disc = |paint, radius| Shape::Figure(Layer::Top, paint, Figure::Disc(centre, radius));
    vec![disc(Paint::Ink, radius), disc(fill, radius - 3)]
}

/// A Kropki dot, with its number unless that goes without saying.
pub fn dot(clue: &Clue, shows_number: bool, [fill, ink]: [Paint; 2]) -> Vec<Shape> {
    let centre = Shape::middle(&clue.cells);
    let mut shapes = rimmed(fill, centre, if shows_number { NUMBERED_DOT } else { DOT });
    shapes.extend(shows_number.then(|| text(ink, centre, 24, clue.shown_numbers())));
    shapes
}

/// A clue's number outside the grid, at so many hundredths of the full size.
pub fn outside_number(clue: &Clue, share: i32) -> Shape {
    text(Paint::Ink, clue.mark().unwrap_or_default(), OUTSIDE_TYPE * share / 100, clue.shown_numbers())
}

/// The number of a line that has an unusual one, on its first step.
pub fn tag(clue: &Clue, is_needed: bool) -> Vec<Shape> {
    let centre = Shape::middle(&clue.cells[..2]);
    let ground = Shape::Figure(Layer::Top, Paint::Paper, Figure::Disc(centre, 14));
    if is_needed { vec![ground, text(Paint::Ink, centre, 24, clue.shown_numbers())] } else { Vec::new() }
}

/// A shaded cell with a chevron towards each neighbour, between so many hundredths of the way to it: tail, then tip.
pub fn chevrons(clue: &Clue, pairs: &[[Cell; 2]], shares: [i32; 2]) -> Vec<Shape> {
    let chevron = |pair: &[Cell; 2]| {
        let [tail, tip] = shares.map(|share| along(pair.map(Shape::centre), share));
        thread(PENCIL, vec![towards(tail, tip, 0, 13), tip, towards(tail, tip, 0, -13)])
    };
    shade(Hue::Grey, clue.cell_set()).into_iter().chain(pairs.iter().map(chevron)).collect()
}

/// The letter at a place of an alphabet, small, in the top right corner of each cell.
pub fn corner_letters(cells: CellSet, alphabet: std::ops::RangeInclusive<char>, place: usize) -> Vec<Shape> {
    let letter = alphabet.cycle().nth(place).unwrap_or_default();
    cells.iter().map(Shape::centre).map(|[x, y]| text(PENCIL, [x + 40, y - 39], 20, letter.into())).collect()
}

/// A shaded cell, with a stroke through these points around its middle.
pub fn indexer(clue: &Clue, hue: Hue, stroke: &[Point]) -> Vec<Shape> {
    let [x, y] = Shape::centre(clue.cells[0]);
    let mut shapes = shade(hue, clue.cell_set());
    shapes.push(thread(Paint::Strong(hue), stroke.iter().map(|[across, down]| [x + across, y + down]).collect()));
    shapes
}
