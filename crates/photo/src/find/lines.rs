//! Fits a mesh to the lines that run each way, and scores how well they show.

use super::evidence::{self, Evidence, OFFSETS, Profile, REACH, STEPS, Side, offset_of};
use crate::mesh::Mesh;
use crate::picture::Picture;
use crate::ranking::ranked;
use glam::{Mat3, Vec2, Vec3};
use std::array::from_fn;

/// What a line pays for each step of sideways slip from one cell to the next, squared.
const STIFFNESS: f32 = 0.02;
/// Under this, what was found is no grid.
const LOWEST_SCORE: f32 = 0.15;

pub struct Fitted {
    pub mesh: Mesh,
    /// From 0 for no lines to 1 for all clear ones each way.
    pub score: f32,
    pub is_straight: bool,
}

/// The piece of a line that is one cell long.
#[derive(Clone, Copy, Default)]
struct Piece {
    /// From where the mesh has it, in cells.
    offset: f32,
    clarity: f32,
}

/// Lines that each find their own way, as on a bent page.
struct Bent(Vec<Vec<Piece>>);

/// Lines that are straight and evenly spaced, as on a screen. They are not led astray where one is missing.
#[derive(Default)]
struct Straight {
    /// The first line's offset, and how much more each further one's is.
    start: f32,
    slope: f32,
    score: f32,
}

impl Fitted {
    pub fn roughly(picture: &Picture, mesh: &Mesh) -> Self {
        let level = picture.level_for(mesh.pitch(), 0.7 * STEPS as f32);
        let evidence = [mesh, &mesh.transposed()].map(|mesh| evidence::gather(level, mesh));
        let score = |down: f32, across: f32| (down * across).sqrt() * evidence.iter().map(box_factor).product::<f32>();
        let moved = |down: &dyn Fn(Vec2) -> f32, across: &dyn Fn(Vec2) -> f32| {
            mesh.moved(|place| place + Vec2::new(down(place), across(Vec2::new(place.y, place.x))))
        };
        let ([down, across], [columns, rows]) =
            (evidence.each_ref().map(Bent::fit), evidence.each_ref().map(Straight::fit));
        let (bent, straight) = (score(down.score(), across.score()), score(columns.score, rows.score));
        if straight >= 0.93 * bent {
            let mesh = moved(&|place| columns.offset_at(place), &|place| rows.offset_at(place));
            Self { mesh, score: straight.max(bent), is_straight: true }
        } else {
            let mesh = moved(&|place| down.offset_at(place), &|place| across.offset_at(place));
            Self { score: bent - mesh.bend() / 2.0, mesh, is_straight: false }
        }
    }

    /// A bent line is measured better once the mesh runs along it.
    pub fn refined(self, picture: &Picture) -> Self {
        if self.is_straight || !self.is_plausible() { self } else { Self::roughly(picture, &self.mesh) }
    }

    pub fn is_plausible(&self) -> bool {
        self.score >= LOWEST_SCORE && self.mesh.corners().is_squarish()
    }
}

/// Less than 1 if the bold lines of a 9×9 grid are not those between boxes, as when a keypad is taken for a row.
fn box_factor(evidence: &Evidence) -> f32 {
    if evidence.len() != 10 {
        return 1.0;
    }
    let boldness = |line: usize| evidence[line].iter().map(|side| side.boldness).sum::<f32>();
    let pair = |first: usize| boldness(first).min(boldness(first + 3));
    let usual = ranked((1..9).map(boldness).collect(), 3);
    if [1, 2, 4, 5].into_iter().any(|first| pair(first) > 1.5 * pair(3).max(usual)) { 0.7 } else { 1.0 }
}

impl Straight {
    fn fit(evidence: &Evidence) -> Self {
        let clarity = |side: &Side, step: usize| side.solid[step].max(0.6 * side.dashed[step] + 0.3 * side.solid[step]);
        let whole = |sides: &Vec<Side>| from_fn(|step| sides.iter().map(|side| clarity(side, step)).sum());
        let (lines, cells): (Vec<Profile>, _) = (evidence.iter().map(whole).collect(), evidence.len() - 1);
        let mut best = Self::default();
        for first in 0..OFFSETS {
            for last in 0..OFFSETS {
                let on = |line: usize| lines[line][(first * (cells - line) + last * line + cells / 2) / cells];
                let score = (0..=cells).map(on).sum::<f32>() / (cells * (cells + 1)) as f32;
                if score > best.score {
                    best = Self {
                        start: offset_of(first),
                        slope: (offset_of(last) - offset_of(first)) / cells as f32,
                        score,
                    };
                }
            }
        }
        best
    }

    fn offset_at(&self, place: Vec2) -> f32 {
        self.start + self.slope * place.x
    }
}

impl Bent {
    fn fit(evidence: &Evidence) -> Self {
        Self(evidence.iter().map(|sides| follow(sides)).collect())
    }

    fn score(&self) -> f32 {
        self.0.iter().flatten().map(|piece| piece.clarity).sum::<f32>() / (self.0.len() * (self.0.len() - 1)) as f32
    }

    /// A plane through the clear pieces near a crossing, which bridges a line that is faint or missing.
    fn offset_at(&self, place: Vec2) -> f32 {
        let (mut moments, mut sums) = (Mat3::from_diagonal(Vec3::new(0.0005, 0.01, 0.01)), Vec3::ZERO);
        let near = |centre: f32, count: usize| (centre as usize).saturating_sub(3)..(centre as usize + 3).min(count);
        for line in near(place.x, self.0.len()) {
            for row in near(place.y, self.0.len() - 1) {
                let (piece, way) = (self.0[line][row], Vec2::new(line as f32, row as f32 + 0.5) - place);
                let weight = (piece.clarity / (1.0 + 2.0 * way.x * way.x + 0.4 * way.y * way.y)).powi(2);
                let terms = Vec3::new(1.0, way.x, way.y);
                moments += Mat3::from_cols(terms, terms * way.x, terms * way.y) * weight;
                sums += terms * weight * piece.offset;
            }
        }
        (moments.inverse() * sums).x
    }
}

/// The clearest smooth path along a line's sides.
fn follow(sides: &[Side]) -> Vec<Piece> {
    let slip = |from: usize, to: usize| STIFFNESS * (from as i32 - to as i32).pow(2) as f32;
    let best_before = |totals: &Profile, to: usize| {
        let options = (to.saturating_sub(3)..(to + 4).min(OFFSETS)).map(|from| (totals[from] - slip(from, to), from));
        options.fold((f32::MIN, to), |best, option| if option.0 > best.0 { option } else { best })
    };
    let mut totals = vec![[0.0; OFFSETS]; sides.len() + 1];
    for (row, side) in sides.iter().enumerate() {
        for step in 0..OFFSETS {
            // Of two lines side by side, the nearer is taken.
            totals[row + 1][step] = best_before(&totals[row], step).0 + side.solid[step] - slip(REACH, step) / 10.0;
        }
    }
    let last = totals[sides.len()];
    let mut step = (0..OFFSETS).max_by(|&a, &b| last[a].total_cmp(&last[b])).unwrap_or(REACH);
    let mut pieces = vec![Piece::default(); sides.len()];
    for row in (0..sides.len()).rev() {
        pieces[row] = Piece { offset: offset_of(step), clarity: sides[row].solid[step] };
        step = best_before(&totals[row], step).1;
    }
    pieces
}
