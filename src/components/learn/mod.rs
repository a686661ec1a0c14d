mod index;
mod lesson;

pub use index::LessonIndex;
pub use lesson::Lesson;
