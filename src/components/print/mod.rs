//! The Print page's form and what it makes.

mod cards;
mod earlier;
mod generator_form;
mod layout_form;
mod pages;
mod pictures;
mod print_sheet;
mod puzzle_fields;
mod remake;
mod toolbar;
mod words;

pub use generator_form::GeneratorForm;
pub use print_sheet::PrintSheet;
