//! One puzzle's share of a page: its caption and grid, and perhaps an answer and a QR code.

use crate::figure::{self, Figure};
use crate::font::{CAP_HEIGHT, Fonts, Weight};
use crate::grid::Square;
use crate::marks::{Anchor, Area, Mark, Page, Style};
use crate::{Answers, Options, PerPage};
use ninefold_engine::{Level, Puzzle, Rules};
use ninefold_text::{SheetText, Text, t};

/// About 17 mm, which phones read at arm's length.
const QR_SIDE: f32 = 48.0;
/// Also the QR code's quiet zone.
const GAP: f32 = 8.0;
/// As a share of a label's size.
const REFERENCE_SIZE: f32 = 0.8;

pub(crate) struct Slot<'a> {
    pub area: Area,
    pub is_key: bool,
    pub options: &'a Options,
    pub label_size: f32,
}

/// A puzzle, with what its slot says of it.
pub(crate) struct Entry<'a> {
    pub puzzle: &'a Puzzle,
    pub level: Level,
    pub number: usize,
    /// The number of the page with its solution or, in the key, with the puzzle.
    pub other_page: Option<usize>,
}

/// Where a slot's squares go.
pub(crate) struct Places {
    pub grid: Square,
    pub answer: Option<Square>,
    qr_code: Option<Square>,
    caption_right: f32,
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
        let (places, large_print) = (self.places(), self.options.large_print);
        let figure = Figure::new(entry.puzzle, self.options.symbols);
        self.caption(page, &places, entry, fonts);
        if !self.is_key {
            places.grid.puzzle(page, &figure, large_print);
            self.reference(page, places.grid, entry, fonts);
        }
        if let Some((square, address)) = places.qr_code.zip(self.options.qr_address.as_ref())
            && let Ok(code) = figure::qr_code(address, entry.puzzle)
        {
            square.qr_code(page, &code);
        }
        if let Some(answer) = places.answer {
            answer.answer(page, &figure, large_print && self.is_key);
        }
    }

    /// The place of a grid that has nothing around it.
    pub fn bare(&self) -> Square {
        self.fit(Surround::default())
    }

    pub fn places(&self) -> Places {
        let (options, above) = (self.options, self.caption_height());
        if self.is_key {
            let grid = self.fit(Surround { above, ..Surround::default() });
            return Places { grid, answer: Some(grid), qr_code: None, caption_right: grid.x + grid.side };
        }
        let answer_share = match (options.answers, options.per_page) {
            (Answers::Under, PerPage::One) => 0.36,
            (Answers::Under, PerPage::Two) => 0.45,
            (Answers::Under, _) => 0.56,
            _ => 0.0,
        };
        let below = if options.has_references() { self.label_size * REFERENCE_SIZE * 1.8 } else { 0.0 };
        let plain = Surround { above, below, beside: 0.0, answer_share };
        let (over, beside) = (Surround { above: QR_SIDE + GAP, ..plain }, Surround { beside: QR_SIDE + GAP, ..plain });
        // The QR code goes wherever it costs the grid least.
        let has_code = options.qr_address.is_some();
        let is_by_answer = has_code && self.fit(plain).side * answer_share.min(1.0 - answer_share) >= QR_SIDE + GAP;
        let is_over = has_code && !is_by_answer && self.fit(over).side > self.fit(beside).side;
        let grid = self.fit(match (has_code && !is_by_answer, is_over) {
            (false, _) => plain,
            (true, true) => over,
            (true, false) => beside,
        });
        let (right, under) = (grid.x + grid.side, grid.y + grid.side + GAP);
        let (x, y) = match (is_by_answer, is_over) {
            (true, _) => (right - QR_SIDE, under),
            (_, true) => (right - QR_SIDE, grid.y - GAP - QR_SIDE),
            _ => (right + GAP, grid.y),
        };
        let side = grid.side * answer_share;
        let indent = if is_by_answer { 0.0 } else { (grid.side - side) / 2.0 };
        Places {
            grid,
            answer: (answer_share > 0.0).then_some(Square { x: grid.x + indent, y: under, side }),
            qr_code: has_code.then_some(Square { x, y, side: QR_SIDE }),
            caption_right: if is_over { right - QR_SIDE - GAP } else { right },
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
        self.options.puzzle_numbers || self.options.has_key()
    }

    fn caption_height(&self) -> f32 {
        if self.is_numbered() || self.options.levels { self.label_size * 1.5 } else { 0.0 }
    }

    fn caption(&self, page: &mut Page, Places { grid, caption_right, .. }: &Places, entry: &Entry, fonts: &Fonts) {
        let name = self.is_numbered().then(|| t(Text::PuzzleNumber { number: &entry.number }));
        let note = match (entry.other_page, entry.puzzle.layout().variant().rules) {
            (Some(page), _) if self.is_key => Some(t(SheetText::OnPage { page: &page })),
            _ if !self.options.levels => None,
            (_, Rules::CLASSIC) => Some(entry.level.to_string()),
            (_, kind) => Some(t(Text::KindAndLevel { kind: &kind, level: &entry.level })),
        };
        let labels =
            [(name, grid.x, Anchor::Start, Weight::Bold), (note, *caption_right, Anchor::End, Weight::Regular)];
        let own_ems: f32 =
            labels.iter().flat_map(|(text, .., weight)| Some(fonts.get(*weight).width(text.as_ref()?))).sum();
        // Room for the usual longest caption keeps a page's captions at one size.
        let usual_ems: f32 = if entry.puzzle.layout().is_plain() { 10.0 } else { 15.0 };
        let size = self.label_size.min((caption_right - grid.x) / usual_ems.max(own_ems + 0.4));
        for (text, x, anchor, weight) in labels {
            let (y, style) = (grid.y - size * 0.65, Style { size, weight });
            page.extend(text.map(|text| Mark::Text { x, y, anchor, style, text }));
        }
    }

    fn reference(&self, page: &mut Page, grid: Square, entry: &Entry, fonts: &Fonts) {
        let Some(number) = entry.other_page else { return };
        let text = t(SheetText::SolutionOnPage { page: &number });
        let size = (self.label_size * REFERENCE_SIZE).min(grid.side / fonts.get(Weight::Regular).width(&text));
        let (x, y) = (grid.x + grid.side, grid.y + grid.side + size * (0.8 + CAP_HEIGHT));
        page.push(Mark::Text { x, y, anchor: Anchor::End, style: Style::regular(size), text });
    }
}
