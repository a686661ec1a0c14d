//! Putting a picture's reading on the board, and comparing the two, one doubtful cell after another.

use super::contents::{Contents, Paper, Review};
use super::{photo::Photo, tools::Tools};
use crate::platform::files::Blob;
use crate::state::notices::Notices;
use ninefold_engine::{Cell, Rule, Worksheet};
use ninefold_photo::SeenSum;
use ninefold_worker::PictureRead;

pub struct Reviewing {
    contents: &'static Contents,
    photo: &'static Photo,
    tools: &'static Tools,
    notices: Notices,
}

impl Reviewing {
    pub(super) fn new(
        notices: Notices,
        contents: &'static Contents,
        photo: &'static Photo,
        tools: &'static Tools,
    ) -> Self {
        let reviewing = Self { contents, photo, tools, notices };
        reviewing.go_to_doubt();
        reviewing
    }

    pub fn read_picture(&'static self, file: Blob) {
        self.photo.read(file, None, |read, show_picture| self.take_reading(read, show_picture));
    }

    pub fn read_within_corners(&'static self) {
        if let Some((file, corners)) = self.photo.placed_corners() {
            self.photo.read(file, Some(corners), |read, show_picture| self.take_reading(read, show_picture));
        }
    }

    fn take_reading(&self, read: &PictureRead, show_picture: &dyn Fn()) {
        // An offer to undo would cover the review's first words. The Undo key brings the last grid back.
        self.notices.withdraw_undo();
        self.tools.put_away();
        let (mut sheet, mut review) =
            (Worksheet::default(), Review { has_unknown_marks: read.has_unknown_marks, ..Review::default() });
        sheet.set_layout(read.layout.clone());
        for (cell, seen) in read.layout.cells().iter().zip(&read.cells) {
            review.cages.extend(seen.sum.filter(SeenSum::is_doubtful).map(|sum| (cell, sum.likeliest)));
            match seen.digit {
                None => sheet.note(cell, seen.marks),
                digit if seen.is_entry => sheet.enter(cell, digit),
                digit => sheet.give(cell, digit),
            }
            review.doubts.extend(seen.is_doubtful().then_some(cell));
            review.repairs.extend(seen.is_repaired().then_some((cell, seen.likeliest)));
        }
        self.contents.change(|| {
            self.contents.edit_paper(|paper| *paper = Paper { sheet, review: Some(review), ..Paper::default() });
            show_picture();
        });
        self.contents.move_to(Cell::FIRST);
        self.go_to_doubt();
        if read.has_unknown_marks {
            self.tools.choose(Rule::THERMOMETER);
        }
    }

    /// Counts the pictures that were read.
    pub(super) fn arrivals(&self) -> u32 {
        self.photo.arrivals()
    }

    /// Takes the cell under the cursor as right and, if it was doubtful, goes to the next that is.
    pub fn confirm(&self) {
        let cell = self.contents.cursor();
        if let Some(mut review) = self.contents.review().filter(|review| review.doubtful().contains(cell)) {
            if review.sum_as_seen(cell).is_some() {
                review.cages.retain(|&(other, _)| other != cell);
            }
            review.doubts.retain(|&other| other != cell);
            review.repairs.retain(|&(other, _)| other != cell);
            self.contents.edit_paper(|paper| paper.review = Some(review));
            self.go_to_doubt();
        }
    }

    pub fn go_to_doubt(&self) {
        let review = self.contents.review().unwrap_or_default();
        if let Some(cell) = review.repaired().first().or(review.doubtful().first()) {
            self.contents.move_to(cell);
        }
    }

    /// Makes the given under the cursor an entry, or the entry a given.
    pub fn change_owner(&self) {
        let (cell, sheet) = (self.contents.cursor(), self.contents.sheet());
        let (digit, was_given) = (sheet.digits().get(cell), sheet.givens().get(cell).is_some());
        self.contents.edit(|sheet| if was_given { sheet.enter(cell, digit) } else { sheet.give(cell, digit) });
    }
}
