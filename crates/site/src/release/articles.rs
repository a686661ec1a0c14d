//! The pages of the lessons and the rules. They take the engine, which a local visit should not have to compile twice.

use crate::content::{Content, element, links, paragraph};
use ninefold_course::{Article, CHAPTERS, Lesson, kinds, path_for, rules_of};
use ninefold_engine::{Rules, Size, Variant};
use ninefold_text::{HelpText, Text};

/// Adds them, and lists them on the page of Learn.
pub fn add_to(pages: &mut Vec<Content>) {
    for learn in pages.iter_mut().filter(|page| page.route == "learn/") {
        for chapter in CHAPTERS {
            learn.body +=
                &[element("h2", chapter.title), paragraph(chapter.summary), to_lessons(chapter.lessons())].concat();
        }
        learn.body += &links([(Article::AllRules.route(), Text::AllRules)]);
    }
    pages.extend(Article::all().map(|article| Content {
        route: article.route(),
        title: article.title(),
        description: article.description(),
        body: match article {
            Article::Lesson(lesson) => of_lesson(lesson),
            Article::AllRules => {
                paragraph(article.description()) + &links(kinds().map(|kind| (Article::Rules(kind).route(), kind)))
            }
            Article::Rules(kind) => of_rules(kind),
        },
    }));
}

fn of_lesson(lesson: Lesson) -> String {
    let [idea, miss, spotting] = lesson.texts().map(|text| paragraph(text.unwrap_or_default()));
    let neighbours = to_lessons(lesson.neighbours().into_iter().flatten());
    [idea, element("h2", Text::NearMiss), miss, element("h2", Text::HowToSpot), spotting, neighbours].concat()
}

fn of_rules(kind: Rules) -> String {
    let variant = Variant::new(kind, Size::Nine);
    let way_to_play = variant.refusal().map(|_| paragraph(HelpText::KindsVariants)).unwrap_or_default();
    let lessons = to_lessons(path_for(kind).iter().copied().map(Lesson::Technique));
    [paragraph(rules_of(kind)), way_to_play, element("h2", Text::LessonsForKind), lessons].concat()
}

fn to_lessons(lessons: impl Iterator<Item = Lesson>) -> String {
    links(lessons.map(|lesson| (Article::Lesson(lesson).route(), lesson)))
}
