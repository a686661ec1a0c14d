//! How far the player has got with the lessons.

/// A technique is mastered after so many positions solved at the first try, without help.
pub const TO_MASTER: u32 = 3;

/// The positions solved so, for each technique's slug.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(pub(crate) Vec<(String, u32)>);

impl Progress {
    pub fn solved(&self, slug: &str) -> u32 {
        self.0.iter().find(|(known, _)| known == slug).map_or(0, |&(_, solved)| solved)
    }

    pub fn add_solved(&mut self, slug: &str) {
        self.raise(slug, self.solved(slug).saturating_add(1));
    }

    /// Takes the larger count of each technique, so that merging twice adds nothing.
    pub(crate) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(slug, solved)| self.raise(slug, *solved));
    }

    fn raise(&mut self, slug: &str, to: u32) {
        match self.0.iter_mut().find(|(known, _)| known == slug) {
            Some((_, solved)) => *solved = to.max(*solved),
            None => self.0.push((slug.to_owned(), to)),
        }
    }
}
