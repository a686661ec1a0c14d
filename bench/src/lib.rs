//! The work that is timed, written once for each engine. `end2end/bench` does the timing.

use ninefold_engine::{Puzzle, Setup, Solutions, text};
use sudoku::{Sudoku, Symmetry};
use wasm_bindgen::prelude::wasm_bindgen;

/// The number of solutions up to two, and the solution if there is only one.
pub fn peer_solve(puzzle: Sudoku) -> (usize, [u8; 81]) {
    let mut found = [[0; 81]; 2];
    (puzzle.solutions_up_to_buffer(&mut found, 2), found[0])
}

/// One set of puzzles, parsed ahead for both engines.
#[wasm_bindgen]
pub struct PuzzleSet {
    ours: Vec<Setup>,
    peers: Vec<Sudoku>,
}

#[wasm_bindgen]
impl PuzzleSet {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Self {
        Self {
            ours: text.lines().map(|line| line.parse().expect("one puzzle a line")).collect(),
            peers: text.lines().map(|line| Sudoku::from_str_line(line).expect("one puzzle a line")).collect(),
        }
    }

    pub fn size(&self) -> usize {
        self.ours.len()
    }

    pub fn solve_ours(&self) {
        for grid in &self.ours {
            std::hint::black_box(grid.solve_within(0));
        }
    }

    pub fn solve_peer(&self) {
        for &puzzle in &self.peers {
            std::hint::black_box(peer_solve(puzzle));
        }
    }

    pub fn answers_agree(&self) -> bool {
        self.ours.iter().zip(&self.peers).all(|(grid, &puzzle)| {
            match (grid.solve_within(0).unwrap_or(Solutions::None), peer_solve(puzzle)) {
                (Solutions::One(ours), (1, theirs)) => ours.to_string().bytes().eq(theirs.map(|digit| b'0' + digit)),
                (Solutions::None, (0, _)) | (Solutions::Several(..), (2, _)) => true,
                _ => false,
            }
        })
    }
}

/// The one solution of a text's puzzle.
#[wasm_bindgen]
pub fn prove(text: &str) -> Option<String> {
    let puzzle = text::scan(text).pop()?.ok()?.setup().prove().ok()?;
    Some(puzzle.layout().size().line(puzzle.solution()))
}

#[wasm_bindgen]
pub fn minimal_ours(count: u32) {
    for seed in 0..count {
        std::hint::black_box(Puzzle::minimal(seed.into()));
    }
}

#[wasm_bindgen]
pub fn minimal_peer(count: u32) {
    for _ in 0..count {
        std::hint::black_box(Sudoku::generate_with_symmetry(Symmetry::None));
    }
}
