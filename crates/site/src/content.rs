//! What each page says before the app has loaded, and to a search engine or a reader without JavaScript.

use html_escape::encode_text;
use ninefold_text::{HelpText, PrintText, Text, by_id, t};
use std::fmt::Display;

/// The pages that have a tab: each one's route, name and title.
pub const TABS: [(&str, Text, Text); 5] = [
    ("", Text::Play, Text::PlayTitle),
    ("solve/", Text::Solve, Text::SolveTitle),
    ("learn/", Text::Learn, Text::LearnTitle),
    ("print/", Text::Print, Text::TitleOfPrint),
    ("help/", Text::Help, Text::TitleOfHelp),
];
const HELP: [(HelpText, HelpText); 8] = [
    (HelpText::Rules, HelpText::RulesGoal),
    (HelpText::Levels, HelpText::LevelsAbout),
    (HelpText::Grades, HelpText::Rating),
    (HelpText::Generating, HelpText::GeneratingAbout),
    (HelpText::Solving, HelpText::SolvingAbout),
    (HelpText::Guess, HelpText::GuessAnswer),
    (HelpText::Selling, HelpText::SellingAnswer),
    (HelpText::Privacy, HelpText::PrivacyAnswer),
];

pub struct Content {
    pub route: String,
    pub title: String,
    pub description: String,
    /// The HTML under the title.
    pub body: String,
}

impl Content {
    pub fn html(&self) -> String {
        let tabs = links(TABS.map(|(route, name, _)| (format!("./{route}"), name)));
        format!("{}{}{tabs}", element("h1", &self.title), self.body)
    }
}

pub fn of_tabs() -> Vec<Content> {
    let help = HELP.map(|(heading, text)| element("h2", heading) + &paragraph(text)).concat();
    let texts = [
        (by_id("site-description").unwrap_or_default(), paragraph(HelpText::RulesGoal)),
        (t(Text::SolveLead), paragraph(Text::SolveLead) + &paragraph(HelpText::Solve)),
        (t(Text::DescriptionOfLearn), paragraph(Text::LearnLead) + &paragraph(HelpText::Learn)),
        (t(Text::DescriptionOfPrint), paragraph(PrintText::Lead) + &paragraph(HelpText::Print)),
        (t(Text::DescriptionOfHelp), help),
    ];
    let content = |((route, _, title), (description, body)): ((&str, Text, Text), _)| Content {
        route: route.to_owned(),
        title: t(title),
        description,
        body,
    };
    TABS.into_iter().zip(texts).map(content).collect()
}

pub fn element(tag: &str, text: impl Display) -> String {
    format!("<{tag}>{}</{tag}>", encode_text(&text.to_string()))
}

pub fn paragraph(text: impl Display) -> String {
    element("p", text)
}

/// A list of routes, with their names.
pub fn links(routes: impl IntoIterator<Item = (String, impl Display)>) -> String {
    let link =
        |(route, name): (String, _)| format!(r#"<li><a href="{route}">{}</a></li>"#, encode_text(&format!("{name}")));
    format!("<ul>{}</ul>", routes.into_iter().map(link).collect::<String>())
}
