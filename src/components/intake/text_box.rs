use crate::components::ui::{Button, FileButton, Notice, Tone, reveal};
use crate::platform::{dom, files};
use crate::state::intake::Intake;
use leptos::{ev, html, prelude::*};
use ninefold_text::{Text, t};
use ninefold_worker::Unreadable;
use std::time::Duration;

/// A text box with its buttons. The children stand before those.
#[component]
pub fn IntakeBox(intake: Intake, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    take_dropped_and_pasted(intake);
    view! {
        <TextBox intake>
            <div class="actions sources">
                {children.map(|children| children())}
                <FileButton label=Text::OpenFile on_choose=move |file| intake.open_file(file) />
                <Button on_press=move || intake.replace_text("")>{t(Text::Clear)}</Button>
            </div>
        </TextBox>
    }
}

/// Shown on a touch screen, where it opens the camera.
#[component]
pub fn CameraButton(intake: Intake) -> impl IntoView {
    view! { <FileButton label=Text::TakePhoto is_camera=true on_choose=move |file| intake.open_file(file) /> }
}

/// Takes what is dropped on the page, or pasted outside its fields, for as long as the current component lives.
pub fn take_dropped_and_pasted(intake: Intake) {
    dom::listen(ev::dragover, |event| event.prevent_default());
    dom::listen(ev::drop, move |event| {
        if let Some(file) = files::dropped(&event) {
            event.prevent_default();
            intake.open_file(file);
        }
    });
    dom::listen(ev::paste, move |event| {
        let text = files::pasted(&event).filter(|text| !text.trim().is_empty());
        match (text, files::pasted_file(&event)) {
            // A spreadsheet copies its cells both as text and as a picture.
            (text, Some(file)) if !text.as_ref().is_some_and(|text| text.contains('\t')) => intake.open_file(file),
            (Some(text), _) if !dom::is_within(&event, "textarea, input[type=text]") => intake.replace_text(&text),
            _ => return,
        }
        event.prevent_default();
    });
}

/// The children stand between the box and what is wrong with its text.
fn is_all_selected(area: &web_sys::HtmlTextAreaElement) -> bool {
    (area.selection_start(), area.selection_end()) == (Ok(Some(0)), Ok(Some(area.text_length())))
}

#[component]
pub fn TextBox(intake: Intake, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let placeholder = move || match intake.held_length() {
        Some(length) => t(Text::TextHeld { kilobytes: &(length / 1000) }),
        None => t(Text::TextPlaceholder),
    };
    let on_paste = move |event: ev::ClipboardEvent| {
        // A list that is pasted over gets a way back.
        let replaces_list = intake.count() > 1 && is_all_selected(&event_target(&event));
        if let Some(text) = files::pasted(&event).filter(|text| replaces_list || Intake::is_too_long_to_show(text)) {
            event.prevent_default();
            intake.replace_text(&text);
        } else {
            // The text changes after this event.
            set_timeout(move || intake.note_arrival(), Duration::ZERO);
        }
    };
    let has_errors = Memo::new(move |_| intake.with_reading(|reading| reading.error_count > 0));
    let (area, errors) = (NodeRef::<html::Textarea>::new(), NodeRef::<html::Div>::new());
    Effect::new(move |has_run: Option<()>| {
        if has_errors.get() && has_run.is_some() && !dom::has_focus(area.get_untracked()) {
            reveal(errors);
        }
    });
    view! {
        <div class="stack intake">
            <textarea
                node_ref=area
                aria-label=t(Text::PuzzleText)
                rows="9"
                spellcheck="false"
                autocapitalize="off"
                placeholder=placeholder
                aria-invalid=move || has_errors.get().then(|| true.to_string())
                prop:value=move || intake.shown_text()
                on:input:target=move |event| intake.type_text(&event.target().value())
                on:paste=on_paste
            ></textarea>
            {children.map(|children| children())}
            <Show when=move || intake.is_reading()>
                <ReadingProgress intake />
            </Show>
            <Notice tone=Tone::Error text=move || intake.refusal() />
            <div node_ref=errors class="error stack tight" role="alert">
                {move || has_errors.get().then(|| view! { <ReadErrors intake /> })}
            </div>
        </div>
    }
}

/// A long text can be dropped or pasted anywhere on the page, so its progress scrolls into view.
#[component]
fn ReadingProgress(intake: Intake) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    let is_long = Memo::new(move |_| intake.held_length().is_some());
    Effect::new(move || {
        if is_long.get() {
            reveal(node);
        }
    });
    view! {
        <div node_ref=node class="actions late reading">
            <label class="pager muted grow">
                {t(Text::Reading)}
                <progress value=move || intake.share_read().map(|share| share.to_string()) />
            </label>
            <Show when=move || is_long.get()>
                <Button small=true on_press=move || intake.stop_reading()>{t(Text::Cancel)}</Button>
            </Show>
        </div>
    }
}

#[component]
fn ReadErrors(intake: Intake) -> impl IntoView {
    let errors = move || intake.with_reading(|reading| reading.errors.clone());
    let unnamed = move || intake.with_reading(|reading| reading.error_count - reading.errors.len());
    let more = move || (unnamed() > 0).then(|| t(Text::MoreErrors { count: unnamed() }));
    let rest = move || (intake.count() > 0).then(|| t(Text::RestWasRead { count: intake.count() }));
    view! {
        {move || errors().into_iter().map(|error| view! { <ReadError error /> }).collect_view()}
        <p>{more}</p>
        <p>{rest}</p>
    }
}

#[component]
fn ReadError(error: Unreadable) -> impl IntoView {
    view! {
        <div>
            <p>{error.message}</p>
            {error.excerpt.map(|[before, blamed, after]| view! { <code>{before}<mark>{blamed}</mark>{after}</code> })}
        </div>
    }
}
