use super::Shape;
use crate::{Grid, NotAPuzzle};
use ninefold_text::{Text, t};
use serde::{Deserialize, Serialize};

/// What a setter gives a puzzle beside its clues. Links and saves hold its fields in this order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct About {
    /// The puzzle's name.
    pub title: String,
    /// Who set it.
    pub author: String,
    /// Its rules, in the setter's words.
    pub prose: String,
    /// What is drawn in it, and is no clue of a rule that Ninefold has.
    pub drawing: Vec<Shape>,
    /// The names of the rules that it is known to have, and Ninefold has not.
    pub unknown_rules: Vec<String>,
    /// The setter's solution. It counts only for a puzzle that Ninefold cannot solve.
    pub solution: Option<Grid>,
    /// Whether the setter says that the prose and the drawing add no rule.
    pub adds_no_rule: bool,
}

impl About {
    /// The most characters of a title, an author or a rule's name.
    pub const LONGEST_NAME: usize = 200;
    /// The most characters of the prose.
    pub const LONGEST_PROSE: usize = 5_000;
    const MOST_SHAPES: usize = 3_000;

    /// Whether its words or its drawing could hold a rule.
    pub fn may_add_rule(&self) -> bool {
        (self.has_prose_or_drawing() && !self.adds_no_rule) || !self.unknown_rules.is_empty()
    }

    /// Whether it has either.
    pub fn has_prose_or_drawing(&self) -> bool {
        !self.prose.is_empty() || !self.drawing.is_empty()
    }

    /// The title and the author, as far as it has them.
    pub fn byline(&self) -> Option<String> {
        match (&self.title, &self.author) {
            (title, author) if author.is_empty() => (!title.is_empty()).then(|| title.clone()),
            (title, author) if title.is_empty() => Some(t(Text::ByAuthor { author })),
            (title, author) => Some(t(Text::TitleByAuthor { title, author })),
        }
    }

    pub(super) fn refusal(&self) -> Option<NotAPuzzle> {
        let is_over = |text: &String, most| text.chars().nth(most).is_some();
        let mut names = [&self.title, &self.author].into_iter().chain(&self.unknown_rules);
        let is_too_large = names.any(|name| is_over(name, Self::LONGEST_NAME))
            || is_over(&self.prose, Self::LONGEST_PROSE)
            || self.drawing.len() + self.unknown_rules.len() > Self::MOST_SHAPES
            || !self.drawing.iter().all(Shape::is_within_bounds);
        let (name, prose, shapes) = (&Self::LONGEST_NAME, &Self::LONGEST_PROSE, &Self::MOST_SHAPES);
        is_too_large.then(|| NotAPuzzle::Layout(t(Text::LayoutAboutTooLarge { name, prose, shapes })))
    }
}
