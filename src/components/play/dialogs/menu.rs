use super::settings::TextSizes;
use crate::components::ui::{Button, Glyph, Icon, Kind};
use crate::platform::site;
use crate::state::play::{Overlay, Play};
use leptos::prelude::*;
use ninefold_text::{Text, t};

/// The less common actions.
#[component]
pub fn Menu(play: Play) -> impl IntoView {
    let run = move |action: fn(Play)| move || play.choose_from_menu(action);
    let open = move |overlay: Overlay| move || play.panels.open_overlay(overlay.clone());
    let is_finished = untrack(|| play.session.is_finished());
    let (is_proved, has_solution) =
        (play.session.peek().puzzle().is_proved(), play.session.peek().puzzle().has_solution());
    view! {
        <TextSizes />
        <Show when=move || !is_finished>
            <Group name=Text::MenuStuck>
                <Show when=move || is_proved>
                    <Item glyph=Glyph::Reveal name=Text::RevealCell on_press=run(|play| play.tutor.reveal_cell()) />
                </Show>
                <Button
                    kind=Kind::Quiet
                    pressed=move || Some(play.aids.has_automatic_notes())
                    on_press=run(|play| play.aids.toggle_automatic_notes())
                >
                    <Icon glyph=Glyph::Automatic />
                    {t(Text::AutomaticNotes)}
                </Button>
                <Show when=move || play.aids.has_expert_tools()>
                    <Button kind=Kind::Quiet pressed=move || Some(play.panels.analysis().is_some()) on_press=run(|play| play.panels.toggle_analysis())>
                        <Icon glyph=Glyph::StrongLink />
                        {t(Text::AnalysisTools)}
                    </Button>
                    <Show when=move || is_proved>
                        <Item glyph=Glyph::Menu name=Text::AllStepsHere on_press=run(|play| play.tutor.open_all_steps()) />
                    </Show>
                </Show>
                <Show when=move || play.shortcuts.finish().is_some()>
                    <Item glyph=Glyph::Check name=Text::FinishSingles on_press=run(|play| play.shortcuts.finish_singles()) />
                </Show>
                <Item glyph=Glyph::Flag name=Text::SetCheckpoint on_press=run(|play| play.shortcuts.set_checkpoint()) />
                <Show when=move || play.shortcuts.has_checkpoint()>
                    <Item glyph=Glyph::Undo name=Text::ReturnToCheckpoint on_press=run(|play| play.shortcuts.return_to_checkpoint()) />
                </Show>
                <Show when=move || has_solution>
                    <Item glyph=Glyph::Rewind name=Text::Rewind on_press=run(|play| play.tutor.rewind()) />
                </Show>
                <Show when=move || is_proved && !play.panels.shows_solution()>
                    <Item glyph=Glyph::Eye name=Text::ShowSolution on_press=run(|play| play.tutor.ask_for_solution()) />
                </Show>
                <Show when=move || play.panels.shows_solution()>
                    <Item glyph=Glyph::Eye name=Text::HideSolution on_press=run(|play| play.tutor.hide_solution()) />
                </Show>
            </Group>
        </Show>
        <Group name=Text::MenuThisGame>
            <Show when=move || !is_finished>
                <Item glyph=Glyph::Help name=Text::Rules on_press=run(|play| play.rules.show_rules()) />
            </Show>
            <Item glyph=Glyph::Share name=Text::Share on_press=open(Overlay::Share) />
            <Item
                glyph=Glyph::Restart
                name=if is_finished { Text::PlayAgain } else { Text::Restart }
                on_press=run(Play::restart)
            />
        </Group>
        <Group name=Text::Ninefold>
            <Show when=|| !site::is_embedded()>
                <Show when=move || play.session.layout().size().is_large()>
                    <Item glyph=Glyph::Calendar name=Text::Daily on_press=open(Overlay::Daily) />
                </Show>
                <Item glyph=Glyph::Chart name=Text::GamesAndRecords on_press=open(Overlay::Games) />
                <Item glyph=Glyph::Import name=Text::ImportPuzzle on_press=open(Overlay::Import) />
            </Show>
            <Item glyph=Glyph::Settings name=Text::Settings on_press=open(Overlay::Settings) />
            <div class="with-keyboard">
                <Item glyph=Glyph::Keyboard name=Text::KeyboardShortcuts on_press=open(Overlay::Shortcuts) />
            </div>
        </Group>
    }
}

#[component]
fn Group(name: Text<'static>, children: Children) -> impl IntoView {
    view! {
        <div class="menu" role="group" aria-label=t(name)>
            <h3>{t(name)}</h3>
            {children()}
        </div>
    }
}

#[component]
fn Item(glyph: Glyph, name: Text<'static>, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! {
        <Button kind=Kind::Quiet on_press>
            <Icon glyph />
            {t(name)}
        </Button>
    }
}
