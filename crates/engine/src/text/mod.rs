//! Puzzles from and to text. `docs/formats.md` has the rules.

mod assemble;
mod damage;
mod error;
mod limits;
mod line;
mod markup;
mod packed;
mod progress;
mod reader;
mod row;
mod sieve;
mod spelling;
mod symbol;
mod table;
mod write;

pub use error::{Problem, ReadError};
pub use reader::{Found, Reader, read, read_worksheets};
pub use write::{Format, Writer};
