//! Finding what is too small on a document's pages.

use super::Document;
use crate::SheetError;
use crate::length::MILLIMETRE;
use crate::plan::Content;
use crate::slot::Fitted;
use ninefold_engine::{Layout, Level, Puzzle};
use ninefold_text::{SheetText, t};

/// A narrower grid is no more than a blot.
const SMALLEST_GRID: f32 = 5.0 * MILLIMETRE;
/// The side of a cell in an answer that is easy to read, and the same for large print.
const LEGIBLE_CELL: [f32; 2] = [3.3 * MILLIMETRE, 7.0 * MILLIMETRE];
/// Its sum is then 5 pt.
const LEGIBLE_LABELLED_CELL: f32 = 8.0 * MILLIMETRE;
const LEGIBLE_TYPE: f32 = 6.0;
/// A smaller cell has no room for a pencilled digit.
const WRITABLE_CELL: f32 = 5.0 * MILLIMETRE;

/// Widths are those of the smallest such grid, in millimetres.
#[derive(Default)]
pub(super) struct Cautions {
    small_grids: Option<usize>,
    small_answers: Option<usize>,
    has_small_sums: bool,
    pub has_fewer_grids: bool,
}

fn note(smallest: &mut Option<usize>, side: f32) {
    *smallest = smallest.iter().copied().chain([(side / MILLIMETRE) as usize]).min();
}

impl Cautions {
    fn note_grid(&mut self, layout: &Layout, side: f32) {
        let cell = side / layout.size().side() as f32;
        self.has_small_sums |= layout.has_labels() && cell < LEGIBLE_LABELLED_CELL;
        if cell < WRITABLE_CELL {
            note(&mut self.small_grids, side);
        }
    }
}

impl Document<'_> {
    /// The width of the smallest answers in millimetres, if they are hard to read.
    pub fn small_answers(&self) -> Option<usize> {
        self.cautions.small_answers
    }

    /// What to know before printing it, apart from [`Self::small_answers`], in the language that is spoken.
    pub fn cautions(&self) -> Vec<String> {
        let Cautions { small_grids, has_small_sums, has_fewer_grids, .. } = self.cautions;
        let all = [
            small_grids.map(|millimetres| t(SheetText::SmallGrids { millimetres: &millimetres })),
            has_small_sums.then(|| t(SheetText::SmallSums)),
            has_fewer_grids.then(|| t(SheetText::FewerGrids)),
            self.options
                .qr_address
                .as_deref()
                .filter(|address| is_local(address))
                .map(|address| t(SheetText::LocalAddress { address: &address })),
        ];
        all.into_iter().flatten().collect()
    }

    /// Refuses pages that have no room for their grids, and finds those that are too small.
    pub(super) fn measure_grids(&self) -> Result<Cautions, SheetError> {
        let mut cautions = Cautions::default();
        if self.options.column.is_some() {
            self.puzzles.iter().for_each(|(puzzle, _)| cautions.note_grid(puzzle.layout(), self.paper_size.0));
            return Ok(cautions);
        }
        if self.frame.area.width.min(self.frame.area.height) < SMALLEST_GRID {
            return Err(SheetError::NoRoom);
        }
        for index in self.part.clone() {
            match &self.plan.pages[index] {
                Content::Puzzles(places) => {
                    self.measure_page(index, &self.puzzles[places.clone()], false, &mut cautions)?
                }
                Content::Key(places) => self.measure_page(index, &self.puzzles[places.clone()], true, &mut cautions)?,
                Content::BlankGrids(_) => self.measure_page(index, &[], false, &mut cautions)?,
                _ => {}
            }
        }
        // A book's type is never small.
        cautions.has_small_sums &= self.options.book.is_none();
        Ok(cautions)
    }

    fn measure_page(
        &self,
        index: usize,
        puzzles: &[(Puzzle, Level)],
        is_key: bool,
        cautions: &mut Cautions,
    ) -> Result<(), SheetError> {
        // A page's slots are all of one size.
        let Some(slot) = self.slots(self.start_page(index).1, is_key).next() else { return Ok(()) };
        let places = slot.places();
        let grid = if puzzles.is_empty() { slot.bare() } else { places.grid };
        if grid.side < SMALLEST_GRID {
            return Err(SheetError::NoRoom);
        }
        if puzzles.is_empty() {
            cautions.note_grid(&Layout::new(self.options.blank_size), grid.side);
        }
        for (puzzle, _) in puzzles.iter().filter(|_| !is_key) {
            let mut side = grid.side;
            if puzzle.layout().is_custom() {
                let Fitted { places, legend, .. } = slot.fitted(puzzle, self.fonts);
                cautions.has_small_sums |= legend.is_some_and(|legend| legend.type_size() < LEGIBLE_TYPE);
                side = places.grid.side;
            }
            if side < SMALLEST_GRID {
                return Err(SheetError::NoRoom);
            }
            cautions.note_grid(puzzle.layout(), side);
        }
        let cells = puzzles.iter().map(|(puzzle, _)| puzzle.layout().size().side()).max().unwrap_or(0);
        let legible = LEGIBLE_CELL[usize::from(self.options.large_print)] * cells as f32;
        if let Some(answer) = places.answer.filter(|answer| answer.side < legible) {
            note(&mut cautions.small_answers, answer.side);
        }
        Ok(())
    }
}

/// Whether a web address means the device that opens it.
fn is_local(address: &str) -> bool {
    let host = address.split('/').nth(2).unwrap_or_default().to_lowercase();
    let name = host.rsplit_once(':').filter(|_| !host.ends_with(']')).map_or(&*host, |(name, _)| name);
    let number = name.trim_matches(['[', ']']).parse::<std::net::IpAddr>();
    name == "localhost"
        || name.ends_with(".localhost")
        || number.is_ok_and(|own| own.is_loopback() || own.is_unspecified())
}
