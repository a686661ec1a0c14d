//! One puzzle's share of a page: its caption and grid, and perhaps an answer and a QR code.

use crate::figure::Figure;
use crate::font::Weight;
use crate::grid::Square;
use crate::marks::{Anchor, Area, Mark, Page, Style};
use crate::{Answers, Options, PerPage, SheetError};
use ninefold_text::{Text, t};

/// About 17 mm, which phones read at arm's length.
const QR_SIDE: f32 = 48.0;
/// Also the QR code's quiet zone.
const GAP: f32 = 8.0;

pub(crate) struct Slot<'a> {
    pub area: Area,
    pub number: usize,
    pub figure: &'a Figure,
    pub options: &'a Options,
    pub label_size: f32,
}

/// Room around the grid, and the answer's side as a share of the grid's.
#[derive(Clone, Copy, Default)]
struct Surround {
    above: f32,
    beside: f32,
    answer_share: f32,
}

impl Slot<'_> {
    pub fn draw_puzzle(&self, page: &mut Page) -> Result<(), SheetError> {
        let options = self.options;
        let answer_share = match (options.answers, options.per_page) {
            (Answers::Under, PerPage::One) => 0.36,
            (Answers::Under, PerPage::Two) => 0.45,
            (Answers::Under, _) => 0.56,
            _ => 0.0,
        };
        let plain = Surround { above: self.caption_height(), beside: 0.0, answer_share };
        let (over, beside) = (Surround { above: QR_SIDE + GAP, ..plain }, Surround { beside: QR_SIDE + GAP, ..plain });
        // The QR code goes wherever it costs the grid least.
        let fits_by_answer = self.fit(plain).side * answer_share.min(1.0 - answer_share) >= QR_SIDE + GAP;
        let surround = match &options.qr_address {
            Some(_) if !fits_by_answer => {
                if self.fit(over).side > self.fit(beside).side {
                    over
                } else {
                    beside
                }
            }
            _ => plain,
        };
        let grid = self.fit(surround);
        let (right, below) = (grid.x + grid.side, grid.y + grid.side + GAP);
        let is_over = surround.above > plain.above;
        self.caption(page, grid, if is_over { right - QR_SIDE - GAP } else { right });
        grid.puzzle(page, self.figure, options.large_print);
        if let Some(address) = &options.qr_address {
            let (x, y) = match (fits_by_answer, is_over) {
                (true, _) => (right - QR_SIDE, below),
                (_, true) => (right - QR_SIDE, grid.y - GAP - QR_SIDE),
                _ => (right + GAP, grid.y),
            };
            Square { x, y, side: QR_SIDE }.qr_code(page, address, self.figure)?;
        }
        if answer_share > 0.0 {
            let side = grid.side * answer_share;
            let indent = if options.qr_address.is_some() && fits_by_answer { 0.0 } else { (grid.side - side) / 2.0 };
            Square { x: grid.x + indent, y: below, side }.answer(page, self.figure);
        }
        Ok(())
    }

    pub fn draw_key(&self, page: &mut Page) {
        let grid = self.fit(Surround { above: self.caption_height(), ..Surround::default() });
        self.caption(page, grid, grid.x + grid.side);
        grid.answer(page, self.figure);
    }

    /// The largest grid that leaves room for its surround, with the whole centred in the slot.
    fn fit(&self, Surround { above, beside, answer_share }: Surround) -> Square {
        let fixed = above + if answer_share > 0.0 { GAP } else { 0.0 };
        let side = (self.area.width - beside).min((self.area.height - fixed) / (1.0 + answer_share));
        let spare_height = self.area.height - fixed - side * (1.0 + answer_share);
        Square {
            x: self.area.x + (self.area.width - side - beside) / 2.0,
            y: self.area.y + above + spare_height * 0.4,
            side,
        }
    }

    fn is_numbered(&self) -> bool {
        self.options.puzzle_numbers || self.options.answers == Answers::End
    }

    fn caption_height(&self) -> f32 {
        if self.is_numbered() || self.options.levels { self.label_size * 1.5 } else { 0.0 }
    }

    fn caption(&self, page: &mut Page, grid: Square, right: f32) {
        // "Puzzle 500" and "Extreme" together are under ten ems wide, and a kind adds five.
        let ems = if self.figure.layout.is_plain() { 10.0 } else { 15.0 };
        let size = self.label_size.min((right - grid.x) / ems);
        let mut label = |x, anchor, weight, text| {
            page.push(Mark::Text { x, y: grid.y - size * 0.65, anchor, style: Style { size, weight }, text });
        };
        if self.is_numbered() {
            label(grid.x, Anchor::Start, Weight::Bold, t(Text::PuzzleNumber { number: &self.number }));
        }
        if self.options.levels {
            label(right, Anchor::End, Weight::Regular, self.figure.label());
        }
    }
}
