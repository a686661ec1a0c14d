//! A setter's title, name and words, and the ways to pass the puzzle on.

use crate::components::rules::SudokuPadLink;
use crate::components::ui::{Button, Checkbox, Dialog, Kind, TextArea, TextField};
use crate::state::{binding::Binding, editor::Editor, solve::Solver};
use leptos::prelude::*;
use ninefold_engine::About;
use ninefold_text::{Text, t};

#[component]
pub fn Sharing(solver: Solver) -> impl IntoView {
    let (editor, is_naming) = (solver.editor, RwSignal::new(false));
    let puzzle = move || {
        let solved = editor.examining.drawn().filter(|puzzle| puzzle.has_solution());
        (editor.sheet().setup(), solved.map(|puzzle| *puzzle.solution()))
    };
    view! {
        <div class="actions offers">
            <Button on_press=move || is_naming.set(true)>{t(Text::TitleAndWords)}</Button>
            <Button on_press=move || solver.copy_link()>{t(Text::CopyPuzzleLink)}</Button>
            <SudokuPadLink puzzle />
        </div>
        <Show when=move || is_naming.get()>
            <AboutForm editor on_close=move || is_naming.set(false) />
        </Show>
    }
}

#[component]
fn AboutForm(editor: Editor, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let typed = RwSignal::new(untrack(|| editor.layout()).about().cloned().unwrap_or_default());
    let adds_rule = RwSignal::new(typed.read_untracked().may_add_rule());
    let (fault, has_changed) = (RwSignal::new(None), StoredValue::new(false));
    let edit = move |change: &dyn Fn(&mut About)| {
        change(&mut typed.write());
        // A text is only a comment until its writer says otherwise.
        let about = About {
            adds_no_rule: !adds_rule.get_untracked() && typed.read_untracked().has_prose_or_drawing(),
            ..typed.get_untracked()
        };
        let outcome = untrack(|| editor.tools.set_about(about, has_changed.get_value()));
        *has_changed.write_value() |= outcome.is_ok();
        fault.set(outcome.err());
    };
    let field = move |part: fn(&mut About) -> &mut String| {
        Binding::new(
            move || part(&mut typed.get()).clone(),
            move |text: String| edit(&|about| part(about).clone_from(&text)),
        )
    };
    let set_adds_rule = move |is_on| {
        adds_rule.set(is_on);
        edit(&|_| {});
    };
    view! {
        <Dialog title=Text::TitleAndWords on_close>
            <TextField label=Text::PuzzleTitle value=field(|about| &mut about.title) />
            <TextField label=Text::PuzzleAuthor value=field(|about| &mut about.author) />
            <TextArea label=Text::PuzzleProse placeholder=t(Text::PuzzleProseAbout) value=field(|about| &mut about.prose) fault />
            <Checkbox label=Text::ProseAddsRule value=Binding::new(move || adds_rule.get(), set_adds_rule) />
            <Button kind=Kind::Primary disabled=move || fault.read().is_some() on_press=on_close>{t(Text::DoneDrawing)}</Button>
        </Dialog>
    }
}
