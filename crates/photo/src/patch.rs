use glam::Vec2;

/// The side of a cell's very middle, as a share of its cut's.
const MIDDLE: f32 = 0.4;

/// A cell in grey, with what its middle says of its background and its ink.
pub struct Patch {
    side: usize,
    greys: Vec<f32>,
    /// The square of greys that is away from the lines.
    middle: Vec<f32>,
    pub background: f32,
    /// The ink's grey less the background's, so negative for dark ink.
    pub contrast: f32,
    /// How far from the background's grey the pixel is that stands out most.
    pub peak: f32,
}

impl Patch {
    pub fn new(side: usize, greys: Vec<f32>) -> Self {
        Self::within(side, side * 3 / 16, greys)
    }

    /// For clues, which reach to the lines.
    pub fn whole(side: usize, greys: Vec<f32>) -> Self {
        Self::within(side, 0, greys)
    }

    fn within(side: usize, edge: usize, greys: Vec<f32>) -> Self {
        let rows: Vec<_> = (edge..side - edge).map(|y| &greys[y * side..][edge..side - edge]).collect();
        let middle = rows.concat();
        let mut inner = middle.clone();
        let (count, tail) = (inner.len(), inner.len() / 50);
        let [darkest, background, lightest] =
            [tail, count / 2, count - 1 - tail].map(|rank| *inner.select_nth_unstable_by(rank, f32::total_cmp).1);
        let peak = inner.iter().map(|grey| (grey - background).abs()).fold(0.0, f32::max);
        let contrast = if background - darkest >= lightest - background { darkest } else { lightest } - background;
        Self { side, greys, middle, background, contrast, peak }
    }

    /// The most contrast that this light allows: a shadow dims the paper and the ink's contrast alike.
    pub fn range(&self, is_ink_dark: bool) -> f32 {
        (if is_ink_dark { self.background } else { 255.0 - self.background }).max(30.0)
    }

    /// Background as 0 and ink as 1, as `normalise` gives in `train/camera.py`. Ink under `floor` stays faint.
    pub fn ink(&self, floor: f32, is_ink_dark: bool) -> Vec<f32> {
        // One small pencil mark is too little to show which way the cell's ink goes.
        let is_dark = if self.contrast.abs() < floor / 4.0 { is_ink_dark } else { self.contrast < 0.0 };
        let scale = self.contrast.abs().max(floor) * if is_dark { -1.0 } else { 1.0 };
        self.greys.iter().map(|grey| ((grey - self.background) / scale).clamp(-1.0, 1.5)).collect()
    }

    /// Whether much of it is exactly the background, as on a screen and never in a photo.
    pub fn is_flat(&self) -> bool {
        self.middle.iter().filter(|&grey| (grey - self.background).abs() < 0.01).count() > self.greys.len() / 5
    }

    /// The pixels away from the lines, each with its place from 0 to 1 and its share of the ink's contrast.
    pub fn inner_ink(&self) -> impl Iterator<Item = (Vec2, f32)> {
        self.inner().map(|(pixel, grey)| ((pixel + 0.5) / self.side as f32, (grey - self.background) / self.ink_step()))
    }

    /// How much of the very middle has ink, where no line, sum or corner mark reaches.
    pub fn share_inked_in_middle(&self) -> f32 {
        let inked = self.inked_places().into_iter().filter(|&place| (place - 0.5).abs().max_element() < MIDDLE / 2.0);
        inked.count() as f32 / (MIDDLE * self.side as f32).powi(2)
    }

    /// From 0 to 1 each way.
    pub fn ink_centre(&self) -> Vec2 {
        let [least, most] = self.ink_bounds();
        least.midpoint(most)
    }

    /// The height of the ink, as a share of the side.
    pub fn ink_height(&self) -> f32 {
        let [least, most] = self.ink_bounds();
        most.y - least.y + 1.0 / self.side as f32
    }

    /// Whether the ink runs from side to side, as a line does and no digit.
    pub fn is_inked_across(&self) -> bool {
        let [least, most] = self.ink_bounds();
        most.x - least.x > (self.middle.len().isqrt() - 2) as f32 / self.side as f32
    }

    fn ink_bounds(&self) -> [Vec2; 2] {
        self.inked_places()
            .into_iter()
            .fold([Vec2::ONE, Vec2::ZERO], |[least, most], place| [least.min(place), most.max(place)])
    }

    /// Without the rows and columns at its edges that are all ink: those are a wide line, or the gap beside a tile.
    fn inked_places(&self) -> Vec<Vec2> {
        let (side, pixels): (_, Vec<_>) = (self.middle.len().isqrt(), self.inner_ink().collect());
        let (mut rows, mut columns) = (vec![0; side], vec![0; side]);
        let inked = || (0..pixels.len()).filter(|&at| pixels[at].1 > 0.5);
        for at in inked() {
            rows[at / side] += 1;
            columns[at % side] += 1;
        }
        let is_bar =
            |counts: &[usize], place: usize| place.min(side - 1 - place) < side / 5 && counts[place] > side * 4 / 5;
        inked().filter(|at| !is_bar(&rows, at / side) && !is_bar(&columns, at % side)).map(|at| pixels[at].0).collect()
    }

    /// The width of the strokes, as a share of the side: their area over half of their outline.
    pub fn stroke_width(&self) -> f32 {
        let ink = |at: usize| ((self.greys[at] - self.background) / self.ink_step()).clamp(0.0, 1.0);
        let (mut area, mut outline) = (0.0, 0.0);
        for (pixel, _) in self.inner() {
            let at = pixel.y as usize * self.side + pixel.x as usize;
            area += ink(at);
            outline += Vec2::new(ink(at + 1) - ink(at), ink(at + self.side) - ink(at)).length();
        }
        2.0 * area / outline / self.side as f32
    }

    /// How like the digit in the middle of `model` its own ink is, where they fit best. The same shape gives 1.
    pub fn likeness(&self, model: &Self) -> f32 {
        let (side, room) = (self.side, self.side - self.middle.len().isqrt());
        let window = |ink: &[f32], left: usize, top: usize| -> Vec<f32> {
            ink.chunks(side).skip(top).take(side - room).flat_map(|row| &row[left..][..side - room]).copied().collect()
        };
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        let (ink, model) = (&self.ink_shares(), window(&model.ink_shares(), room / 2, room / 2));
        let model_square = dot(&model, &model);
        let windows = (0..=room).flat_map(|top| (0..=room).map(move |left| window(ink, left, top)));
        windows.map(|own| dot(&own, &model) / (dot(&own, &own) * model_square).sqrt()).fold(0.0, f32::max)
    }

    /// Each pixel's share of the ink's contrast.
    fn ink_shares(&self) -> Vec<f32> {
        self.greys.iter().map(|grey| ((grey - self.background) / self.ink_step()).max(0.0)).collect()
    }

    fn ink_step(&self) -> f32 {
        self.contrast.abs().max(1.0).copysign(self.contrast)
    }

    fn inner(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let side = self.middle.len().isqrt();
        let edge = ((self.side - side) / 2) as f32;
        let mut pixel = Vec2::new(edge - 1.0, edge);
        self.middle.iter().map(move |&grey| {
            pixel = if pixel.x + 1.0 < edge + side as f32 { pixel + Vec2::X } else { Vec2::new(edge, pixel.y + 1.0) };
            (pixel, grey)
        })
    }
}
