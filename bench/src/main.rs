//! The `sudoku` crate as a command that does what `ninefold solve` does: a file in, a solution a line out.

use std::io::{BufWriter, Write};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::fs::read_to_string(std::env::args().nth(1).ok_or("usage: peer FILE")?)?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    for line in text.lines() {
        let (count, solution) = ninefold_bench::peer_solve(sudoku::Sudoku::from_str_line(line)?);
        if count > 0 {
            out.write_all(&solution.map(|digit| b'0' + digit))?;
            out.write_all(b"\n")?;
        }
    }
    Ok(out.flush()?)
}
