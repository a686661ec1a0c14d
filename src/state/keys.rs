//! What each key does. Digits go by the key's place, and letters by its meaning, so that the
//! shortcuts hold on AZERTY and QWERTZ.

use crate::platform::keyboard::Keystroke;
use enumset::EnumSetType;
use ninefold_engine::{Cell, Digit, HouseKind, Size};
use ninefold_text::Text;
use strum::{IntoStaticStr, VariantArray};

/// A move of so many cells reaches the edge of any grid.
const FAR: i8 = Digit::MOST as i8;

/// What a digit key writes.
#[derive(Debug, EnumSetType, IntoStaticStr, VariantArray, serde::Serialize, serde::Deserialize)]
#[strum(prefix = "mode-", serialize_all = "lowercase")]
pub enum Mode {
    Digit,
    Corner,
    /// The ordinary notes.
    Centre,
    Colour,
}

impl Mode {
    pub fn name(self) -> Text<'static> {
        match self {
            Self::Digit => Text::ModeDigits,
            Self::Corner => Text::ModeCorner,
            Self::Centre => Text::ModeCentre,
            Self::Colour => Text::ModeColours,
        }
    }

    pub fn next(self) -> Self {
        Self::VARIANTS[(self as usize + 1) % Self::VARIANTS.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// With the mode that a modifier asks for.
    Digit(Digit, Option<Mode>),
    Erase,
    Move {
        rows: i8,
        columns: i8,
        extend: bool,
    },
    SelectAll,
    Escape,
    /// Turns a mode on or, if it is on, goes back to digits.
    Mode(Mode),
    NextMode,
    Undo,
    Redo,
    Hint,
    Check,
    AutomaticNotes,
    Sums,
    Analyse,
    Pause,
    Read(HouseKind),
    Help,
}

/// The keys, and what they do.
pub const SHORTCUTS: &[(Text, Text)] = &[
    (Text::KeysDigit, Text::DoesDigit),
    (Text::KeysErase, Text::DoesErase),
    (Text::KeysMove, Text::DoesMove),
    (Text::KeysCorners, Text::DoesCorners),
    (Text::KeysUndo, Text::DoesUndo),
    (Text::KeysRedo, Text::DoesRedo),
    (Text::KeysHint, Text::DoesHint),
    (Text::KeysCheck, Text::DoesCheck),
    (Text::KeysAutomaticNotes, Text::DoesAutomaticNotes),
    (Text::KeysRead, Text::DoesRead),
    (Text::KeysPause, Text::DoesPause),
    (Text::KeysEscape, Text::DoesEscape),
    (Text::KeysHelp, Text::DoesHelp),
];

/// The keys for 10 and more, in numbers and in letters.
pub const NUMBER_SHORTCUTS: &[(Text, Text)] = &[(Text::KeysTwoFigures, Text::DoesTwoFigures)];
pub const LETTER_SHORTCUTS: &[(Text, Text)] =
    &[(Text::KeysLetters, Text::DoesLetters), (Text::KeysWithAlt, Text::DoesWithAlt)];
pub const CAGE_SHORTCUTS: &[(Text, Text)] = &[(Text::KeysSums, Text::DoesSums)];

/// The keys for notes, without the expert tools and with them.
pub const NOTE_SHORTCUTS: &[(Text, Text)] = &[(Text::KeysNotes, Text::DoesNotes), (Text::KeysNote, Text::DoesNote)];
pub const EXPERT_SHORTCUTS: &[(Text, Text)] = &[
    (Text::KeysCorner, Text::DoesCorner),
    (Text::KeysCentre, Text::DoesCentre),
    (Text::KeysModes, Text::DoesModes),
    (Text::KeysNextMode, Text::DoesNextMode),
    (Text::KeysExtend, Text::DoesExtend),
    (Text::KeysSelectAll, Text::DoesSelectAll),
    (Text::KeysAnalyse, Text::AnalysisTools),
];

impl Command {
    pub fn of(stroke: &Keystroke) -> Option<Self> {
        // These zoom the page, and on AZERTY and Czech keyboards they lie among the digits.
        if stroke.control && matches!(stroke.key.as_str(), "-" | "+" | "=") {
            return None;
        }
        match digit(stroke) {
            None if !stroke.alt => named_key(stroke).or_else(|| letter(stroke)),
            command => command,
        }
    }
}

/// The cell so many rows and columns away. One step wraps round; a longer one stops at the edge.
pub fn moved(cell: Cell, rows: i8, columns: i8, size: Size) -> Cell {
    let side = size.side() as i8;
    let along = |from: usize, by: i8| {
        if by.abs() == 1 { (from as i8 + by).rem_euclid(side) } else { (from as i8 + by).clamp(0, side - 1) }
    };
    size.cell_at(along(cell.row(), rows) as usize, along(cell.column(), columns) as usize).unwrap_or(cell)
}

fn digit(stroke: &Keystroke) -> Option<Command> {
    let typed = stroke.key.parse().ok().and_then(Digit::from_char);
    let at = |prefix| Digit::new(stroke.code.strip_prefix(prefix)?.parse().ok()?);
    let (digit, is_shifted) = match (at("Numpad"), typed) {
        (Some(digit), Some(_)) => (digit, stroke.shift),
        // With Num Lock on, Windows turns Shift and a numpad digit into an arrow without Shift.
        (Some(digit), None) => (stroke.num_lock.then_some(digit)?, true),
        // Where Shift is what makes the key a digit, as on AZERTY, it asks for nothing more.
        (None, Some(digit)) => (digit, false),
        (None, None) => (at("Digit")?, stroke.shift),
    };
    let mode = if stroke.control || stroke.alt { Some(Mode::Centre) } else { is_shifted.then_some(Mode::Corner) };
    Some(Command::Digit(digit, mode))
}

fn named_key(stroke: &Keystroke) -> Option<Command> {
    let step = |rows, columns| Command::Move { rows, columns, extend: stroke.shift || stroke.control };
    Some(match stroke.key.as_str() {
        "ArrowUp" => step(-1, 0),
        "ArrowDown" => step(1, 0),
        "ArrowLeft" => step(0, -1),
        "ArrowRight" => step(0, 1),
        "Home" if stroke.control => Command::Move { rows: -FAR, columns: -FAR, extend: stroke.shift },
        "End" if stroke.control => Command::Move { rows: FAR, columns: FAR, extend: stroke.shift },
        "Home" => step(0, -FAR),
        "End" => step(0, FAR),
        _ if stroke.control => return None,
        "Delete" | "Backspace" | "0" | "." => Command::Erase,
        "Escape" => Command::Escape,
        " " => Command::NextMode,
        "?" => Command::Help,
        _ => return (stroke.code == "Digit0").then_some(Command::Erase),
    })
}

/// On a Greek or Cyrillic layout, a key stands for the Latin letter in its place.
pub(super) fn latin_name(stroke: &Keystroke) -> Option<String> {
    Some(if stroke.key.is_ascii() { &stroke.key } else { stroke.code.strip_prefix("Key")? }.to_ascii_lowercase())
}

pub(super) fn letter(stroke: &Keystroke) -> Option<Command> {
    Some(match (latin_name(stroke)?.as_str(), stroke.control) {
        ("z", true) if stroke.shift => Command::Redo,
        ("z", true) | ("u", false) => Command::Undo,
        ("y", true) => Command::Redo,
        ("a", true) => Command::SelectAll,
        ("d", false) => Command::Mode(Mode::Digit),
        ("n", false) => Command::Mode(Mode::Corner),
        ("m", false) => Command::Mode(Mode::Centre),
        ("k", false) => Command::Mode(Mode::Colour),
        ("h", false) => Command::Hint,
        ("v", false) => Command::Check,
        ("f", false) => Command::AutomaticNotes,
        ("s", false) => Command::Sums,
        ("a", false) => Command::Analyse,
        ("p", false) => Command::Pause,
        ("r", false) => Command::Read(HouseKind::Row),
        ("c", false) => Command::Read(HouseKind::Column),
        ("b", false) => Command::Read(HouseKind::Block),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: &str, code: &str, held: &str) -> Option<Command> {
        let (shift, control, num_lock) = (held.contains("shift"), held.contains("ctrl"), held.contains("num"));
        Command::of(&Keystroke { key: key.into(), code: code.into(), shift, control, alt: false, num_lock })
    }

    fn four(mode: Option<Mode>) -> Option<Command> {
        Some(Command::Digit(Digit::new(4).unwrap(), mode))
    }

    #[test]
    fn azerty_digits_are_digits_with_or_without_shift() {
        assert_eq!([press("'", "Digit4", ""), press("4", "Digit4", "shift")], [four(None); 2]);
        assert_eq!(press("$", "Digit4", "shift"), four(Some(Mode::Corner)));
    }

    #[test]
    fn shift_and_numpad_on_windows_is_a_note_and_not_an_arrow() {
        assert_eq!(press("ArrowLeft", "Numpad4", "num"), four(Some(Mode::Corner)));
        assert_eq!(press("ArrowLeft", "Numpad4", ""), Some(Command::Move { rows: 0, columns: -1, extend: false }));
    }

    #[test]
    fn control_and_minus_is_left_to_zoom_on_azerty() {
        assert_eq!([press("-", "Digit6", "ctrl"), press("+", "Digit1", "ctrl")], [None, None]);
        assert_eq!(press("'", "Digit4", "ctrl"), four(Some(Mode::Centre)));
    }

    #[test]
    fn undo_follows_the_letter_on_the_key() {
        for (key, code) in [("z", "KeyW"), ("z", "KeyY"), ("я", "KeyZ")] {
            assert_eq!(press(key, code, "ctrl"), Some(Command::Undo));
        }
        assert_eq!([press("y", "KeyZ", "ctrl"), press("r", "KeyR", "ctrl")], [Some(Command::Redo), None]);
    }
}
