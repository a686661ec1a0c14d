//! The expert's tools for studying a position.

use crate::components::ui::{Button, Glyph, Icon, IconButton, Kind, Part, part};
use crate::state::board_view::TINT_NAMES;
use crate::state::play::{Analysis, Play, Tool};
use crate::state::use_state;
use leptos::prelude::*;
use ninefold_game::Mark;
use ninefold_text::{Text, t};

pub const ANALYSIS: Part = part!(analysis, AnalysisPanel);

#[component]
fn AnalysisPanel() -> impl IntoView {
    let play = use_state().play();
    let analysis = Memo::new(move |_| play.panels.analysis());
    let tool = move || analysis.get()?.tool;
    let lacks_notes = move || !matches!(tool(), None | Some(Tool::Digit)) && !play.marks.has_notes();
    let instruction = move || match analysis.get() {
        _ if lacks_notes() => Text::ToolNeedsNotes,
        Some(Analysis { tool: Some(Tool::Digit), .. }) => Text::ToolDigitAbout,
        Some(Analysis { tool: Some(Tool::Tint), .. }) => Text::ToolTintAbout,
        Some(Analysis { link_start: Some(_), .. }) => Text::ToolLinkEnd,
        Some(Analysis { tool: Some(_), .. }) => Text::ToolLinkStart,
        _ => Text::ToolNone,
    };
    let swatch = move |(tint, name): (u8, Text<'static>)| {
        view! {
            <Button kind=Kind::Icon label=t(name) pressed=move || Some(analysis.get()?.tint == tint) on_press=move || play.panels.choose_tint(tint)>
                <i class=format!("swatch tint-{tint}")></i>
            </Button>
        }
    };
    view! {
        <section class="line analysis" class:has-tool=move || tool().is_some() aria-label=t(Text::AnalysisTools)>
            <div class="tools">
                <ToolButton play tool=Tool::Digit glyph=Glyph::Reveal name=Text::ToolDigit />
                <Button
                    kind=Kind::Quiet
                    pressed=move || Some(play.marks.has_mark(|mark| *mark == Mark::Pairs))
                    on_press=move || play.marks.toggle_mark(Mark::Pairs)
                >
                    <Icon glyph=Glyph::Pair />
                    {t(Text::ToolPairs)}
                </Button>
                <ToolButton play tool=Tool::Tint glyph=Glyph::Colours name=Text::ToolTint />
                <ToolButton play tool=Tool::StrongLink glyph=Glyph::StrongLink name=Text::ToolStrong />
                <ToolButton play tool=Tool::WeakLink glyph=Glyph::WeakLink name=Text::ToolWeak />
                <Button kind=Kind::Quiet on_press=move || play.tutor.open_all_steps()>
                    <Icon glyph=Glyph::Menu />
                    {t(Text::ToolSteps)}
                </Button>
            </div>
            <div class="tool-line">
                <p class="grow" role="status">{move || t(instruction())}</p>
                <Show when=lacks_notes>
                    <Button small=true on_press=move || play.aids.automatic_notes_setting().set(true)>{t(Text::AutomaticNotes)}</Button>
                </Show>
                <Show when=move || tool() == Some(Tool::Tint) && !lacks_notes()>{(1..).zip(TINT_NAMES).map(swatch).collect_view()}</Show>
                <Show when=move || tool() != Some(Tool::Tint) && !lacks_notes() && play.marks.has_mark(|_| true)>
                    <Button small=true on_press=move || play.marks.clear_marks()>{t(Text::ClearMarks)}</Button>
                </Show>
                <IconButton glyph=Glyph::Close label=Text::CloseTools on_press=move || play.panels.toggle_analysis() />
            </div>
        </section>
    }
}

#[component]
fn ToolButton(play: Play, tool: Tool, glyph: Glyph, name: Text<'static>) -> impl IntoView {
    view! {
        <Button kind=Kind::Quiet pressed=move || Some(play.panels.analysis()?.tool == Some(tool)) on_press=move || play.panels.toggle_tool(tool)>
            <Icon glyph />
            {t(name)}
        </Button>
    }
}
