use crate::components::ui::{Button, FileButton, Notice, Tone};
use crate::platform::install;
use crate::state::{State, play::Archive, play::Play, use_state};
use leptos::prelude::*;
use ninefold_text::{Text, t};

#[component]
pub fn Backup(play: Play, archive: Archive) -> impl IntoView {
    let State { library, keeping, .. } = use_state();
    view! {
        <h3>{t(Text::Backup)}</h3>
        <p class="muted">
            {t(Text::BackupAbout)}
            " "
            {move || (!library.is_persistent()).then(|| t(Text::BrowserMayClear))}
        </p>
        <div class="actions">
            <Button on_press=move || keeping.export()>{t(Text::ExportEverything)}</Button>
            <FileButton label=Text::ImportBackup on_choose=move |file| play.import_backup(file) />
            <Show when=move || !library.is_persistent() && !install::is_installed()>
                <Button on_press=move || keeping.set_open(true)>{t(Text::KeepThem)}</Button>
            </Show>
            <Show when=|| install::is_installed() && install::starts_empty()>
                <Button on_press=move || play.paste_backup(|| {})>{t(Text::PasteMyGames)}</Button>
            </Show>
        </div>
        <Notice tone=Tone::Note text=move || archive.import_news() />
        <Notice tone=Tone::Error text=move || archive.import_problem() />
    }
}
