mod board;
mod board_markup;
mod button;
mod dialog;
mod fields;
mod generator_form;
mod icons;
mod intake_box;
mod keypad;
mod layout_form;
mod lesson;
mod masthead;
mod notice_area;
mod pager;
pub mod pieces;
mod play;
mod print_sheet;
mod solver_panel;
mod walkthrough;

pub use generator_form::GeneratorForm;
pub use lesson::{Lesson, LessonIndex};
pub use masthead::Masthead;
pub use notice_area::NoticeArea;
pub use play::PlayBoard;
pub use print_sheet::PrintSheet;
pub use solver_panel::SolverPanel;

/// `4:07`, or `1:04:07`.
fn duration_text(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `1 puzzle`, `2 puzzles`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
