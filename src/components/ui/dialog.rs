//! Dialogs, and the notices that must stay in sight over them.

use super::{Button, Glyph, IconButton};
use crate::platform::dom;
use crate::state::use_state;
use leptos::{html, prelude::*};
use ninefold_text::{Text, t};

/// A modal dialog that is open for as long as it is in the view.
#[component]
pub fn Dialog(#[prop(into)] title: String, #[prop(into)] on_close: Callback<()>, children: Children) -> impl IntoView {
    let notices = use_state().notices;
    use_state().back.closes(on_close);
    let depth = notices.count_dialog();
    let dialog = NodeRef::<html::Dialog>::new();
    dialog.on_load(|dialog| _ = dialog.show_modal());
    on_cleanup(move || {
        notices.withdraw_undo();
        // Closing it gives the focus back to what opened it.
        if let Some(dialog) = dialog.get_untracked() {
            dialog.close();
        }
    });
    // Only a whole click outside closes it, not a selection that is dragged out.
    let is_press_outside = StoredValue::new(false);
    view! {
        <dialog
            node_ref=dialog
            aria-label=title.clone()
            on:close=move |_| _ = on_close.try_run(())
            on:pointerdown=move |event| is_press_outside.set_value(dom::is_own(&event))
            on:click=move |event| {
                if dom::is_own(&event) && is_press_outside.get_value() {
                    on_close.run(());
                }
            }
        >
            <header>
                <h2>{title.clone()}</h2>
                <IconButton glyph=Glyph::Close label=Text::Close on_press=on_close />
            </header>
            <div class="dialog-body" tabindex="-1">{children()}</div>
            <Show when=move || notices.open_dialogs() == depth>
                <Messages />
            </Show>
        </dialog>
    }
}

/// Notices over the page. A dialog has its own, since all that is behind it is out of reach.
#[component]
pub fn NoticeArea() -> impl IntoView {
    let notices = use_state().notices;
    view! {
        <Show when=move || notices.open_dialogs() == 0>
            <Messages />
        </Show>
        {move || notices.to_copy_by_hand().map(|text| view! { <CopyByHand text /> })}
    }
}

#[component]
fn Messages() -> impl IntoView {
    let notices = use_state().notices;
    let put_away = move |_| {
        if !notices.can_undo() {
            notices.clear_toast();
        }
    };
    view! {
        <aside class="notices">
            <div class="problem">
                <div class="error" role="alert">{move || notices.problem()}</div>
                <Show when=move || notices.problem().is_some()>
                    <IconButton glyph=Glyph::Close label=Text::Dismiss on_press=move || notices.dismiss_problem() />
                </Show>
            </div>
            <div class="toast" on:click=put_away>
                <div role="status">{move || notices.toast()}</div>
                <Show when=move || notices.can_undo()>
                    <Button small=true on_press=move || notices.undo()>{t(Text::UndoThat)}</Button>
                </Show>
            </div>
            <div class="unseen spoken" role="status">{move || notices.spoken()}</div>
        </aside>
    }
}

#[component]
fn CopyByHand(text: String) -> impl IntoView {
    let notices = use_state().notices;
    let area = NodeRef::<html::Textarea>::new();
    area.on_load(|area| {
        request_animation_frame(move || {
            area.select();
            dom::focus(Some(area));
        });
    });
    view! {
        <Dialog title=Text::CopyByHand on_close=move || notices.finish_copying_by_hand()>
            <p>{t(Text::CopyByHandAbout)}</p>
            <textarea node_ref=area readonly rows="12" aria-label=t(Text::TextToCopy) prop:value=text></textarea>
        </Dialog>
    }
}
