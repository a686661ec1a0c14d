#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    pub show_timer: bool,
    pub highlight_houses: bool,
    pub highlight_digit: bool,
    pub clear_notes: bool,
    pub mark_mistakes: bool,
    pub digit_first: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            show_timer: true,
            highlight_houses: true,
            highlight_digit: true,
            clear_notes: true,
            mark_mistakes: false,
            digit_first: false,
        }
    }
}
