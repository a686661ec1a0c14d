use crate::components::ui::{Button, FileButton, Notice, Tone, reveal};
use crate::platform::{dom, files};
use crate::state::intake::Intake;
use leptos::{ev, html, prelude::*};
use ninefold_text::{Text, t};
use ninefold_worker::Unreadable;

/// The children stand beside the box's own buttons.
#[component]
pub fn IntakeBox(intake: Intake, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    dom::listen(ev::dragover, |event| event.prevent_default());
    dom::listen(ev::drop, move |event| {
        if let Some(file) = files::dropped(&event) {
            event.prevent_default();
            intake.open_file(file);
        }
    });
    let placeholder = move || match intake.held_length() {
        Some(length) => t(Text::TextHeld { kilobytes: &(length / 1000) }),
        None => t(Text::TextPlaceholder),
    };
    let on_paste = move |event: ev::ClipboardEvent| {
        if let Some(text) = files::pasted(&event).filter(|text| Intake::is_too_long_to_show(text)) {
            event.prevent_default();
            intake.replace_text(&text);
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
            <div class="actions">
                {children.map(|children| children())}
                <FileButton label=Text::OpenFile on_choose=move |file| intake.open_file(file) />
                <Button on_press=move || intake.replace_text("")>{t(Text::Clear)}</Button>
                <Show when=move || intake.is_reading()>
                    <span class="muted late">{t(Text::Reading)}</span>
                </Show>
            </div>
            <Notice tone=Tone::Error text=move || intake.refusal() />
            <div node_ref=errors class="error stack tight" role="alert">
                {move || has_errors.get().then(|| view! { <ReadErrors intake /> })}
            </div>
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
            {error.excerpt.map(|[before, spot, after]| view! { <code>{before}<mark>{spot}</mark>{after}</code> })}
        </div>
    }
}
