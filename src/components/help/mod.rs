//! The Help page.

mod figures;
mod tables;

use super::ui::Link;
use crate::platform::{dom, site};
use crate::state::Page;
use crate::state::help::{Topic, diagrams};
use figures::{Backtracking, Diagrams, Kinds};
use leptos::prelude::*;
use ninefold_text::{Text, t};
use strum::VariantArray;
use tables::{LevelTable, MethodTable};

const PAGES: [(Page, &[Text]); 4] = [
    (Page::Play, &[Text::HelpPlay, Text::HelpPlayDaily]),
    (Page::Solve, &[Text::HelpSolve]),
    (Page::Learn, &[Text::HelpLearn]),
    (Page::Print, &[Text::HelpPrint]),
];
const QUESTIONS: [(Text, Text); 5] = [
    (Text::HelpUnique, Text::HelpUniqueAnswer),
    (Text::HelpGuess, Text::HelpGuessAnswer),
    (Text::HelpClueCount, Text::HelpClueCountAnswer),
    (Text::HelpStuck, Text::HelpStuckAnswer),
    (Text::HelpPrivacy, Text::HelpPrivacyAnswer),
];
const HISTORY: [Text; 4] = [Text::HelpFewestClues, Text::HelpGridCount, Text::HelpSymbols, Text::HelpName];

#[component]
pub fn Manual() -> impl IntoView {
    let page = |(page, texts): (Page, &'static [Text<'static>])| {
        view! {
            <h3>{t(page.name())}</h3>
            {texts.iter().map(|&text| view! { <p>{t(text)}</p> }).collect_view()}
        }
    };
    view! {
        <div class="manual">
            <Contents />
            <div class="topics">
                <Section topic=Topic::Rules>
                    <p>{t(Text::HelpRulesGoal)}</p>
                    <Diagrams diagrams=diagrams::houses() />
                    <h3>{t(Text::HelpValid)}</h3>
                    <p>{t(Text::HelpValidAbout)}</p>
                    <Diagrams diagrams=diagrams::validity() />
                </Section>
                <Section topic=Topic::Kinds>
                    <Kinds />
                    <p>{t(Text::HelpKindsAbout)}</p>
                    <p>{t(Text::HelpKindsLevels)}</p>
                </Section>
                <Section topic=Topic::Pages>{PAGES.map(page)}</Section>
                <Section topic=Topic::Levels>
                    <p>{t(Text::HelpLevelsAbout)}</p>
                    <LevelTable />
                </Section>
                <Section topic=Topic::RatingAndEffort>
                    <p>{t(Text::HelpRating)}</p>
                    <p>{t(Text::HelpEffort)}</p>
                </Section>
                <Section topic=Topic::Generating>
                    <p>{t(Text::HelpGeneratingAbout)}</p>
                    <Diagrams diagrams=diagrams::generating() />
                </Section>
                <Section topic=Topic::Solving>
                    <p>{t(Text::HelpSolvingAbout)}</p>
                    <h3>{t(Text::HelpBacktracking)}</h3>
                    <Backtracking />
                    <h3>{t(Text::HelpMethods)}</h3>
                    <MethodTable />
                </Section>
                <Section topic=Topic::Questions>
                    {QUESTIONS.map(|(question, answer)| view! { <h3>{t(question)}</h3> <p>{t(answer)}</p> })}
                </Section>
                <Section topic=Topic::History>
                    <ul class="bullets">{HISTORY.map(|fact| view! { <li>{t(fact)}</li> })}</ul>
                </Section>
                <Section topic=Topic::About>
                    <p>{t(Text::HelpVersion { version: &env!("CARGO_PKG_VERSION") })}</p>
                    <p><a href=site::path("licences.txt") rel="external">{t(Text::HelpLicences)}</a></p>
                </Section>
            </div>
        </div>
    }
}

#[component]
fn Contents() -> impl IntoView {
    // A link to the topic that is in the address already changes nothing that the page could follow.
    let entry = |&topic: &Topic| {
        view! {
            <li on:click=move |_| request_animation_frame(move || dom::jump_to(topic.slug()))>
                <Link path=topic.path()>{t(topic.name())}</Link>
            </li>
        }
    };
    view! {
        <ul class="contents" aria-label=t(Text::HelpContents)>
            {Topic::VARIANTS.iter().map(entry).collect_view()}
        </ul>
    }
}

#[component]
fn Section(topic: Topic, children: Children) -> impl IntoView {
    view! {
        <section id=topic.slug() class="stack" tabindex="-1">
            <h2>{t(topic.name())}</h2>
            {children()}
        </section>
    }
}
