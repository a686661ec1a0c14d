use super::{Sizes, filled};
use crate::Level::{self, Easy, Expert, Hard, Master, Medium};
use crate::{Grid, Layout, Rule, Size, random::Random};

pub(super) const SIZES: Sizes = &[
    (Size::Nine, &[(Easy, 36..=41), (Medium, 30..=35), (Hard, 25..=30), (Expert, 21..=26), (Master, 18..=24)]),
    (Size::Six, &[(Easy, 13..=17), (Medium, 8..=11), (Hard, 7..=10), (Expert, 6..=9), (Master, 6..=9)]),
];

pub(super) fn lay_out(size: Size, _: Level, random: &mut Random) -> Option<(Layout, Grid)> {
    filled(Layout::new(size).switched(Rule::DIAGONALS, true), random)
}
