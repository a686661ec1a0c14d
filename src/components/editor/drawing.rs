use super::{pad::UndoButton, rule_choice::RuleChoice};
use crate::components::board::RulePicture;
use crate::components::ui::{Button, Glyph, Icon, IconButton, Kind, Notice, Tone};
use crate::state::editor::{Drawing, Editor};
use leptos::prelude::*;
use ninefold_engine::{Numbers, Place, Rule, Rules};
use ninefold_text::{Text, t};

/// In place of the digit keys: the rule that is being drawn, and the keys for its numbers.
#[component]
pub fn DrawingTools(editor: Editor) -> impl IntoView {
    let tools = editor.tools;
    let drawing = Memo::new(move |_| tools.drawing().unwrap_or_else(|| Drawing::new(Rule::CAGES, editor.layout())));
    let rule = Memo::new(move |_| drawing.read().rule);
    let key = move |(number, name): (usize, String)| {
        let is_letter = matches!(rule.get_untracked().numbers(), Numbers::Letters(_));
        view! {
            <Button
                repeats=true
                pressed=move || is_letter.then(|| drawing.read().has_number(number))
                disabled=move || !drawing.read().takes_number(number)
                on_press=move || tools.type_number(number)
            >
                <b>{name}</b>
            </Button>
        }
    };
    let (is_of_blocks, has_no_cells) =
        (move || rule.get().place() == Place::Blocks, move || drawing.read().cell_set().is_empty());
    view! {
        <div class="entry-pad drawing-tools">
            <Button label=move || t(Text::ChangeTool { rule: &rule.get().label() }) on_press=move || tools.set_choosing(true)>
                {move || view! { <RulePicture rules=Rules::of(rule.get()) /> }}
                <span class="grow">{move || rule.get().label()}</span>
                <Icon glyph=Glyph::Menu />
            </Button>
            <UndoButton editor />
            <Button kind=Kind::Primary on_press=move || tools.finish()>{t(Text::DoneDrawing)}</Button>
            <p class="prompt" role="status">
                <span class="grow">{move || drawing.read().prompt()}</span>
                <b>{move || Some(drawing.read().shown_numbers()).filter(|shown| !shown.is_empty())}</b>
            </p>
            <Show when=move || !keys_of(rule.get()).is_empty()>
                <div class="keypad">{move || keys_of(rule.get()).into_iter().map(key).collect_view()}</div>
            </Show>
            <div class="actions offers">
                <Button disabled=has_no_cells on_press=move || tools.start_next()>{t(Text::NextClue)}</Button>
                <Button
                    disabled=move || if is_of_blocks() { editor.layout().has_boxes() } else { has_no_cells() }
                    on_press=move || tools.remove()
                >
                    {move || t(if is_of_blocks() { Text::BackToBoxes } else { Text::TakeClueAway })}
                </Button>
                <Show when=move || !matches!(rule.get().numbers(), Numbers::None | Numbers::Letters(_))>
                    <IconButton
                        glyph=Glyph::Erase
                        label=Text::DeleteDigit
                        repeats=true
                        disabled=move || !drawing.read().can_delete_digit()
                        on_press=move || tools.delete_digit()
                    />
                </Show>
            </div>
        </div>
        <Notice tone=Tone::Error follows_typing=true text=move || tools.fault() />
        <Show when=move || tools.is_choosing()>
            <RuleChoice editor />
        </Show>
    }
}

fn keys_of(rule: Rule) -> Vec<(usize, String)> {
    match rule.numbers() {
        Numbers::None => Vec::new(),
        Numbers::Letters(letters) => letters.iter().map(|&(number, letter)| (number, letter.into())).collect(),
        _ => (1..=9).chain([0]).map(|number: usize| (number, number.to_string())).collect(),
    }
}
