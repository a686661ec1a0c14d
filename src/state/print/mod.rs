//! The Print page: the form, the batch that it made, that batch's pages, and the batches before it.

mod archive;
mod batches;
mod export;
mod fields;
mod generation;
mod open_batch;
mod orders;
mod pages;
mod presets;
mod printer;
mod sheet_code;

pub use batches::decisive_technique;
pub use export::File;
pub use fields::Field;
pub use presets::{FIRST_PRESETS, PRESETS, Preset};
pub use printer::Printer;

use super::library::{Library, warn_of};
use super::{intake::Intake, keeping::Keeping, lasting, notices::Notices};
use archive::Archive;
use batches::Batches;
use export::Export;
use fields::Fields;
use generation::Generation;
use open_batch::OpenBatch;
use pages::Pages;
use sheet_code::SheetCode;

#[derive(Clone, Copy)]
pub struct PrintState {
    pub form: OpenBatch,
    pub fields: &'static Fields,
    /// The user's own puzzles.
    pub intake: Intake,
    pub batches: &'static Batches,
    pub pages: &'static Pages,
    pub generation: &'static Generation,
    pub export: &'static Export,
    pub archive: &'static Archive,
    pub sheet_code: &'static SheetCode,
}

impl PrintState {
    pub(super) fn new(notices: Notices, library: Library, keeping: Keeping) -> Self {
        warn_of(library.peek(|store| store.unreadable_in_print().next()), notices);
        let form = OpenBatch::new(library);
        // The app's language may have changed since the last visit.
        form.edit(presets::translate_title);
        let batches = lasting(Batches::new(notices, keeping, form));
        let intake = Intake::new(notices, &form.peek().own_text);
        fields::share_own_text(form, intake);
        let generation = lasting(Generation::new(notices, form, intake, batches));
        let export = lasting(Export::new(notices, form, batches));
        Self {
            form,
            fields: lasting(Fields::new(form, batches, generation)),
            intake,
            batches,
            pages: &batches.pages,
            generation,
            export,
            archive: lasting(Archive::new(notices, form, batches, export)),
            sheet_code: lasting(SheetCode::new(generation)),
        }
    }
}
