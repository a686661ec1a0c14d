//! Puzzles from and to text. `docs/formats.md` has the rules.

mod assemble;
mod block;
mod classic;
mod completion;
mod damage;
mod error;
mod fields;
mod fpuzzles;
mod kinds;
mod limits;
mod line;
mod links;
mod maps;
mod markup;
mod objects;
mod packed;
mod parts;
mod progress;
mod row;
mod scanned;
mod scanner;
mod sieve;
mod signs;
mod solo;
mod spelling;
mod symbol;
mod table;
mod titles;
mod write;

pub use classic::{Found, read};
pub use error::{Problem, ReadError};
pub use fields::Fields;
pub use kinds::Form;
pub use scanned::Scanned;
pub use scanner::{Scanner, scan, scan_worksheets};
pub use write::{Format, Refusal, Writer};
