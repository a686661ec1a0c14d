use crate::components::editor::{Faults, PhotoStatus, PictureReview, Workspace};
use crate::components::intake::{CameraButton, IntakeBox, PuzzleList};
use crate::components::ui::{Button, Kind, reveal};
use crate::state::{Page, editor::Editor, intake::Intake, play::Play, use_state};
use leptos::{html, prelude::*};
use ninefold_text::{Text, t};

#[component]
pub fn Import(play: Play) -> impl IntoView {
    let (intake, editor) = play.open_import();
    view! {
        <PhotoStatus editor />
        <Show when=move || editor.contents.review().is_some() fallback=move || view! { <FromText play intake /> }>
            <FromPicture play editor />
        </Show>
    }
}

#[component]
fn FromText(play: Play, intake: Intake) -> impl IntoView {
    let (state, list) = (use_state(), NodeRef::<html::Div>::new());
    let count = Memo::new(move |_| intake.count());
    Effect::new(move || {
        if count.get() > 0 {
            reveal(list);
        }
    });
    let find_slip = move |index| {
        state.solver().examine(intake.sheet(index).unwrap_or_default());
        play.panels.close_overlay();
        state.navigator.go(&Page::Solve.path());
    };
    view! {
        <IntakeBox intake>
            <CameraButton intake />
        </IntakeBox>
        <Show when=move || intake.is_blank()>
            <p class="muted">{t(Text::PicturesWorkToo)}</p>
        </Show>
        <div node_ref=list>
            <PuzzleList
                intake
                sheet=move |index| intake.sheet(index)
                on_play=move |sheet| play.opener.play_sheet(&sheet)
                on_solve=Callback::new(find_slip)
            />
        </div>
    }
}

#[component]
fn FromPicture(play: Play, editor: Editor) -> impl IntoView {
    let verdict = move || {
        let is_puzzle = matches!(editor.examining.diagnosis().as_deref(), Some(Ok(_)));
        (!editor.contents.has_unknown_marks()).then(|| t(if is_puzzle { Text::Sound } else { Text::NotYetAPuzzle }))
    };
    view! {
        <div class="stack from-picture">
            <PictureReview editor />
            <Workspace editor view=move || editor.view()>
                <Faults editor />
            </Workspace>
        </div>
        <div class="actions offers dialog-foot">
            <p role="status">{verdict}</p>
            <Button on_press=move || editor.clear()>{t(Text::DiscardPicture)}</Button>
            <Button
                kind=Kind::Primary
                disabled=move || editor.examining.puzzle().is_none()
                on_press=move || play.opener.play_sheet(&editor.sheet())
            >
                {t(Text::Play)}
            </Button>
        </div>
    }
}
