//! The catalogue's messages for values of the libraries.

use crate::platform::calendar;
use ninefold_engine::{Cell, Digit, Layout, Level, Symbols, Variant};
use ninefold_game::{DailyPuzzle, Details, versioned::LoadError};
use ninefold_store::{Subject, Theme, Unreadable};
use ninefold_text::{Text, t};

/// `4:07`, or `1:04:07`.
pub fn duration(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `Daily Hard`, `Easy`, `Practice Easy`.
pub fn game_name(details: &Details) -> String {
    match &details.level {
        Some(level) if details.daily.is_some() => t(Text::DailyGame { level }),
        Some(level) if details.practice => t(Text::PracticeGame { level }),
        Some(level) => level.to_string(),
        None if details.practice => t(Text::Practice),
        None => t(Text::Puzzle),
    }
}

/// A game's name with a kind other than classic 9×9, and with a daily puzzle's date.
pub fn full_game_name(details: &Details, variant: Variant) -> String {
    let name = game_name(details);
    let game = variant.mention().map(|kind| t(Text::KindAndLevel { kind: &kind, level: &name })).unwrap_or(name);
    details.daily.map(|day| t(Text::DailyGameOf { game: &game, date: &calendar::date_text(day) })).unwrap_or(game)
}

/// The name of the button that opens it.
pub fn play_todays(daily: DailyPuzzle) -> String {
    t(Text::PlayTodays { level: &level_in(daily.variant, daily.level) })
}

/// `Hard`, or `Hard Killer 9×9`.
pub fn level_in(variant: Variant, level: Level) -> String {
    variant
        .mention()
        .map_or_else(|| level.to_string(), |kind| t(Text::LevelOfVariant { level: &level, variant: &kind }))
}

/// A digit, or the name of the shape that stands for it.
pub fn symbol(digit: Digit, symbols: Symbols) -> String {
    let shapes = [Text::Circle, Text::Triangle, Text::Square, Text::Star, Text::Heart, Text::Diamond];
    shapes.get(digit.index()).filter(|_| symbols == Symbols::Shapes).map_or_else(|| symbols.of(digit), |&name| t(name))
}

/// A cell's row, column, and box or region.
pub fn place(layout: &Layout, cell: Cell) -> String {
    let (row, column) = (&(cell.row() + 1), &(cell.column() + 1));
    let region = &(layout.blocks().iter().take_while(|block| !block.contains(cell)).count() + 1);
    t(if layout.has_boxes() {
        Text::CellPlace { row, column, region }
    } else {
        Text::CellPlaceInRegion { row, column, region }
    })
}

pub fn unreadable(Unreadable { subject, error, .. }: &Unreadable) -> String {
    let subject = &match subject {
        Subject::Game => "game",
        Subject::Records => "records",
        Subject::Settings => "settings",
        Subject::Form => "form",
        Subject::Batch => "batch",
        Subject::Progress => "progress",
        Subject::Other => "other",
    };
    t(match error {
        LoadError::Damaged => Text::StoredDamaged { subject },
        LoadError::Newer => Text::StoredNewer { subject },
    })
}

pub fn theme(theme: Theme) -> String {
    t(match theme {
        Theme::System => Text::ThemeSystem,
        Theme::Light => Text::ThemeLight,
        Theme::Dark => Text::ThemeDark,
        Theme::Paper => Text::ThemePaper,
        Theme::Black => Text::ThemeBlack,
        Theme::Contrast => Text::ThemeContrast,
    })
}
