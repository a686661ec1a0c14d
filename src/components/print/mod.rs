//! The Print page's form and what it makes.

mod cards;
mod generator_form;
mod layout_form;
mod pages;
mod print_sheet;
mod puzzle_fields;

pub use generator_form::GeneratorForm;
pub use print_sheet::PrintSheet;
