mod exercise;
mod first_game;
mod index;
mod lesson;
mod mastery;
mod rules;
mod sketch;
mod tile;

pub use exercise::ExercisePanel;
pub use first_game::FirstGamePanel;
pub use index::LessonIndex;
pub use lesson::LessonPanel;
pub use rules::RulesPanel;
