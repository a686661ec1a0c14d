//! The pictures of a cover, all made from the book's own grids.

use super::{BLEED, Colours, SAFE, fill, in_tones, write};
use crate::figure::Figure;
use crate::font::CAP_HEIGHT;
use crate::grid::Square;
use crate::lettering::Block;
use crate::marks::{Anchor, Area, Mark, Page, Style};
use crate::tones::{Colour, Tones, WHITE};
use crate::{Book, Design, Document};
use ninefold_engine::Puzzle;

const TITLE_LEADING: f32 = 1.08;
const TILT: f32 = -11.0;
const TILES_ACROSS: usize = 6;
/// A smaller grid on the back would be a smudge.
const SMALLEST_SAMPLE: f32 = 80.0;

impl Document<'_> {
    pub(super) fn draw_front(&self, page: &mut Page, book: &Book, front: Area, colours: Colours) {
        let draw = match book.cover.design {
            Design::Grid => Self::draw_grid_front,
            Design::Tilted => Self::draw_tilted_front,
            Design::Tiles => Self::draw_tiled_front,
        };
        draw(self, page, book, front, colours);
    }

    fn draw_grid_front(&self, page: &mut Page, book: &Book, front: Area, colours: Colours) {
        let inside = front.inset(SAFE);
        fill(page, front.inset(-BLEED), colours.dark);
        self.draw_titles(page, book, inside.band(0.0, 0.33), [WHITE, colours.bright]);
        let square = Square::within(inside.band(0.35, 0.83).inset(4.0));
        self.draw_card(page, &self.puzzles[0].0, square, None, colours);
        self.draw_line(page, &self.holdings(), inside.band(0.85, 0.92), 0.052, colours.bright);
        self.draw_line(page, &book.author, inside.band(0.93, 1.0), 0.046, WHITE);
    }

    fn draw_tilted_front(&self, page: &mut Page, book: &Book, front: Area, colours: Colours) {
        let (inside, whole) = (front.inset(SAFE), front.inset(-BLEED));
        fill(page, whole, colours.bright);
        let side = front.width * 1.02;
        let square = Square { x: front.x + front.width * 0.13, y: inside.band(0.41, 1.0).y + side * 0.17, side };
        let top = if book.author.is_empty() { front.bottom() } else { inside.band(0.92, 1.0).y };
        let seen = Area { height: top - front.y, ..front };
        self.draw_card(page, &self.puzzles[0].0, square, Some(seen), Colours { bright: colours.pale, ..colours });
        self.draw_titles(page, book, inside.band(0.0, 0.34), [colours.dark; 2]);
        self.draw_line(page, &self.holdings(), inside.band(0.34, 0.4), 0.05, colours.dark);
        if !book.author.is_empty() {
            fill(page, Area { y: top, height: whole.bottom() - top, ..whole }, colours.dark);
            self.draw_line(page, &book.author, inside.band(0.945, 1.0), 0.052, WHITE);
        }
    }

    fn draw_tiled_front(&self, page: &mut Page, book: &Book, front: Area, colours: Colours) {
        let (puzzle, whole) = (&self.puzzles[0].0, front.inset(-BLEED));
        let rows = (front.height / front.width * TILES_ACROSS as f32).round().max(4.0) as usize;
        let (width, height, size) =
            (front.width / TILES_ACROSS as f32, front.height / rows as f32, puzzle.layout().size());
        let (mixed, gap) = (|share| Tones(colours.dark, colours.bright).of(share), width * 0.025);
        fill(page, whole, colours.dark);
        for (row, column) in (0..rows).flat_map(|row| (0..TILES_ACROSS).map(move |column| (row, column))) {
            let Some(cell) = size.cell_at(row % size.side(), column % size.side()) else { continue };
            let (given, digit) = (puzzle.givens().get(cell), puzzle.solution().get(cell));
            let tile = Area { x: front.x + column as f32 * width, y: front.y + row as f32 * height, width, height };
            let shade = digit.map_or(0, |digit| digit.index() % 3) as f32;
            let ground =
                if given.is_some() { colours.bright } else { Tones(colours.dark, WHITE).of(0.07 + 0.08 * shade) };
            fill(page, bled(tile.inset(gap), front.inset(2.0 * gap), whole), ground);
            // A printer refuses type near the cut.
            let type_size = (width.min(height) - SAFE * 0.75).min(width * 0.5);
            let text = digit.map(|digit| digit.character().to_string()).unwrap_or_default();
            let (x, y) = (tile.x + width / 2.0, tile.y + (height + type_size * CAP_HEIGHT) / 2.0);
            let (ink, style) = (if given.is_some() { colours.dark } else { mixed(0.8) }, Style::bold(type_size));
            in_tones(page, Tones(ink, ink), |page| page.push(Mark::Text { x, y, anchor: Anchor::Middle, style, text }));
        }
        let (first, count) = (if rows > 7 { 2.0 } else { 1.0 }, (rows as f32 * 0.45).round());
        let panel = Area { y: front.y + first * height + gap, height: count * height - 2.0 * gap, ..whole };
        fill(page, panel, colours.pale);
        let inside = Area { x: front.x + SAFE, width: front.width - 2.0 * SAFE, ..panel };
        let foot = if book.author.is_empty() { 0.8 } else { 0.7 };
        self.draw_titles(page, book, inside.band(0.07, foot), [colours.dark; 2]);
        self.draw_line(page, &self.holdings(), inside.band(foot, foot + 0.12), 0.05, colours.dark);
        self.draw_line(page, &book.author, inside.band(0.83, 0.94), 0.044, colours.dark);
    }

    /// The title and the subtitle, each in its colour, as large as the area lets them be and in its middle.
    fn draw_titles(&self, page: &mut Page, book: &Book, mut area: Area, colours: [Colour; 2]) {
        let subtitle =
            Block::within(&book.subtitle, Style::regular(area.width / 19.0), area.band(0.0, 0.3), self.fonts);
        // Its lines are closer than those that it is fitted with.
        let room = Area { height: (area.height - subtitle.height()) * 1.15, ..area };
        let title =
            Block::within(&self.title(), Style::bold(area.width / 4.2), room, self.fonts).with_leading(TITLE_LEADING);
        let slack = if book.subtitle.is_empty() { title.style.size * (TITLE_LEADING - CAP_HEIGHT) } else { 0.0 };
        area.take_top((area.height - title.height() - subtitle.height() + slack) / 2.0);
        write(page, &title, &mut area, colours[0]);
        write(page, &subtitle, &mut area, colours[1]);
    }

    /// Bold type in the middle of an area, of a size that is a share of its width.
    fn draw_line(&self, page: &mut Page, text: &str, mut area: Area, share: f32, colour: Colour) {
        let line = Block::within(text, Style::bold(area.width * share), area, self.fonts);
        area.take_top((area.height - line.height() + line.style.size / 2.0) / 2.0);
        write(page, &line, &mut area, colour);
    }

    /// A puzzle on white with every other box in colour. If only an area of it is to be seen, it is tilted about its
    /// top left corner.
    fn draw_card(&self, page: &mut Page, puzzle: &Puzzle, square: Square, seen: Option<Area>, colours: Colours) {
        let degrees = seen.map_or(0.0, |_| TILT);
        let (own, layout) = (Square { x: 0.0, y: 0.0, ..square }, puzzle.layout());
        let mut put = |tones, marks| page.push(Mark::Group { origin: [square.x, square.y], degrees, tones, marks });
        put(Tones(WHITE, WHITE), vec![Mark::rectangle(own.area().inset(-own.side * 0.022), 1.0)]);
        let (size, mut boxes, mut grid) = (layout.size(), Page::new(), Page::new());
        if layout.has_boxes() && !layout.has_more_rules() {
            let is_dark = |row: usize, column: usize| (row / size.box_height() + column / size.box_width()) % 2 == 1;
            own.shade(&mut boxes, size, |cell| is_dark(cell.row(), cell.column()));
        }
        put(Tones(colours.bright, colours.bright), boxes);
        own.picture(&mut grid, &Figure::new(puzzle, self.options.symbols), false);
        if let Some(seen) = seen {
            keep_type_within(&mut grid, Area { x: seen.x - square.x, y: seen.y - square.y, ..seen });
        }
        put(Tones(colours.dark, WHITE), grid);
    }

    /// The first and the last puzzle side by side, if the area has room for them.
    pub(super) fn draw_samples(&self, page: &mut Page, area: Area, colours: Colours) {
        let side = (area.width * 0.45).min(area.height - SAFE / 4.0);
        let samples = self.puzzles.first().into_iter().chain(self.puzzles[1..].last());
        let start = area.x + (area.width - side * (samples.clone().count() as f32 * 1.14 - 0.14)) / 2.0;
        for (place, (puzzle, _)) in samples.enumerate().filter(|_| side >= SMALLEST_SAMPLE) {
            let square = Square { x: start + place as f32 * side * 1.14, y: area.y + (area.height - side) / 3.0, side };
            self.draw_card(page, puzzle, square, None, Colours { bright: WHITE, ..colours });
        }
    }
}

/// Drops the type of a tilted grid that would come near the edge of an area, since a printer refuses type near the cut.
fn keep_type_within(marks: &mut Page, area: Area) {
    let (sine, cosine) = TILT.to_radians().sin_cos();
    let is_within = |x: f32, y: f32, size: f32| {
        let (safe, middle) = (area.inset(BLEED + size * 0.45), y - size * CAP_HEIGHT / 2.0);
        (safe.x..safe.right()).contains(&(x * cosine - middle * sine)) && x * sine + middle * cosine < safe.bottom()
    };
    marks.retain_mut(|mark| match mark {
        Mark::Digits { style, digits } => {
            digits.retain(|&(_, x, y)| is_within(x, y, style.size));
            true
        }
        Mark::Text { x, y, style, .. } => is_within(*x, *y, style.size * 3.0),
        _ => true,
    });
}

/// A tile, with each edge that lies outside `inner` moved out to that of `outer`.
fn bled(tile: Area, inner: Area, outer: Area) -> Area {
    let (x, y) = (tile.x, if tile.y < inner.y { outer.y } else { tile.y });
    let right = if tile.right() > inner.right() { outer.right() } else { tile.right() };
    let bottom = if tile.bottom() > inner.bottom() { outer.bottom() } else { tile.bottom() };
    Area { x, y, width: right - x, height: bottom - y }
}
