use super::Sizes;
use crate::Level::{self, Easy, Expert, Hard, Master, Medium};
use crate::Size;
use std::ops::RangeInclusive;

pub(super) const SIZES: Sizes = &[
    (
        Size::Sixteen,
        &[(Easy, 130..=144), (Medium, 116..=130), (Hard, 104..=116), (Expert, 98..=110), (Master, 92..=104)],
    ),
    (Size::Twelve, &[(Easy, 72..=82), (Medium, 62..=72), (Hard, 55..=64), (Expert, 50..=59), (Master, 47..=56)]),
    (Size::Nine, &[band(Easy), band(Medium), band(Hard), band(Expert), band(Master)]),
    (Size::Six, &[(Easy, 16..=20), (Medium, 10..=14), (Hard, 10..=13), (Expert, 9..=12), (Master, 9..=12)]),
    (Size::Four, &[(Easy, 6..=8)]),
];

const fn band(level: Level) -> (Level, RangeInclusive<usize>) {
    (level, level.clue_band().expect("a generated level has a band"))
}
