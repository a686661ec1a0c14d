use ninefold_engine::{Symbols, Variant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
    Paper,
    Black,
    /// Light or dark, as the system is.
    Contrast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Accent {
    #[default]
    Blue,
    Green,
    Purple,
    Grey,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextSize {
    #[default]
    Normal,
    Large,
    Largest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    pub accent: Accent,
    pub text_size: TextSize,
    pub big_board: bool,
    pub tint_cages: bool,
    pub sound: bool,
    pub vibrate: bool,
    pub show_timer: bool,
    pub highlight_houses: bool,
    pub highlight_digit: bool,
    pub clear_notes: bool,
    pub mark_mistakes: bool,
    pub digit_first: bool,
    pub automatic_notes: bool,
    /// `None` until the player chooses, or the stored games do.
    pub expert_tools: Option<bool>,
    pub knows_rules: bool,
    /// What stands for the digits of small grids.
    pub symbols: Symbols,
    /// Whether large grids have letters for 10 and more.
    pub letters: bool,
}

impl Settings {
    pub fn symbols_in(&self, variant: Variant) -> Symbols {
        if variant.size.is_large() { self.letters_in(variant) } else { self.symbols.in_variant(variant) }
    }

    /// For where shapes have no place.
    pub fn letters_in(&self, variant: Variant) -> Symbols {
        if self.letters { Symbols::Letters.in_variant(variant) } else { Symbols::Digits }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            accent: Accent::Blue,
            text_size: TextSize::Normal,
            big_board: false,
            tint_cages: false,
            sound: false,
            vibrate: false,
            show_timer: true,
            highlight_houses: true,
            highlight_digit: true,
            clear_notes: true,
            mark_mistakes: false,
            digit_first: false,
            automatic_notes: false,
            expert_tools: None,
            knows_rules: false,
            symbols: Symbols::Digits,
            letters: false,
        }
    }
}
