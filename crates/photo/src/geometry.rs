use glam::{Mat3, Vec2, Vec3};

/// Four corners, clockwise from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad(pub [Vec2; 4]);

impl Quad {
    pub fn of_box(min: Vec2, max: Vec2) -> Self {
        Self([min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)])
    }

    /// The four points that span about the most area.
    pub fn spanning(points: &[Vec2]) -> Self {
        let best = |measure: &dyn Fn(Vec2) -> f32| {
            points.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b))).unwrap_or_default()
        };
        let beside = |from: Vec2, to: Vec2| best(&|point| (point - from).perp_dot(to - from));
        let middle = points.iter().sum::<Vec2>() / points.len() as f32;
        let mut first = best(&|point| point.distance_squared(middle));
        let mut third = best(&|point| point.distance_squared(first));
        let (second, fourth) = (beside(first, third), beside(third, first));
        (first, third) = (beside(fourth, second), beside(second, fourth));
        Self::upright([first, second, third, fourth])
    }

    /// Puts corners that go round in either direction into order.
    pub fn upright(mut corners: [Vec2; 4]) -> Self {
        if Self(corners).area() < 0.0 {
            corners.reverse();
        }
        let rightwards = |start: usize| (corners[(start + 1) % 4] - corners[start]).normalize_or_zero().x;
        let top_left = (0..4).max_by(|&a, &b| rightwards(a).total_cmp(&rightwards(b))).unwrap_or(0);
        corners.rotate_left(top_left);
        Self(corners)
    }

    pub fn area(self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).perp_dot(d - b) / 2.0
    }

    pub fn centre(self) -> Vec2 {
        self.0.iter().sum::<Vec2>() / 4.0
    }

    /// Its mean sides, rightwards and downwards.
    pub fn axes(self) -> [Vec2; 2] {
        let [a, b, c, d] = self.0;
        [(b - a + c - d) / 2.0, (d - a + c - b) / 2.0]
    }

    fn sides(self) -> [Vec2; 4] {
        std::array::from_fn(|index| self.0[(index + 1) % 4] - self.0[index])
    }

    /// Whether a square could look like this to a camera that faces it more or less.
    pub fn is_squarish(self) -> bool {
        let sides = self.sides();
        (0..4).all(|index| {
            let (side, next) = (sides[index], sides[(index + 1) % 4]);
            let (length, next_length) = (side.length(), next.length());
            side.perp_dot(next) > 0.7 * length * next_length && (0.45..2.2).contains(&(length / next_length))
        })
    }

    pub fn is_convex(self) -> bool {
        let sides = self.sides();
        (0..4).all(|index| sides[index].perp_dot(sides[(index + 1) % 4]) > 0.0)
    }

    /// The greatest distance between matching corners.
    pub fn distance(self, other: Self) -> f32 {
        self.0.iter().zip(other.0).map(|(ours, theirs)| ours.distance(theirs)).fold(0.0, f32::max)
    }
}

/// How a flat page maps into a picture.
#[derive(Clone, Copy)]
pub struct Perspective(Mat3);

impl Perspective {
    /// The least-squares fit to pairs of a point on the page and its place in the picture.
    pub fn fit(pairs: &[(Vec2, Vec2)]) -> Option<Self> {
        let mut equations = [[0.0; 9]; 8];
        for (from, to) in pairs {
            let [x, y, u, v] = [from.x, from.y, to.x, to.y].map(f64::from);
            for terms in [[x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y, u], [0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y, v]]
            {
                for (equation, factor) in equations.iter_mut().zip(terms) {
                    equation.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
                }
            }
        }
        let [a, b, c, d, e, f, g, h] = solve(equations).map(|value| value as f32);
        let matrix = Mat3::from_cols(Vec3::new(a, d, g), Vec3::new(b, e, h), Vec3::new(c, f, 1.0));
        matrix.is_finite().then_some(Self(matrix))
    }

    pub fn apply(self, point: Vec2) -> Vec2 {
        let mapped = self.0 * point.extend(1.0);
        mapped.truncate() / mapped.z
    }
}

/// Gauss-Jordan elimination. Normal equations are positive definite, and need no pivoting.
fn solve(mut equations: [[f64; 9]; 8]) -> [f64; 8] {
    for unknown in 0..8 {
        let pivot = equations[unknown].map(|term| term / equations[unknown][unknown]);
        for equation in &mut equations {
            let factor = equation[unknown];
            equation.iter_mut().zip(pivot).for_each(|(term, pivot)| *term -= factor * pivot);
        }
        equations[unknown] = pivot;
    }
    equations.map(|equation| equation[8])
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEANING: Quad =
        Quad([Vec2::new(30.0, 10.0), Vec2::new(400.0, 60.0), Vec2::new(380.0, 450.0), Vec2::new(5.0, 370.0)]);

    #[test]
    fn a_perspective_through_four_corners_keeps_diagonals_straight() {
        let pairs: Vec<_> = Quad::of_box(Vec2::ZERO, Vec2::splat(9.0)).0.into_iter().zip(LEANING.0).collect();
        let perspective = Perspective::fit(&pairs).unwrap();
        for (from, to) in pairs {
            assert!(perspective.apply(from).distance(to) < 0.01);
        }
        let ([a, b, c, d], middle) = (LEANING.0, perspective.apply(Vec2::splat(4.5)));
        assert!((c - a).normalize().perp_dot(middle - a).abs() < 0.01);
        assert!((d - b).normalize().perp_dot(middle - b).abs() < 0.01);
    }

    #[test]
    fn the_corners_of_an_outline_are_found_in_order() {
        let along = |side: usize, step: u8| LEANING.0[side].lerp(LEANING.0[(side + 1) % 4], f32::from(step) / 20.0);
        let outline: Vec<_> = (0..20).flat_map(|step| [2, 0, 3, 1].map(|side| along(side, step))).collect();
        assert_eq!(Quad::spanning(&outline), LEANING);
    }
}
