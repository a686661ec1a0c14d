//! The stored shapes. A struct here never changes once it is released: a new field takes a new
//! version, with an upgrade step and a frozen fixture. They hold only plain values, and public
//! enums whose words are part of the libraries' interface.

mod batch;
mod history;
mod print_form;
mod progress;
mod seen;
mod settings;
pub(crate) mod shelf;
