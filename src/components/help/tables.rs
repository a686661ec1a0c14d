use leptos::prelude::*;
use ninefold_engine::Level;
use ninefold_text::{Text, t};

const LEVELS: [(Level, Text); 6] = [
    (Level::Easy, Text::HelpTakesEasy),
    (Level::Medium, Text::HelpTakesMedium),
    (Level::Hard, Text::HelpTakesHard),
    (Level::Expert, Text::HelpTakesExpert),
    (Level::Master, Text::HelpTakesMaster),
    (Level::Extreme, Text::HelpTakesExtreme),
];
const METHODS: [[Text; 3]; 4] = [
    [Text::HelpMethodBacktracking, Text::HelpMethodBacktrackingIdea, Text::HelpMethodBacktrackingMerit],
    [Text::HelpMethodPropagation, Text::HelpMethodPropagationIdea, Text::HelpMethodPropagationMerit],
    [Text::HelpMethodLinks, Text::HelpMethodLinksIdea, Text::HelpMethodLinksMerit],
    [Text::HelpMethodHuman, Text::HelpMethodHumanIdea, Text::HelpMethodHumanMerit],
];

#[component]
pub fn LevelTable() -> impl IntoView {
    let range = |from: usize, to: usize| t(Text::HelpRange { from: &from, to: &to });
    let row = |(level, takes): (Level, Text)| {
        let [clues, blanks] = match level.clue_band().map(|band| band.into_inner()) {
            Some((fewest, most)) => [range(fewest, most), range(81 - most, 81 - fewest)],
            None => [t(Text::HelpAny), t(Text::HelpAny)],
        };
        vec![level.to_string(), clues, blanks, t(takes)]
    };
    let headings = &[Text::Level, Text::HelpClues, Text::HelpBlanks, Text::HelpTakes];
    view! { <Table class="of-levels" headings rows=LEVELS.map(row).into() /> }
}

#[component]
pub fn MethodTable() -> impl IntoView {
    let headings = &[Text::HelpMethod, Text::HelpMethodIdea, Text::HelpMethodMerit];
    view! { <Table class="of-methods" headings rows=METHODS.map(|row| row.map(t).into()).into() /> }
}

/// The first cell of a row names it.
#[component]
fn Table(class: &'static str, headings: &'static [Text<'static>], rows: Vec<Vec<String>>) -> impl IntoView {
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
