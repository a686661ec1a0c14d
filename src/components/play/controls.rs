//! The pad, and the rows of modes and tools.

use crate::components::ui::{Button, Glyph, Icon, Keypad, Kind};
use crate::state::board_view::COLOUR_NAMES;
use crate::state::keys::{Command, Mode};
use crate::state::play::Play;
use leptos::prelude::*;
use ninefold_engine::Digit;
use ninefold_text::{Text, t};
use strum::VariantArray;

#[component]
pub fn Pad(play: Play) -> impl IntoView {
    view! {
        <div class=move || format!("pad {}", <&str>::from(play.mode()))>
            <Keypad key=move |digit| view! { <Key play digit /> } />
        </div>
    }
}

#[component]
fn Key(play: Play, digit: Digit) -> impl IntoView {
    let left = Memo::new(move |_| play.left(digit));
    let (colour, is_colouring) = (COLOUR_NAMES.get(digit.index()), move || play.mode() == Mode::Colour);
    let label = move || match colour {
        Some(colour) if is_colouring() => t(Text::KeyColour { digit: &digit, colour }),
        _ => t(Text::KeyLeft { digit: &digit, count: &left.get() }),
    };
    view! {
        <Button
            label
            repeats=true
            pressed=move || play.is_armed(digit)
            disabled=move || play.session.is_paused() || (is_colouring() && colour.is_none())
            on_press=move || play.press_pad(digit)
        >
            <b>{digit.to_string()}</b>
            <small class:done=move || left.get() == 0>{move || left.get().to_string()}</small>
        </Button>
    }
}

#[component]
pub fn Modes(play: Play) -> impl IntoView {
    let button = move |&mode: &Mode| {
        view! {
            <Button
                pressed=move || Some(play.mode() == mode)
                disabled=move || play.session.is_paused()
                on_press=move || play.run(Command::Mode(mode))
            >
                {t(mode.name())}
            </Button>
        }
    };
    view! { <div class="modes">{Mode::VARIANTS.iter().map(button).collect_view()}</div> }
}

#[component]
pub fn Tools(play: Play) -> impl IntoView {
    view! {
        <div class="tools">
            <Tool play glyph=Glyph::Undo name=Text::Undo command=Command::Undo />
            <Tool play glyph=Glyph::Redo name=Text::Redo command=Command::Redo />
            <Tool play glyph=Glyph::Erase name=Text::Erase command=Command::Erase />
            <Tool play glyph=Glyph::Check name=Text::Check command=Command::Check />
            <Tool play glyph=Glyph::Hint name=Text::Hint command=Command::Hint />
        </div>
    }
}

#[component]
fn Tool(play: Play, glyph: Glyph, name: Text<'static>, command: Command) -> impl IntoView {
    let is_possible = move || match command {
        _ if play.session.is_paused() => false,
        Command::Undo => play.session.read().can_undo(),
        Command::Redo => play.session.read().can_redo(),
        _ => !play.session.is_finished(),
    };
    let repeats = matches!(command, Command::Undo | Command::Redo);
    view! {
        <Button kind=Kind::Quiet repeats disabled=move || !is_possible() on_press=move || play.run(command)>
            <Icon glyph />
            {t(name)}
        </Button>
    }
}
