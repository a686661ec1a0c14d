mod convert;
mod explain;
mod generate;
mod grade;
mod print;
mod solve;

pub use convert::convert;
pub use explain::explain;
pub use generate::generate;
pub use grade::grade;
pub use print::print;
pub use solve::solve;

use ninefold_engine::{Puzzle, text::Scanned};

fn proved(found: &Scanned) -> Result<Puzzle, String> {
    found.setup().prove_or_advise()
}

fn json_line(record: &impl serde::Serialize) -> Result<String, String> {
    serde_json::to_string(record).map(|json| json + "\n").map_err(|error| error.to_string())
}
