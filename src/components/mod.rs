//! Views. `ui` and `board` are for any page, `editor`, `intake`, `picture`, `rules` and `step` for several, and the rest for one each.

mod board;
mod editor;
mod frame;
mod help;
mod intake;
mod keeping;
mod kinds;
mod language;
mod learn;
mod picture;
mod play;
mod print;
mod rules;
mod solve;
mod step;
mod ui;

pub use frame::{Introduction, Masthead, PageTitle, Tabs, WayToApp};
pub use help::Manual;
pub use keeping::{KeepingOffer, NotSaving};
pub use language::{LANGUAGES, LanguageButton, LanguageDialog};
pub use learn::{ExercisePanel, FirstGamePanel, LessonIndex, LessonPanel, RuleIndex, RulesPanel};
pub use play::{ANALYSIS, DIALOGS, PlayBoard};
pub use print::{GeneratorForm, PrintSheet};
pub use solve::SolverPanel;
pub(crate) use ui::part;
pub use ui::{Lazy, Link, NoticeArea, Part, prefetch};
