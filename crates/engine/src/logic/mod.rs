//! Solving as people do: one justified step at a time.

mod candidates;
mod case;
mod clue_links;
mod decisive;
mod effort;
mod explain;
mod fill;
mod finders;
mod grade;
mod hint;
mod judge;
mod key;
mod ladder;
mod position;
mod practice;
mod proof;
mod rating;
mod replay;
mod situation;
mod stall;
mod step;
mod technique;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_of_kinds;
mod tie;

pub use explain::{Diagram, Link, Role, Scene};
pub use grade::{Grade, Rating};
pub(crate) use grade::{is_at_most, is_easy, widest_left_open};
pub use hint::{Hint, Knowledge, Walkthrough};
pub use judge::{Answer, Verdict};
pub use key::StepKey;
pub(crate) use practice::{Need, need};
pub use situation::Situation;
pub(crate) use stall::Stall;
pub use step::Step;
pub use technique::Technique;
