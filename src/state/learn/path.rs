//! What is mastered, and what comes next.

use crate::state::{kept::Kept, library, library::Library, notices::Notices};
use ninefold_course::techniques;
use ninefold_engine::Technique;
use ninefold_store::{Progress, Store, TO_MASTER};

#[derive(Clone, Copy)]
pub struct Path(Kept<Progress>);

impl Path {
    pub(in crate::state) fn new(library: Library, notices: Notices) -> Self {
        library::warn_of(library.peek(Store::fault::<Progress>), notices);
        Self(Kept::new(library))
    }

    /// The positions that count towards mastering it.
    pub fn solved(self, technique: Technique) -> u32 {
        self.0.read().solved(&technique.slug()).min(TO_MASTER)
    }

    pub fn is_mastered(self, technique: Technique) -> bool {
        self.solved(technique) == TO_MASTER
    }

    pub fn is_begun(self) -> bool {
        techniques().any(|lesson| self.solved(lesson) > 0)
    }

    pub fn next(self) -> Option<Technique> {
        next_lesson(|lesson| self.solved(lesson))
    }

    pub(super) fn add_solved(self, technique: Technique) {
        self.0.edit(|progress| progress.add_solved(&technique.slug()));
    }
}

/// The first that is not mastered, from the furthest classic one that is begun. Nobody is sent back to the singles
/// while there is something ahead.
fn next_lesson(solved: impl Fn(Technique) -> u32) -> Option<Technique> {
    let furthest = Technique::taught().filter(|&lesson| solved(lesson) > 0).last();
    let ahead = techniques().skip_while(|&lesson| furthest.is_some_and(|furthest| lesson != furthest));
    ahead.chain(techniques()).find(|&lesson| solved(lesson) < TO_MASTER)
}

#[cfg(test)]
mod tests {
    use super::*;
    use Technique::*;

    #[test]
    fn the_next_lesson_follows_the_furthest_one() {
        let next = |counts: &[(Technique, u32)]| {
            next_lesson(|lesson| counts.iter().find(|(known, _)| *known == lesson).map_or(0, |&(_, count)| count))
        };
        assert_eq!([next(&[]), next(&[(LastCell, 3)])], [Some(LastCell), Some(HiddenSingle)]);
        assert_eq!([next(&[(XWing, 1)]), next(&[(XWing, 3), (RuleOf45, 3)])], [Some(XWing), Some(Swordfish)]);
        assert_eq!(next_lesson(|_| TO_MASTER), None);
    }
}
