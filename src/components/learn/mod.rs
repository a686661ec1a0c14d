mod exercise;
mod first_game;
mod index;
mod lesson;
mod mastery;
mod rules;
mod sketch;
mod tile;
mod way_up;

pub use exercise::ExercisePanel;
pub use first_game::FirstGamePanel;
pub use index::LessonIndex;
pub use lesson::LessonPanel;
pub use rules::{RuleIndex, RulesPanel};
