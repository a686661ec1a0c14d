//! Views. `ui` and `board` are for any page, `intake` and `step` for several, and the rest for one each.

mod board;
mod frame;
mod intake;
mod learn;
mod play;
mod print;
mod solve;
mod step;
mod ui;

#[cfg(not(target_arch = "wasm32"))]
pub use board::BoardPicture;
pub use frame::{Introduction, Masthead, NotSaving, PageTitle, Tabs};
pub use learn::{Lesson, LessonIndex};
pub use play::{DIALOGS, PlayBoard};
pub use print::{GeneratorForm, PrintSheet};
pub use solve::SolverPanel;
pub(crate) use ui::part;
pub use ui::{Lazy, Link, NoticeArea, Part, prefetch};
