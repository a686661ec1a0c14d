//! The lessons' text. It is a file of its own, so that Play starts without it.

use crate::platform::site;
use ninefold_engine::Technique;

/// `public/lessons.txt`: `# Chapter|summary` lines, each followed by its `slug|idea|how to spot it` lines.
#[derive(Clone)]
pub struct Course(String);

pub struct Chapter<'a> {
    pub title: &'a str,
    pub summary: &'a str,
    body: &'a str,
}

pub struct LessonText<'a> {
    pub technique: Technique,
    pub idea: &'a str,
    pub spotting: &'a str,
}

impl Course {
    pub async fn fetch() -> Option<Self> {
        String::from_utf8(site::fetch_asset("lessons.txt").await?).ok().map(Self)
    }

    pub fn chapters(&self) -> impl Iterator<Item = Chapter<'_>> {
        self.0.split('#').filter_map(|body| {
            let (title, summary) = body.lines().next()?.trim().split_once('|')?;
            Some(Chapter { title, summary, body })
        })
    }

    pub fn lessons(&self) -> impl Iterator<Item = LessonText<'_>> {
        self.chapters().flat_map(|chapter| chapter.lessons())
    }
}

impl<'a> Chapter<'a> {
    pub fn lessons(&self) -> impl Iterator<Item = LessonText<'a>> + use<'a> {
        self.body.lines().filter_map(|line| {
            let mut parts = line.split('|');
            Some(LessonText {
                technique: Technique::from_slug(parts.next()?)?,
                idea: parts.next()?,
                spotting: parts.next()?,
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_taught_technique_has_one_lesson() {
        let course = Course(include_str!("../../public/lessons.txt").to_owned());
        let mut covered: Vec<_> = course.lessons().map(|lesson| lesson.technique).collect();
        covered.sort();
        assert_eq!(covered, Technique::taught().collect::<Vec<_>>());
    }
}
