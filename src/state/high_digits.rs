//! Typing 10 to 16. As numbers they take two keys, so a 1 waits a moment for its second figure. As letters they take
//! the keys of some shortcuts, which then go with Alt.

use super::keys::{self, Command, Mode};
use super::task::Task;
use crate::platform::keyboard::Keystroke;
use gloo_timers::future::sleep;
use leptos::prelude::*;
use ninefold_engine::{Digit, Size, Symbols};
use std::time::Duration;

const WAIT: Duration = Duration::from_millis(1500);
const MODIFIERS: [&str; 4] = ["Shift", "Control", "Alt", "Meta"];

/// A 1 that waits, with the mode that its modifier asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct One(Option<Mode>);

/// What a key comes to.
#[derive(Debug, PartialEq, Eq)]
enum Typed {
    /// It has its usual meaning.
    Usual,
    Command(Command),
    Waits(One),
    /// It takes the waiting 1 back.
    Nothing,
}

impl One {
    fn with(self, value: u8, size: Size) -> Option<Typed> {
        Some(Typed::Command(Command::Digit(size.digit(value)?, self.0)))
    }

    /// What the next key makes of it, unless that key has nothing to do with it.
    fn followed_by(self, stroke: &Keystroke, size: Size, has_shortcuts: bool) -> Option<Typed> {
        match (Command::of(stroke), &*stroke.key) {
            (Some(Command::Digit(second, _)), _) => self.with(10 + second.get(), size),
            _ if stroke.key == "0" || stroke.code == "Digit0" => self.with(10, size),
            (_, "Enter") => self.with(1, size),
            (_, " ") if !has_shortcuts => self.with(1, size),
            (_, "Backspace" | "Escape") => Some(Typed::Nothing),
            _ => None,
        }
    }
}

fn first_key(stroke: &Keystroke, size: Size, symbols: Symbols, has_shortcuts: bool) -> Typed {
    let is_in_letters = symbols == Symbols::Letters;
    let letter = keys::latin_name(stroke).filter(|name| name.len() == 1 && !stroke.control);
    let digit = letter.and_then(|name| size.digit(u8::from_str_radix(&name, 17).ok()?)).filter(|own| own.get() > 9);
    match (Command::of(stroke), digit) {
        (Some(Command::Digit(digit, mode)), _) if digit.get() == 1 && !is_in_letters => Typed::Waits(One(mode)),
        (_, Some(_)) if stroke.alt => keys::letter(stroke).map_or(Typed::Usual, Typed::Command),
        (_, Some(digit)) if is_in_letters || !has_shortcuts => Typed::Command(Command::Digit(digit, None)),
        _ => Typed::Usual,
    }
}

/// It lives as long as the view that makes it.
#[derive(Clone, Copy)]
pub struct HighDigits {
    one: RwSignal<Option<One>>,
    waiting: Task,
    /// Without them, a letter is a digit even among numbers.
    has_shortcuts: bool,
    run: Callback<Command>,
}

impl HighDigits {
    pub fn new(has_shortcuts: bool, run: impl Fn(Command) + Send + Sync + 'static) -> Self {
        Self { one: RwSignal::new(None), waiting: Task::new(), has_shortcuts, run: Callback::new(run) }
    }

    pub fn is_waiting(self) -> bool {
        self.one.read().is_some()
    }

    /// Tells whether it has dealt with the key.
    pub fn take(self, stroke: &Keystroke, size: Size, symbols: Symbols) -> bool {
        if !size.is_large() || MODIFIERS.contains(&&*stroke.key) {
            return false;
        }
        let typed =
            self.one.get_untracked().and_then(|one| one.followed_by(stroke, size, self.has_shortcuts)).unwrap_or_else(
                || {
                    self.settle();
                    first_key(stroke, size, symbols, self.has_shortcuts)
                },
            );
        self.one.set(if let Typed::Waits(one) = typed { Some(one) } else { None });
        match typed {
            Typed::Usual => return false,
            Typed::Command(command) => self.run.run(command),
            Typed::Waits(_) => self.waiting.start(async move {
                sleep(WAIT).await;
                self.settle();
            }),
            Typed::Nothing => {}
        }
        true
    }

    /// Writes a 1 that waits, before anything moves the selection.
    pub fn settle(self) {
        if let Some((One(mode), digit)) = self.one.try_get_untracked().flatten().zip(Digit::new(1)) {
            self.one.set(None);
            self.run.run(Command::Digit(digit, mode));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str) -> Keystroke {
        Keystroke { key: name.into(), ..Keystroke::default() }
    }

    fn digit(value: u8, mode: Option<Mode>) -> Typed {
        Typed::Command(Command::Digit(Digit::new(value).unwrap(), mode))
    }

    #[test]
    fn a_1_joins_the_next_figure_if_the_grid_has_that_number() {
        let (note, after) = (Some(Mode::Corner), |one: One, name, size| one.followed_by(&key(name), size, false));
        assert_eq!(first_key(&key("1"), Size::Twelve, Symbols::Digits, true), Typed::Waits(One(None)));
        assert_eq!(after(One(note), "0", Size::Twelve), Some(digit(10, note)));
        assert_eq!(after(One(None), "6", Size::Sixteen), Some(digit(16, None)));
        assert_eq!(
            ["Enter", " "].map(|name| after(One(None), name, Size::Sixteen)),
            [1, 1].map(|one| Some(digit(one, None)))
        );
        assert_eq!(["3", "ArrowLeft"].map(|name| after(One(None), name, Size::Twelve)), [None, None]);
    }

    #[test]
    fn a_letter_is_a_digit_where_letters_are_shown_and_its_shortcut_then_goes_with_alt() {
        let typed = |stroke: Keystroke, symbols| first_key(&stroke, Size::Sixteen, symbols, true);
        assert_eq!(["f", "F"].map(|name| typed(key(name), Symbols::Letters)), [digit(15, None), digit(15, None)]);
        assert_eq!(
            typed(Keystroke { alt: true, ..key("f") }, Symbols::Letters),
            Typed::Command(Command::AutomaticNotes)
        );
        for (stroke, symbols) in [
            (key("f"), Symbols::Digits),
            (key("h"), Symbols::Letters),
            (key("1"), Symbols::Letters),
            (Keystroke { control: true, ..key("a") }, Symbols::Letters),
        ] {
            assert_eq!(typed(stroke, symbols), Typed::Usual);
        }
    }
}
