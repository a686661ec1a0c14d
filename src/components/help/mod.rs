//! The Help page.

mod figures;
mod tables;

use super::ui::Link;
use crate::platform::{dom, site};
use crate::state::Page;
use crate::state::help::{Topic, diagrams};
use figures::{Backtracking, Diagrams, Kinds};
use leptos::prelude::*;
use ninefold_text::{HelpText, t};
use strum::VariantArray;
use tables::{LevelTable, MethodTable};

const PAGES: [(Page, &[HelpText]); 4] = [
    (Page::Play, &[HelpText::Play, HelpText::PlayDaily]),
    (Page::Solve, &[HelpText::Solve]),
    (Page::Learn, &[HelpText::Learn]),
    (Page::Print, &[HelpText::Print]),
];
const QUESTIONS: [(HelpText, HelpText); 6] = [
    (HelpText::Unique, HelpText::UniqueAnswer),
    (HelpText::Guess, HelpText::GuessAnswer),
    (HelpText::ClueCount, HelpText::ClueCountAnswer),
    (HelpText::Stuck, HelpText::StuckAnswer),
    (HelpText::Selling, HelpText::SellingAnswer),
    (HelpText::Privacy, HelpText::PrivacyAnswer),
];
const HISTORY: [HelpText; 4] = [HelpText::FewestClues, HelpText::GridCount, HelpText::Symbols, HelpText::Name];

#[component]
pub fn Manual() -> impl IntoView {
    let page = |(page, texts): (Page, &'static [HelpText<'static>])| {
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
                    <p>{t(HelpText::RulesGoal)}</p>
                    <Diagrams diagrams=diagrams::houses() />
                    <h3>{t(HelpText::Valid)}</h3>
                    <p>{t(HelpText::ValidAbout)}</p>
                    <Diagrams diagrams=diagrams::validity() />
                </Section>
                <Section topic=Topic::Kinds>
                    <Kinds />
                    <p>{t(HelpText::KindsAbout)}</p>
                    <p>{t(HelpText::KindsLevels)}</p>
                    <p>{t(HelpText::KindsVariants)}</p>
                </Section>
                <Section topic=Topic::Pages>{PAGES.map(page)}</Section>
                <Section topic=Topic::Levels>
                    <p>{t(HelpText::LevelsAbout)}</p>
                    <LevelTable />
                </Section>
                <Section topic=Topic::RatingAndEffort>
                    <p>{t(HelpText::Rating)}</p>
                    <p>{t(HelpText::Effort)}</p>
                </Section>
                <Section topic=Topic::Generating>
                    <p>{t(HelpText::GeneratingAbout)}</p>
                    <Diagrams diagrams=diagrams::generating() />
                </Section>
                <Section topic=Topic::Solving>
                    <p>{t(HelpText::SolvingAbout)}</p>
                    <h3>{t(HelpText::Backtracking)}</h3>
                    <Backtracking />
                    <h3>{t(HelpText::Methods)}</h3>
                    <MethodTable />
                </Section>
                <Section topic=Topic::Questions>
                    {QUESTIONS.map(|(question, answer)| view! { <h3>{t(question)}</h3> <p>{t(answer)}</p> })}
                </Section>
                <Section topic=Topic::History>
                    <ul class="bullets">{HISTORY.map(|fact| view! { <li>{t(fact)}</li> })}</ul>
                </Section>
                <Section topic=Topic::About>
                    <p>{t(HelpText::Version { version: &env!("CARGO_PKG_VERSION") })}</p>
                    <p>{t(HelpText::Languages)}</p>
                    <p><a href=site::path("licences.txt") rel="external">{t(HelpText::Licences)}</a></p>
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
        <ul class="contents" aria-label=t(HelpText::Contents)>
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
