//! From a picture to a reading: which of the grids found is meant.
//!
//! 1. Guess where grids are, from thin strokes of either shade: their large outlines, patches of like holes in rows and
//!    columns, and upright lines that are evenly spaced. The last two find a grid with no border, or one that touches a
//!    keypad.
//! 2. Fit lines each way to each guess, both straight, as on a screen, and bent, as on a page. Other sizes are tried
//!    only if there is no clear 9×9 grid.
//! 3. Choose by how clear the lines are, by size, and by having boxes, blanks, few clashes and one solution. The
//!    digits' own confidence is left out, because a grid that is one row off reads just as surely.
//! 4. Read the rules. One network sees cages' outlines, diagonals and other marks, and another reads sums. Regions and
//!    tints are measured at the lines.
//! 5. Classify each cell with a third, as blank or a digit. It also says which way up the digit is, whether it is
//!    handwritten, and whether the cell has pencil marks, which a fourth reads. An unsure cell is looked at again:
//!    closer, in colour, and for fainter ink.
//! 6. Split entries from givens by handwriting, by height and shape, by ink colour or, on a screen, by weight or
//!    shading. Apart from plain handwriting, a split is proposed only if the givens leave no second solution.
//! 7. Repair what is no puzzle. Up to two sums may change, to reach the grid's total, which is 405 in 9×9. Up to three
//!    givens may take another reading that is at least 1% as likely as the first. An entry is never changed, nor a
//!    digit that is plain to see, so a player's mistake stays.
//!
//! A cell is doubtful under 90% confidence, or under 99% if the givens are no puzzle. So is a blank with ink that could
//! be a digit. Digits that would be right for the puzzle do not count as more likely, so the marks give nothing away.

use crate::find::{self, Fitted, Guesses, Shade};
use crate::{Corners, Picture, PictureError, Reading};
use crate::{attempt::Attempt, geometry::Quad, mesh::Mesh, picture::Level, ranking::best_first};
use glam::Vec2;
use ninefold_engine::Size;

const OTHER_SIZES: [Size; 5] = [Size::Four, Size::Six, Size::Eight, Size::Twelve, Size::Sixteen];
/// Grids are looked for at the first level that is no longer than this, and then at the one before.
const SEARCH_SIDE: f32 = 1100.0;
/// What is added to the score of a grid's lines: for one solution; for boxes; for blanks, since yesterday's answer is printed
/// nearby; and for being as large as the largest grid.
const FOR_A_SOLUTION: f32 = 0.15;
const FOR_BLOCKS: f32 = 0.15;
const FOR_BLANKS: f32 = 0.25;
const FOR_SIZE: f32 = 0.5;
/// A grid whose lines are less clear than this, beside the clearest, is not worth reading.
const LEAST_SHARE_OF_CLEAREST: f32 = 0.6;
/// From this merit, a 9×9 grid with a fault in it is not taken for a part of another size.
const PLAINLY_NINE: f32 = 1.45;
/// What is taken off if all digits clash, as those of a keypad do with the grid's.
const FOR_CLASHES: f32 = 0.5;

impl Picture {
    /// Finds the grid and reads it. Of several, it prefers a large and clear one that has blanks.
    pub fn read(&self) -> Result<Reading, PictureError> {
        let is_small = |level: &&Level| level.grey.size().max_element() <= SEARCH_SIDE;
        let too_large = self.levels().iter().take_while(|level| !is_small(level)).count();
        let (mut best, mut tried): (Option<(f32, Attempt)>, _) = (None, Vec::new());
        let levels = self.levels().iter().take(too_large + 1).rev().take(2);
        for (level, shade) in levels.flat_map(|level| [(level, Shade::Dark), (level, Shade::Light)]) {
            let guesses = Guesses::new(level, shade);
            self.read_best(guesses.grids(self, &[Size::Nine]), &mut tried, &mut best);
            if best
                .as_ref()
                .is_none_or(|(merit, attempt)| !attempt.is_puzzle && (*merit < PLAINLY_NINE || !attempt.has_blocks()))
            {
                self.read_best(guesses.grids(self, &OTHER_SIZES), &mut tried, &mut best);
            }
            if best.as_ref().is_some_and(|(_, attempt)| attempt.is_puzzle && attempt.has_blanks()) {
                break;
            }
        }
        Ok(best.ok_or(PictureError::NoGrid)?.1.finish(self))
    }

    /// Reads the grid whose corners a person has pointed out, to within about a quarter of a cell.
    pub fn read_within(&self, corners: Corners) -> Result<Reading, PictureError> {
        let corners = Quad::upright(corners.map(|corner| Vec2::from(corner) * self.size()));
        let flat = |size| Mesh::flat(size, corners).filter(|_| corners.is_convex());
        let usual = flat(Size::Nine).ok_or(PictureError::NoGrid)?;
        let fit = |mesh: &Mesh| Fitted::roughly(self, mesh).refined(self);
        let mut best = Attempt::upright(self, fit(&usual).mesh);
        if !best.is_puzzle {
            // The corners may be rough, but where the search failed the lines may mislead.
            best = best.or_better(Attempt::upright(self, usual));
            let others = OTHER_SIZES.into_iter().filter_map(flat).map(|mesh| fit(&mesh)).filter(Fitted::is_plausible);
            let others = others.map(|grid| Attempt::upright(self, grid.mesh));
            best = others.filter(|other| other.is_puzzle || other.looks_like_sudoku()).fold(best, Attempt::or_better);
        }
        Ok(best.finish(self))
    }

    fn read_best(&self, grids: Vec<Fitted>, tried: &mut Vec<Fitted>, best: &mut Option<(f32, Attempt)>) {
        let Some(clearest) = grids.first().map(|grid| grid.score) else { return };
        let prospect = |grid: &Fitted| {
            grid.score + FOR_SIZE * (grid.mesh.width() / self.size().min_element()).min(1.0) * grid.score / clearest
        };
        for grid in best_first(grids, prospect) {
            let prospect = prospect(&grid);
            let to_beat = best.as_ref().map_or(0.0, |(merit, _)| *merit);
            if prospect + FOR_A_SOLUTION + FOR_BLOCKS + FOR_BLANKS <= to_beat {
                break;
            }
            if grid.score < LEAST_SHARE_OF_CLEAREST * clearest || tried.iter().any(|other| find::are_same(other, &grid))
            {
                continue;
            }
            let attempt = Attempt::upright(self, grid.mesh.clone());
            let bonus = |is_earned: bool, points: f32| if is_earned { points } else { 0.0 };
            let merit = prospect
                + bonus(attempt.is_puzzle, FOR_A_SOLUTION)
                + bonus(attempt.has_blanks(), FOR_BLANKS)
                + bonus(attempt.has_blocks(), FOR_BLOCKS)
                - FOR_CLASHES * attempt.clashing_share();
            let is_sudoku = || {
                (attempt.is_puzzle && attempt.has_blocks())
                    || ((attempt.is_puzzle || attempt.looks_like_sudoku()) && !find::is_part_of_more(self, &grid))
            };
            // Tables, keypads and parts of larger grids have few cells a side too, but no boxes.
            let is_whole = attempt.size() == Size::Nine || attempt.has_blocks() || attempt.has_cages();
            if merit > to_beat && is_whole && is_sudoku() {
                *best = Some((merit, attempt));
            }
            tried.push(grid);
        }
    }
}
