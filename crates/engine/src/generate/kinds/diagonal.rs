use super::{Sizes, filled};
use crate::Level::{self, Easy, Expert, Hard, Master, Medium};
use crate::{Grid, Layout, Rule, Size, random::Random};

pub(super) const SIZES: Sizes = &[
    (Size::Sixteen, &[(Easy, 122..=136), (Medium, 108..=122), (Hard, 96..=108), (Expert, 90..=102), (Master, 84..=98)]),
    (Size::Twelve, &[(Easy, 66..=76), (Medium, 56..=66), (Hard, 48..=57), (Expert, 44..=53), (Master, 40..=50)]),
    (Size::Nine, &[(Easy, 36..=41), (Medium, 30..=35), (Hard, 25..=30), (Expert, 21..=26), (Master, 18..=24)]),
    (Size::Six, &[(Easy, 13..=17), (Medium, 8..=11), (Hard, 7..=10), (Expert, 6..=9), (Master, 6..=9)]),
];

pub(super) fn lay_out(size: Size, _: Level, random: &mut Random) -> Option<(Layout, Grid)> {
    filled(Layout::new(size).switched(Rule::DIAGONALS, true), random)
}
