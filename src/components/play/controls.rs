//! The pad, with a column of tools on each side.

use crate::components::board::Symbol;
use crate::components::ui::{Button, Glyph, Icon, Keypad, Kind};
use crate::state::board_view::COLOUR_NAMES;
use crate::state::keys::{Command, Mode};
use crate::state::play::Play;
use crate::words;
use leptos::prelude::*;
use ninefold_engine::{Digit, DigitSet};
use ninefold_text::{Text, t};

#[component]
pub fn Controls(play: Play) -> impl IntoView {
    let noted = Memo::new(move |_| play.view.small_notes_at_cursor());
    view! {
        <div class="tools">
            <Tool play glyph=Glyph::Undo name=Text::Undo command=Command::Undo />
            <Tool play glyph=Glyph::Redo name=Text::Redo command=Command::Redo />
            <Tool play glyph=Glyph::Erase name=Text::Erase command=Command::Erase />
            <Show when=move || play.aids.has_expert_tools()>
                <ModeToggle play glyph=Glyph::Colours name=Text::ModeColours mode=Mode::Colour />
            </Show>
        </div>
        <div class=move || format!("pad {}", <&str>::from(play.selection.mode()))>
            <Keypad size=move || play.session.layout().size() key=move |digit| view! { <Key play digit noted /> } />
        </div>
        <div class="tools">
            <ModeToggle play glyph=Glyph::Notes name=Text::ModeCentre mode=Mode::Centre />
            <Show when=move || play.aids.has_expert_tools()>
                <ModeToggle play glyph=Glyph::Corner name=Text::ModeCornerShort mode=Mode::Corner />
            </Show>
            <Tool play glyph=Glyph::Check name=Text::Check command=Command::Check />
            <Tool play glyph=Glyph::Hint name=Text::Hint command=Command::Hint />
        </div>
    }
}

#[component]
fn Key(play: Play, digit: Digit, noted: Memo<DigitSet>) -> impl IntoView {
    let left = Memo::new(move |_| play.session.left(digit));
    let (colour, is_colouring) = (COLOUR_NAMES.get(digit.index()), move || play.selection.mode() == Mode::Colour);
    let label = move || match colour {
        Some(colour) if is_colouring() => t(Text::KeyColour { digit: &digit, colour }),
        _ => t(Text::KeyLeft { digit: &words::symbol(digit, play.aids.symbols()), count: &left.get() }),
    };
    view! {
        <Button
            label
            repeats=true
            pressed=move || play.selection.is_armed(digit)
            disabled=move || !play.session.takes_moves() || (is_colouring() && colour.is_none())
            on_press=move || play.press_pad(digit)
        >
            <b class:noted=move || noted.get().contains(digit) && !is_colouring()>{move || view! { <Symbol digit symbols=play.aids.symbols() /> }}</b>
            <small class:done=move || left.get() == 0>{move || left.get().to_string()}</small>
        </Button>
    }
}

#[component]
fn ModeToggle(play: Play, glyph: Glyph, name: Text<'static>, mode: Mode) -> impl IntoView {
    view! {
        <Button
            kind=Kind::Quiet
            label=t(mode.name())
            pressed=move || Some(play.selection.mode() == mode)
            disabled=move || !play.session.takes_moves()
            on_press=move || play.run(Command::Mode(mode))
        >
            <Icon glyph />
            {t(name)}
        </Button>
    }
}

#[component]
fn Tool(play: Play, glyph: Glyph, name: Text<'static>, command: Command) -> impl IntoView {
    let is_possible = Memo::new(move |_| match command {
        _ if !play.session.takes_moves() => false,
        Command::Undo => play.session.read().can_undo(),
        Command::Redo => play.session.read().can_redo(),
        _ => true,
    });
    let repeats = matches!(command, Command::Undo | Command::Redo);
    view! {
        <Button kind=Kind::Quiet repeats disabled=move || !is_possible.get() on_press=move || play.run(command)>
            <Icon glyph />
            {t(name)}
        </Button>
    }
}
