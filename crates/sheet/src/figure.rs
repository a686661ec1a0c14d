use crate::SheetError;
use ninefold_engine::{About, Digit, Layout, Puzzle, Setup, Symbols};
use ninefold_game::link;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// A puzzle as a page shows it.
pub(crate) struct Figure {
    pub layout: Layout,
    pub symbols: Symbols,
    /// One for each cell, in reading order.
    pub givens: Vec<Option<Digit>>,
    /// The solution's other digits.
    pub solved: Vec<Option<Digit>>,
}

impl Figure {
    pub fn new(puzzle: &Puzzle, symbols: Symbols) -> Self {
        let layout = puzzle.layout().clone();
        let cell = |cell| (puzzle.givens().get(cell), puzzle.solution().get(cell).xor(puzzle.givens().get(cell)));
        let (givens, solved) = layout.cells().iter().map(cell).unzip();
        Self { symbols: symbols.in_layout(&layout), layout, givens, solved }
    }

    /// A digit's size as a share of its cell: the one wanted, unless it must stay clear of a clue's label, or within
    /// its ring.
    pub fn digit_share(&self, wanted: f32) -> f32 {
        match (self.layout.has_labels(), self.layout.has_more_rules() && !self.layout.is_plain()) {
            (true, _) => 0.5,
            (false, true) => wanted.min(0.62),
            (false, false) => wanted,
        }
    }
}

/// The code that opens a puzzle in the app at `address`.
pub(crate) fn qr_code(address: &str, puzzle: &Puzzle, symbols: Symbols) -> Result<QrCode, SheetError> {
    // A setter's words would make the code much finer, and are needed only where they hold a rule.
    let bare = puzzle.layout().clone().with_about(About::default()).ok().filter(|_| puzzle.is_proved());
    let setup = bare.map_or_else(|| puzzle.setup(), |layout| Setup::new(layout, *puzzle.givens()));
    // The digits at the link's end take the numeric mode, which makes the code coarser.
    let link = format!("{address}#{}", link::in_symbols(link::to_setup(&setup), symbols.in_layout(puzzle.layout())));
    let (start, digits) = link.split_at(link.trim_end_matches(|character: char| character.is_ascii_digit()).len());
    let segments = [QrSegment::make_bytes(start.as_bytes()), QrSegment::make_numeric(digits)];
    QrCode::encode_segments(&segments, QrCodeEcc::Low).map_err(|_| SheetError::LinkLength)
}
