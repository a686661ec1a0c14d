//! What the networks see in each cell of a grid.

use crate::prediction::{Notation, Prediction};
use crate::ranking::{median, ranked};
use crate::{cut::View, network, patch::Patch, reading::SURE};
use glam::Vec2;
use ninefold_engine::{Cell, CellMap, CellSet, Size};

const DIGIT_SIDE: usize = 32;
const MARKS_SIDE: usize = 48;
/// Ink under this share of the usual digit's contrast is left faint, or else show-through would look like print.
const FLOOR_ON_PAPER: f32 = 0.45;
const FLOOR_ON_SCREEN: f32 = 0.22;
/// A cell with nothing over this share of the floor is blank, and spared the network.
const FAINTEST: f32 = 0.6;
/// A cell that seems blank is looked at again with this share of the floor, for a faint digit.
const SECOND_FLOOR: f32 = 0.35;
/// In greys: less is grain.
const FAINTEST_INK: f32 = 7.0;
/// The height, as a share of the cut, of the digits that the network knows best, and of the smallest.
const USUAL_HEIGHT: f32 = 0.5;
const LEAST_HEIGHT: f32 = 0.36;
/// A cell has ink in its middle if so much of that has so much of the usual digit's contrast.
const INKED_SHARE: f32 = 0.1;
const PLAIN_STRENGTH: f32 = 0.45;
/// As a share of a cut's side.
const HARMLESS_OFFSET: f32 = 0.04;
const FEWEST_FOR_OFFSET: usize = 2;
/// A less sure digit is looked at again, so many times closer.
const BEYOND_DOUBT: f32 = 0.999;
const CLOSER: f32 = 1.25;
/// A digit under this share of the others' height is a pencil mark. Old-style figures are 0.7.
const MARK_HEIGHT: f32 = 0.58;
/// What seemed blank is taken for a digit only from this share.
const FULL_HEIGHT: f32 = 0.75;

/// The cells of a grid, cut out.
pub struct Cuts<'a> {
    /// Each cell's own.
    views: Vec<View<'a>>,
    patches: Vec<Patch>,
    pub light: Light,
}

/// How a grid's digits stand out.
#[derive(Clone, Copy)]
pub struct Light {
    is_ink_dark: bool,
    /// The usual digit's contrast, as a share of its cell's range.
    usual: f32,
    pub is_screen: bool,
}

impl<'a> Cuts<'a> {
    /// Cuts again where the digits are off their cells' middles, as wide gaps between boxes make them. It cuts closer where
    /// all are small, since a small digit alone is a pencil mark.
    pub fn new(view: View<'a>) -> Self {
        let (whole, size) = (Self::as_viewed(view), view.size());
        let inked: Vec<_> = size
            .cells()
            .iter()
            .filter(|&cell| whole.has_ink_in_middle(cell) && !whole.patch(cell).is_inked_across())
            .collect();
        let heights: Vec<_> = inked.iter().map(|&cell| whole.patch(cell).ink_height()).collect();
        let height = ranked(heights.clone(), (usual_rank(size) / 2).max(heights.len() / 4));
        let zoom = if (0.1..LEAST_HEIGHT).contains(&height) { USUAL_HEIGHT / height } else { 1.0 };
        // A cell goes with the digits of its column and of its row. By its own ink, pencil marks would be centred too.
        let offset = |axis: usize, line: usize| {
            let own = inked.iter().filter(|cell| [cell.column(), cell.row()][axis] == line);
            let offsets: Vec<_> = own.map(|&cell| whole.patch(cell).ink_centre()[axis] - 0.5).collect();
            Some(median(&offsets)).filter(|offset| offsets.len() >= FEWEST_FOR_OFFSET && offset.abs() > HARMLESS_OFFSET)
        };
        let [across, down] =
            [0, 1].map(|axis| (0..size.side()).map(|line| offset(axis, line).unwrap_or(0.0)).collect::<Vec<_>>());
        let own_view = |cell: Cell| view.closer(Vec2::new(across[cell.column()], down[cell.row()]), zoom);
        Self::of_views(size, size.cells().iter().map(own_view).collect())
    }

    pub fn as_viewed(view: View<'a>) -> Self {
        Self::of_views(view.size(), vec![view; view.size().cell_count()])
    }

    fn of_views(size: Size, views: Vec<View<'a>>) -> Self {
        let patches: Vec<_> = size.cells().iter().zip(&views).map(|(cell, view)| view.cut(cell, DIGIT_SIDE)).collect();
        let is_ink_dark = patches.iter().map(|patch| patch.contrast).sum::<f32>() < 0.0;
        let shares = patches.iter().map(|patch| patch.contrast.abs() / patch.range(is_ink_dark));
        let is_screen = patches.iter().filter(|patch| patch.is_flat()).count() > patches.len() / 3;
        Self {
            views,
            light: Light { is_ink_dark, is_screen, usual: ranked(shares.collect(), usual_rank(size)).max(0.08) },
            patches,
        }
    }

    pub fn patch(&self, cell: Cell) -> &Patch {
        &self.patches[self.size().place(cell)]
    }

    pub fn view(&self, cell: Cell) -> View<'a> {
        self.views[self.size().place(cell)]
    }

    /// A cell cut again, with its ink in the middle and so many times closer.
    pub fn centred(&self, cell: Cell, times: f32) -> Patch {
        self.view(cell).closer(self.patch(cell).ink_centre() - 0.5, times).cut(cell, DIGIT_SIDE)
    }

    fn size(&self) -> Size {
        self.views[0].size()
    }

    /// A cell's contrast, where the usual digit's is 1.
    pub fn strength(&self, cell: Cell) -> f32 {
        let patch = self.patch(cell);
        patch.contrast.abs() / self.light.usual_contrast(patch)
    }

    /// In the cells that are `drawn_on`, ink that is not plainly a digit is likelier a line's end or a ring.
    pub fn predictions(&self, drawn_on: CellSet) -> CellMap<Prediction> {
        let size = self.size();
        let outputs: Vec<_> = self.patches.iter().map(|patch| self.look(patch, self.light.floor(patch))).collect();
        let (notation, mut all) = (Notation::of(size, &outputs), CellMap::<Prediction>::default());
        let predict = |outputs: Option<Vec<f32>>| {
            outputs.map_or_else(Prediction::default, |own| Prediction::new(&own, size, notation))
        };
        size.cells().iter().zip(outputs).for_each(|(cell, outputs)| all[cell] = predict(outputs));
        let digits: Vec<_> = size.cells().iter().filter(|&cell| all[cell].chance(None) < 0.5).collect();
        let usual = median(&digits.iter().map(|&cell| self.patch(cell).ink_height()).collect::<Vec<_>>());
        let is_mark = |patch: &Patch| patch.ink_height() < MARK_HEIGHT * usual;
        for cell in size.cells() {
            let (patch, first) = (self.patch(cell), all[cell]);
            let look =
                |patch: &Patch, floor_share: f32| predict(self.look(patch, self.light.floor(patch) * floor_share));
            all[cell] = match is_mark(patch) {
                // The network takes few pencil marks for digits, so its word leaves a doubt.
                true if first.likeliest().is_some() => Prediction::of_marks().with(first, 0.3),
                _ if first.likeliest().is_some() && first.sureness() > BEYOND_DOUBT => first,
                _ if drawn_on.contains(cell) && !is_digit(&first) => Prediction::default().with(first, 0.4),
                _ => self.looked_at_again(cell, first, &look, usual),
            };
        }
        all
    }

    /// Closer and centred on its ink, where it has some; and in colour or for fainter ink, where that shows a digit.
    fn looked_at_again(
        &self,
        cell: Cell,
        mut seen: Prediction,
        look: &dyn Fn(&Patch, f32) -> Prediction,
        usual_height: f32,
    ) -> Prediction {
        let (patch, is_tall) = (self.patch(cell), |patch: &Patch| patch.ink_height() > FULL_HEIGHT * usual_height);
        if self.has_ink_in_middle(cell) && (seen.likeliest().is_some() || is_tall(patch)) {
            let closer = look(&self.centred(cell, CLOSER), 1.0);
            let share = if closer.sureness() > seen.sureness() { 0.7 } else { 0.3 };
            seen = if seen.likeliest().is_some() || is_digit(&closer) { seen.with(closer, share) } else { seen };
        }
        if is_digit(&seen) {
            return seen;
        }
        let in_colour = self.view(cell).cut_by_colour(cell, DIGIT_SIDE);
        let is_coloured = in_colour.contrast.abs() > (1.3 * patch.contrast.abs()).max(3.0 * FAINTEST_INK);
        let again = if is_coloured { &in_colour } else { patch };
        let is_faint = patch.contrast.abs() < self.light.floor(patch);
        let has_more = (is_coloured || is_faint) && again.contrast.abs() > FAINTEST_INK && is_tall(again);
        // On paper, what is so faint may show through from the back.
        let share = if self.light.is_screen || is_coloured { 0.6 } else { 0.3 };
        has_more.then(|| look(again, SECOND_FLOOR)).filter(is_digit).map_or(seen, |other| seen.with(other, share))
    }

    /// The cells whose ink could be a digit, as it is in the middle or as tall as those in `digits`.
    pub fn inked(&self, digits: CellSet) -> CellSet {
        let usual = median(&digits.iter().map(|cell| self.patch(cell).ink_height()).collect::<Vec<_>>());
        let is_tall = |patch: &Patch| {
            patch.ink_height() > FULL_HEIGHT * usual && patch.share_inked_in_middle() > INKED_SHARE / 3.0
        };
        let is_inked = |&cell: &Cell| {
            self.has_ink_in_middle(cell) || (self.strength(cell) > PLAIN_STRENGTH && is_tall(self.patch(cell)))
        };
        self.size().cells().iter().filter(is_inked).collect()
    }

    fn has_ink_in_middle(&self, cell: Cell) -> bool {
        self.strength(cell) > PLAIN_STRENGTH && self.patch(cell).share_inked_in_middle() > INKED_SHARE
    }

    /// The digit network's outputs, unless the cell is plainly empty.
    fn look(&self, patch: &Patch, floor: f32) -> Option<Vec<f32>> {
        (patch.peak >= FAINTEST * floor).then(|| network::DIGITS.run(&patch.ink(floor, self.light.is_ink_dark)))
    }
}

fn is_digit(seen: &Prediction) -> bool {
    seen.likeliest().is_some() && seen.sureness() > SURE
}

/// Most puzzles of a size have this many digits or more, so the cell of this rank has a usual one.
fn usual_rank(size: Size) -> usize {
    size.cell_count() * 4 / 27
}

impl Light {
    fn usual_contrast(&self, patch: &Patch) -> f32 {
        self.usual * patch.range(self.is_ink_dark)
    }

    fn floor(&self, patch: &Patch) -> f32 {
        self.usual_contrast(patch) * if self.is_screen { FLOOR_ON_SCREEN } else { FLOOR_ON_PAPER }
    }

    /// The chance that each digit is pencilled into a cell.
    pub fn marks(&self, view: View, cell: Cell) -> [f32; 9] {
        let patch = view.cut(cell, MARKS_SIDE);
        let outputs = network::MARKS.run(&patch.ink(self.floor(&patch), self.is_ink_dark));
        std::array::from_fn(|digit| network::chance(outputs[digit]))
    }
}
