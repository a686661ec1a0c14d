//! What Ninefold teaches. The app shows it, and the site's build makes a page of each [`Article`].

mod article;
mod lessons;
mod rules;

pub use article::Article;
pub use lessons::{CHAPTERS, Chapter, Lesson, lessons, techniques};
pub use rules::{PATHS, kinds, path_for, rules_of};
