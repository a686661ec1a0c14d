use leptos::prelude::*;
use ninefold_engine::Level;
use ninefold_text::{HelpText, t};

const LEVELS: [(Level, HelpText); 6] = [
    (Level::Easy, HelpText::TakesEasy),
    (Level::Medium, HelpText::TakesMedium),
    (Level::Hard, HelpText::TakesHard),
    (Level::Expert, HelpText::TakesExpert),
    (Level::Master, HelpText::TakesMaster),
    (Level::Extreme, HelpText::TakesExtreme),
];
const METHODS: [[HelpText; 3]; 4] = [
    [HelpText::MethodBacktracking, HelpText::MethodBacktrackingIdea, HelpText::MethodBacktrackingMerit],
    [HelpText::MethodPropagation, HelpText::MethodPropagationIdea, HelpText::MethodPropagationMerit],
    [HelpText::MethodLinks, HelpText::MethodLinksIdea, HelpText::MethodLinksMerit],
    [HelpText::MethodHuman, HelpText::MethodHumanIdea, HelpText::MethodHumanMerit],
];

#[component]
pub fn LevelTable() -> impl IntoView {
    let range = |from: usize, to: usize| t(HelpText::Range { from: &from, to: &to });
    let row = |(level, takes): (Level, HelpText)| {
        let [clues, blanks] = match level.clue_band().map(|band| band.into_inner()) {
            Some((fewest, most)) => [range(fewest, most), range(81 - most, 81 - fewest)],
            None => [t(HelpText::Any), t(HelpText::Any)],
        };
        vec![level.to_string(), clues, blanks, t(takes)]
    };
    let headings = &[HelpText::Level, HelpText::Clues, HelpText::Blanks, HelpText::Takes];
    view! { <Table class="of-levels" headings rows=LEVELS.map(row).into() /> }
}

#[component]
pub fn MethodTable() -> impl IntoView {
    let headings = &[HelpText::Method, HelpText::MethodIdea, HelpText::MethodMerit];
    view! { <Table class="of-methods" headings rows=METHODS.map(|row| row.map(t).into()).into() /> }
}

/// The first cell of a row names it.
#[component]
fn Table(class: &'static str, headings: &'static [HelpText<'static>], rows: Vec<Vec<String>>) -> impl IntoView {
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        view! {
            <tr>
                <th scope="row">{cells.next()}</th>
                {cells.map(|text| view! { <td>{text}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <table class=class>
            <thead>
                <tr>{headings.iter().map(|&heading| view! { <th scope="col">{t(heading)}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
