mod exercise;
mod index;
mod lesson;
mod mastery;
mod sketch;

pub use exercise::ExercisePanel;
pub use index::LessonIndex;
pub use lesson::Lesson;
