//! The Print page's form and what it makes.

mod book_form;
mod cards;
mod cautions;
mod earlier;
mod generator_form;
mod layout_form;
mod pages;
mod pictures;
mod presets;
mod print_sheet;
mod puzzle_fields;
mod remake;
mod results;
mod toolbar;
mod words;

pub use generator_form::GeneratorForm;
pub use print_sheet::PrintSheet;
