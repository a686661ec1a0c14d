//! Reads the rules and the digits of one grid that was found.

use crate::classify::{Cuts, Light};
use crate::cut::View;
use crate::mesh::Mesh;
use crate::prediction::Prediction;
use crate::reading::{SURE, grid_of, only};
use crate::rules::{Cages, Drawn};
use crate::{Picture, Reading, Seen, repair::repair, split};
use ninefold_engine::{Cell, CellMap, CellSet, Grid, Layout, Size};

/// The confidence of a cell that is doubtful for another reason than its looks.
const DOUBTED: f32 = 0.5;
/// Where the givens are no puzzle something is wrong, and a smaller doubt is worth a look.
const SURE_IF_FAULTY: f32 = 0.99;
const SURE_IF_CLASHING: f32 = 0.9999;

pub struct Attempt {
    mesh: Mesh,
    light: Light,
    /// The quarter turns clockwise at which the digits seem to lie.
    turns: usize,
    drawn: Drawn,
    layout: Layout,
    predictions: CellMap<Prediction>,
    /// The cells whose ink could be a digit.
    inked: CellSet,
    digits: Grid,
    entries: CellSet,
    /// Whether the givens have one solution.
    pub is_puzzle: bool,
}

impl Attempt {
    /// Reads the grid as it lies and, unless that gives a puzzle, the way up that it seems to be.
    pub fn upright(picture: &Picture, mesh: Mesh) -> Self {
        let first = Self::new(picture, mesh);
        let all_turns = match first.turns {
            _ if first.is_puzzle => return first,
            // Cages whose sums are not in their corners do not say which way they lie.
            _ if first.drawn.has_bare_cages && first.sound_digits().len() < first.size().side() => 1..4,
            0 => return first,
            turns => turns..turns + 1,
        };
        let mesh = first.mesh.clone();
        let turned = all_turns.map(|turns| Self::new(picture, (0..turns).fold(mesh.clone(), |mesh, _| mesh.turned())));
        turned.fold(first, Self::or_better)
    }

    pub fn or_better(self, other: Self) -> Self {
        if (other.is_puzzle, other.sound_count()) > (self.is_puzzle, self.sound_count()) { other } else { self }
    }

    fn new(picture: &Picture, mesh: Mesh) -> Self {
        let (view, cells) = (View::new(picture, &mesh), mesh.size.cells());
        let mut drawn = Drawn::read(view);
        // Sums would be taken for a grid of small digits.
        let cuts = if drawn.cages.is_some() { Cuts::as_viewed(view) } else { Cuts::new(view) };
        let has_other_rules = drawn.marked.len() >= fewest_marked(mesh.size, false);
        let predictions = cuts.predictions(if has_other_rules { drawn.marked | drawn.blobs } else { CellSet::EMPTY });
        let likeliest = grid_of(cells, |cell| predictions[cell].likeliest());
        let with_cages =
            |drawn: &Drawn| drawn.cages.as_ref().map_or(drawn.layout.clone(), |cages| cages.added_to(&drawn.layout));
        let entries = split::entries(&with_cages(&drawn), &cuts, &predictions, &likeliest);
        let givens = only(&likeliest, cells - entries);
        drawn.cages = drawn.cages.map(|cages| cages.repaired(&drawn.layout, givens));
        let layout = with_cages(&drawn);
        // Rules that were not read may be all that the puzzle lacks.
        let changeable = if has_other_rules { CellSet::EMPTY } else { cells - entries };
        let repaired = repair(&layout, &givens, changeable, &predictions);
        let digits = grid_of(cells, |cell| {
            if entries.contains(cell) { likeliest } else { repaired.unwrap_or(givens) }.get(cell)
        });
        let inked = cuts.inked(likeliest.filled());
        let support = |turns: usize| inked.iter().map(|cell| predictions[cell].turns[turns]).sum::<f32>();
        let turns = (0..4).rev().max_by(|&a, &b| support(a).total_cmp(&support(b))).unwrap_or(0);
        let (light, is_puzzle) = (cuts.light, repaired.is_some());
        Self { mesh, light, turns, drawn, layout, predictions, inked, digits, entries, is_puzzle }
    }

    pub fn size(&self) -> Size {
        self.mesh.size
    }

    pub fn has_blanks(&self) -> bool {
        // A few digits of a full grid may have been missed.
        self.digits.clue_count() + self.size().side() / 3 < self.size().cell_count()
    }

    fn sure_digits(&self) -> CellSet {
        self.digits
            .filled()
            .iter()
            .filter(|&cell| self.predictions[cell].chance(self.digits.get(cell)) > SURE)
            .collect()
    }

    /// The digits that are sure, and repeat nowhere.
    fn sound_digits(&self) -> CellSet {
        self.sure_digits() - self.drawn.layout.conflicts(&self.digits)
    }

    fn sound_count(&self) -> usize {
        self.sound_digits().len() + self.drawn.cages.as_ref().map_or(0, Cages::sure_count)
    }

    /// Whether its bold lines or tints fall between boxes or regions, as they do not if it is out of place.
    pub fn has_blocks(&self) -> bool {
        self.drawn.has_blocks
    }

    pub fn has_cages(&self) -> bool {
        self.drawn.cages.is_some()
    }

    /// The share of its digits that clash with another.
    pub fn clashing_share(&self) -> f32 {
        self.drawn.layout.conflicts(&self.digits).len() as f32 / self.digits.clue_count().max(1) as f32
    }

    /// Whether most digits are sound, and some are in every third of the rows and of the columns. Clues that are drawn
    /// stand in for digits.
    pub fn looks_like_sudoku(&self) -> bool {
        let (sound, size) = (self.sound_digits(), self.size());
        let is_in_each_third = |line: fn(Cell) -> usize| {
            (0..3).all(|third| sound.iter().any(|cell| line(cell) * 3 / size.side() == third))
        };
        let has_digits =
            sound.len() >= size.cell_count() * 4 / 27 && is_in_each_third(Cell::row) && is_in_each_third(Cell::column);
        let has_clues = self.drawn.has_blocks && (self.has_unknown_marks() || !self.layout.is_plain());
        // Someone's mistakes, or a picture for show.
        let is_plainly_ruled = self.drawn.has_blocks
            && self.has_blanks()
            && self.sure_digits().len() > size.side().max(self.digits.clue_count() * 3 / 4);
        self.drawn.cages.is_some()
            || is_plainly_ruled
            || ((has_digits || has_clues) && sound.len() >= self.digits.clue_count() / 2)
    }

    fn has_unknown_marks(&self) -> bool {
        let Drawn { marked, blobs, .. } = self.drawn;
        let marked = if self.is_puzzle { marked } else { marked | (blobs - self.digits.filled()) };
        marked.len() >= fewest_marked(self.size(), self.is_puzzle)
    }

    pub fn finish(self, picture: &Picture) -> Reading {
        let (view, has_unknown_marks) = (View::new(picture, &self.mesh), self.has_unknown_marks());
        let is_faulty = !self.is_puzzle && !has_unknown_marks;
        let clashing = self.drawn.layout.conflicts(&self.digits);
        let seen_in = |cell: Cell| {
            let (prediction, digit) = (&self.predictions[cell], self.digits.get(cell));
            let sum = self.drawn.cages.as_ref().and_then(|cages| cages.sum_in(cell));
            let (likeliest, is_entry, confidence) =
                (prediction.likeliest(), self.entries.contains(cell), prediction.chance(digit));
            let mut seen = Seen { digit, likeliest, is_entry, confidence, sum, ..Seen::default() };
            let has_clue =
                (self.drawn.marked | self.drawn.blobs).contains(cell) && (has_unknown_marks || !self.layout.is_plain());
            // The network for pencil marks knows 1 to 9 in a cell that has nothing else.
            if digit.is_none() && prediction.has_marks && !self.size().is_large() && sum.is_none() && !has_clue {
                let chances = self.light.marks(view, cell);
                seen.marks = self.size().digits().iter().filter(|digit| chances[digit.index()] > 0.5).collect();
                // A cage's outline unsettles it.
                let chances = if seen.marks.is_empty() && self.layout.has_sums() { [0.0; 9] } else { chances };
                seen.confidence *= chances.iter().map(|chance| chance.max(1.0 - chance)).fold(1.0, f32::min);
            }
            let hides_ink = digit.is_none()
                && seen.marks.len() <= 1
                && self.inked.contains(cell)
                && self.layout.is_plain()
                && !has_clue;
            let is_suspect = match clashing.contains(cell) {
                true => confidence < SURE_IF_CLASHING,
                false => {
                    is_faulty
                        && (digit.is_some() || seen.marks.len() == 1 || self.inked.contains(cell))
                        && confidence < SURE_IF_FAULTY
                }
            };
            if hides_ink || is_suspect {
                seen.confidence = seen.confidence.min(DOUBTED);
            }
            seen
        };
        let cells = self.size().cells().iter().map(seen_in).collect();
        let corners = self.mesh.corners().0.map(|corner| (corner / picture.size()).to_array());
        Reading { layout: self.layout, cells, has_unknown_marks, corners, mesh: self.mesh }
    }
}

/// So many cells with lines or dots are rules. If the digits alone are a puzzle it takes more, since an app's hint or a
/// player's pen leaves some.
fn fewest_marked(size: Size, is_puzzle: bool) -> usize {
    if is_puzzle { size.side() } else { size.side() / 2 }
}
