use crate::components::ui::{Button, FileButton, Notice, Tone};
use crate::state::{play::Archive, use_state};
use leptos::prelude::*;
use ninefold_text::{Text, t};

#[component]
pub fn Backup(archive: Archive) -> impl IntoView {
    let library = use_state().library;
    view! {
        <h3>{t(Text::Backup)}</h3>
        <p class="muted">
            {t(Text::BackupAbout)}
            " "
            {move || (!library.is_persistent()).then(|| t(Text::BrowserMayClear))}
        </p>
        <div class="actions">
            <Button on_press=move || archive.export()>{t(Text::ExportEverything)}</Button>
            <FileButton label=Text::ImportBackup on_choose=move |file| archive.import(file) />
        </div>
        <Notice tone=Tone::Note text=move || archive.import_news() />
        <Notice tone=Tone::Error text=move || archive.import_problem() />
    }
}
