//! What a setter's puzzle says of itself, its rules with their pictures, and the way to SudokuPad.

use super::board::RulePicture;
use leptos::prelude::*;
use ninefold_engine::{Grid, Layout, Rule, Rules, Setup, Symbols, text::sudokupad_link};
use ninefold_text::{Text, t};

#[component]
pub fn RuleList(layout: Layout, symbols: Symbols) -> impl IntoView {
    let about = layout.about().cloned().unwrap_or_default();
    let item = |(rule, sentence): (Rule, String)| {
        view! {
            <li>
                <RulePicture rules=Rules::of(rule) />
                <p><b>{rule.to_string()}</b>{sentence}</p>
            </li>
        }
    };
    view! {
        {about.byline().map(|byline| view! { <h3 class="byline">{byline}</h3> })}
        {(!about.prose.is_empty()).then(|| view! { <p class="setters-words">{about.prose.clone()}</p> })}
        <p class="muted">{layout.house_sentence(symbols)}</p>
        <ul class="rule-list">{layout.rule_sentences(symbols).into_iter().map(item).collect_view()}</ul>
    }
}

/// With the solution, SudokuPad can check the finished grid.
#[component]
pub fn SudokuPadLink(#[prop(into)] puzzle: Signal<(Setup, Option<Grid>)>) -> impl IntoView {
    let address = move || puzzle.with(|(setup, solution)| sudokupad_link(setup, solution.as_ref()));
    view! { <a class="button" href=address target="_blank" rel="noreferrer">{t(Text::OpenInSudokuPad)}</a> }
}
