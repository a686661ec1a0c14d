//! From a picture to a reading: which of the grids found is meant.

use crate::find::{self, Fitted, Shade};
use crate::{Corners, Picture, PictureError, Reading};
use crate::{attempt::Attempt, geometry::Quad, mesh::Mesh, picture::Level, ranking::best_first};
use glam::Vec2;

/// Grids are looked for at the first level that is no longer than this, and then at the one before.
const SEARCH_SIDE: f32 = 1100.0;
/// What is added to the score of a grid's lines: for one solution; for blanks, since yesterday's answer is printed
/// nearby; and for being as large as the largest grid.
const FOR_A_SOLUTION: f32 = 0.15;
const FOR_BLANKS: f32 = 0.25;
const FOR_SIZE: f32 = 0.5;

impl Picture {
    /// Finds the grid and reads it. Of several, it prefers a large and clear one that has blanks.
    pub fn read(&self) -> Result<Reading, PictureError> {
        let is_small = |level: &&Level| level.grey.size().max_element() <= SEARCH_SIDE;
        let too_large = self.levels().iter().take_while(|level| !is_small(level)).count();
        let mut best: Option<(f32, Attempt)> = None;
        let levels = self.levels().iter().take(too_large + 1).rev().take(2);
        for (level, shade) in levels.flat_map(|level| [(level, Shade::Dark), (level, Shade::Light)]) {
            self.read_best(find::grids(self, level, shade), &mut best);
            if best.as_ref().is_some_and(|(_, attempt)| attempt.is_puzzle && attempt.has_blanks()) {
                break;
            }
        }
        Ok(best.ok_or(PictureError::NoGrid)?.1.finish(self))
    }

    /// Reads the grid whose corners a person has pointed out, to within about a quarter of a cell.
    pub fn read_within(&self, corners: Corners) -> Result<Reading, PictureError> {
        let corners = Quad::upright(corners.map(|corner| Vec2::from(corner) * self.size()));
        let flat = Mesh::flat(corners).filter(|_| corners.is_convex()).ok_or(PictureError::NoGrid)?;
        // The corners may be rough, but where the search failed the lines may mislead.
        let fitted = Attempt::upright(self, Fitted::roughly(self, &flat).refined(self).mesh);
        Ok(if fitted.is_puzzle { fitted } else { fitted.or_better(Attempt::upright(self, flat)) }.finish(self))
    }

    fn read_best(&self, grids: Vec<Fitted>, best: &mut Option<(f32, Attempt)>) {
        let Some(clearest) = grids.first().map(|grid| grid.score) else { return };
        let full_pitch = self.size().min_element() / 9.0;
        let prospect =
            |grid: &Fitted| grid.score + FOR_SIZE * (grid.mesh.pitch() / full_pitch).min(1.0) * grid.score / clearest;
        for grid in best_first(grids, prospect) {
            let prospect = prospect(&grid);
            let to_beat = best.as_ref().map_or(0.0, |(merit, _)| *merit);
            if prospect + FOR_A_SOLUTION + FOR_BLANKS <= to_beat {
                break;
            }
            let attempt = Attempt::upright(self, grid.mesh.clone());
            let bonus = |is_earned: bool, points: f32| if is_earned { points } else { 0.0 };
            let merit = prospect + bonus(attempt.is_puzzle, FOR_A_SOLUTION) + bonus(attempt.has_blanks(), FOR_BLANKS);
            let is_sudoku =
                || attempt.is_puzzle || (attempt.looks_like_sudoku() && !find::is_part_of_more(self, &grid));
            if merit > to_beat && is_sudoku() {
                *best = Some((merit, attempt));
            }
        }
    }
}
