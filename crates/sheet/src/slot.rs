//! One puzzle's share of a page: its caption and grid, and perhaps an answer and a QR code.

use crate::entry::Entry;
use crate::figure::{self, Figure};
use crate::font::{CAP_HEIGHT, Fonts, Weight};
use crate::grid::{Inking, Square};
use crate::legend::Legend;
use crate::marks::{Anchor, Area, Mark, Page, Style};
use crate::{Answers, Options, PerPage};
use ninefold_engine::Puzzle;
use ninefold_text::{SheetText, t};
use qrcodegen::QrCode;

/// About 17 mm, which phones read at arm's length.
pub(crate) const QR_SIDE: f32 = 48.0;
/// A large grid's link is twice as long.
const LARGE_QR_SIDE: f32 = 60.0;
/// A fine code grows, so that its squares are about 0.3 mm.
pub(crate) const QR_SQUARE: f32 = 0.84;
/// Also the QR code's quiet zone.
const GAP: f32 = 8.0;
/// The most that a setter's words take of a slot: of its height, or of its width if that is so many times larger.
const WORDS_SHARE: f32 = 0.42;
const WIDE: f32 = 1.2;
/// As a share of a label's size.
const REFERENCE_SIZE: f32 = 0.8;

#[derive(Clone, Copy)]
pub(crate) struct Slot<'a> {
    pub area: Area,
    pub is_key: bool,
    pub options: &'a Options,
    pub label_size: f32,
    /// Whether any grid of the document is a large one.
    pub is_large: bool,
}

/// Where a slot's squares go.
pub(crate) struct Places {
    pub grid: Square,
    pub answer: Option<Square>,
    qr_code: Option<Square>,
    caption_right: f32,
    /// With the line under it.
    grid_bottom: f32,
}

/// What a slot makes of one puzzle.
pub(crate) struct Fitted {
    pub places: Places,
    code: Option<QrCode>,
    pub legend: Option<Legend>,
}

/// Room around the grid, and the answer's side as a share of the grid's.
#[derive(Clone, Copy, Default)]
struct Surround {
    above: f32,
    below: f32,
    beside: f32,
    answer_share: f32,
}

impl Slot<'_> {
    pub fn draw(&self, page: &mut Page, entry: &Entry, fonts: &Fonts) {
        let (Fitted { places, code, legend }, inking) = (self.fitted(entry.puzzle, fonts), self.options.inking());
        let figure = Figure::new(entry.puzzle, self.options.symbols);
        self.caption(page, &places, entry, fonts);
        if !self.is_key {
            places.grid.puzzle(page, &figure, inking);
            self.reference(page, places.grid, entry, fonts);
        }
        if let Some((square, code)) = places.qr_code.zip(code) {
            square.qr_code(page, &code);
        }
        if let Some(answer) = places.answer {
            answer.answer(page, &figure, Inking { is_large: inking.is_large && self.is_key, ..inking });
        }
        legend.into_iter().for_each(|legend| legend.draw(page));
    }

    pub fn fitted(&self, puzzle: &Puzzle, fonts: &Fonts) -> Fitted {
        let address = self.options.qr_address.as_ref().filter(|_| !self.is_key);
        let code = address.and_then(|address| figure::qr_code(address, puzzle, self.options.symbols).ok());
        // Clues of any kind can make a large grid's link too long for the usual square.
        let is_too_fine = |code: &QrCode| self.is_large && code.size() as f32 * QR_SQUARE > LARGE_QR_SIDE;
        if self.is_key || !(puzzle.layout().is_custom() || code.as_ref().is_some_and(is_too_fine)) {
            return Fitted { places: self.places(), code, legend: None };
        }
        let side_of = |code: &QrCode| QR_SIDE.max(code.size() as f32 * QR_SQUARE);
        let code = code.filter(|code| side_of(code) <= QR_SIDE.max(self.area.width.min(self.area.height) / 3.0));
        let mut words = Legend::words(puzzle, self.options.symbols);
        words.extend((address.is_some() && code.is_none()).then(|| t(SheetText::NoQrCode)));
        let place =
            if self.area.width > self.area.height * WIDE { Self::with_words_beside } else { Self::with_words_under };
        let (places, legend) =
            place(self, &|area| Legend::new(puzzle, &words, self.label_size, area, fonts), code.as_ref().map(side_of));
        Fitted { places, code, legend: Some(legend) }
    }

    fn with_words_under(&self, legend_in: &dyn Fn(Area) -> Legend, code_side: Option<f32>) -> (Places, Legend) {
        let mut legend = legend_in(Area { height: self.area.height * WORDS_SHARE, ..self.area });
        let room = legend.height() + GAP;
        let mut places =
            Self { area: Area { height: self.area.height - room, ..self.area }, ..*self }.places_with(code_side);
        legend.area.y = places.grid_bottom + GAP;
        let under = places.answer.iter_mut().chain(&mut places.qr_code).filter(|square| square.y > places.grid.y);
        under.for_each(|square| square.y += room);
        (places, legend)
    }

    /// The words have a column of their own, with any answer and QR code at its foot.
    fn with_words_beside(&self, legend_in: &dyn Fn(Area) -> Legend, code_side: Option<f32>) -> (Places, Legend) {
        let left = Self { area: Area { width: self.area.width * (1.0 - WORDS_SHARE), ..self.area }, ..*self };
        let grid =
            left.fit(Surround { above: self.caption_height(), below: self.reference_height(), ..Surround::default() });
        let (x, grid_bottom) = (grid.x + grid.side + 2.0 * GAP, grid.y + grid.side);
        let width = self.area.right() - x;
        let answer_side = (self.options.answers == Answers::Under)
            .then(|| (width - code_side.unwrap_or(0.0) - GAP).min(grid.side * 0.4));
        let at_foot = |x, side| Square { x, y: grid_bottom - side, side };
        let (answer, qr_code) =
            (answer_side.map(|side| at_foot(x, side)), code_side.map(|side| at_foot(x + width - side, side)));
        let height = grid.side - answer_side.into_iter().chain(code_side).fold(0.0, f32::max) - GAP;
        let places = Places { grid, answer, qr_code, caption_right: grid.x + grid.side, grid_bottom };
        (places, legend_in(Area { x, y: grid.y, width, height }))
    }

    fn reference_height(&self) -> f32 {
        if self.options.has_references() { self.label_size * REFERENCE_SIZE * 1.8 } else { 0.0 }
    }

    /// The place of a grid that has nothing around it.
    pub fn bare(&self) -> Square {
        self.fit(Surround::default())
    }

    pub fn places(&self) -> Places {
        let side = if self.is_large { LARGE_QR_SIDE } else { QR_SIDE };
        self.places_with(self.options.qr_address.is_some().then_some(side))
    }

    fn places_with(&self, code_side: Option<f32>) -> Places {
        let (options, above) = (self.options, self.caption_height());
        if self.is_key {
            let grid = self.fit(Surround { above, ..Surround::default() });
            let (caption_right, grid_bottom) = (grid.x + grid.side, grid.y + grid.side);
            return Places { grid, answer: Some(grid), qr_code: None, caption_right, grid_bottom };
        }
        let (has_code, code_side) = (code_side.is_some(), code_side.unwrap_or(0.0));
        let answer_share = match (options.answers, options.per_page) {
            (Answers::Under, PerPage::One) if !self.is_large => 0.36,
            (Answers::Under, PerPage::One | PerPage::Two) => 0.45,
            (Answers::Under, _) => 0.56,
            _ => 0.0,
        };
        let below = self.reference_height();
        let plain = Surround { above, below, beside: 0.0, answer_share };
        let (over, beside) =
            (Surround { above: code_side + GAP, ..plain }, Surround { beside: code_side + GAP, ..plain });
        // The QR code goes wherever it costs the grid least.
        let is_by_answer = has_code && self.fit(plain).side * answer_share.min(1.0 - answer_share) >= code_side + GAP;
        let is_over = has_code && !is_by_answer && self.fit(over).side > self.fit(beside).side;
        let grid = self.fit(match (has_code && !is_by_answer, is_over) {
            (false, _) => plain,
            (true, true) => over,
            (true, false) => beside,
        });
        let (right, under) = (grid.x + grid.side, grid.y + grid.side + GAP);
        let (x, y) = match (is_by_answer, is_over) {
            (true, _) => (right - code_side, under),
            (_, true) => (right - code_side, grid.y - GAP - code_side),
            _ => (right + GAP, grid.y),
        };
        let side = grid.side * answer_share;
        let indent = if is_by_answer { 0.0 } else { (grid.side - side) / 2.0 };
        Places {
            grid,
            answer: (answer_share > 0.0).then_some(Square { x: grid.x + indent, y: under, side }),
            qr_code: has_code.then_some(Square { x, y, side: code_side }),
            caption_right: if is_over { right - code_side - GAP } else { right },
            grid_bottom: grid.y + grid.side + below,
        }
    }

    /// The largest grid that leaves room for its surround, with the whole centred in the slot.
    fn fit(&self, Surround { above, below, beside, answer_share }: Surround) -> Square {
        let fixed = above + below + if answer_share > 0.0 { GAP } else { 0.0 };
        let side = (self.area.width - beside).min((self.area.height - fixed) / (1.0 + answer_share));
        let spare_height = self.area.height - fixed - side * (1.0 + answer_share);
        Square {
            x: self.area.x + (self.area.width - side - beside) / 2.0,
            y: self.area.y + above + spare_height * 0.4,
            side,
        }
    }

    fn is_numbered(&self) -> bool {
        self.options.puzzle_numbers || self.options.has_key() || self.options.first_day.is_some()
    }

    fn caption_height(&self) -> f32 {
        if self.is_numbered() || self.options.levels { self.label_size * 1.5 } else { 0.0 }
    }

    fn caption(&self, page: &mut Page, Places { grid, caption_right, .. }: &Places, entry: &Entry, fonts: &Fonts) {
        let name = self.is_numbered().then(|| if self.is_key { entry.short_name() } else { entry.name() });
        let note = match entry.other_page {
            Some(page) if self.is_key => Some(t(SheetText::OnPage { page: &page })),
            _ => entry.level_name().filter(|_| self.options.levels),
        };
        let line = Area { width: caption_right - grid.x, ..grid.area() };
        entry.draw_caption(page, [name, note], line, self.label_size, self.options.inking(), fonts);
    }

    fn reference(&self, page: &mut Page, grid: Square, entry: &Entry, fonts: &Fonts) {
        let Some(number) = entry.other_page else { return };
        let text = t(SheetText::SolutionOnPage { page: &number });
        let size = (self.label_size * REFERENCE_SIZE).min(grid.side / fonts.get(Weight::Regular).width(&text));
        let (x, y) = (grid.x + grid.side, grid.y + grid.side + size * (0.8 + CAP_HEIGHT));
        page.push(Mark::Text { x, y, anchor: Anchor::End, style: Style::regular(size), text });
    }
}
