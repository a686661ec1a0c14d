//! The half of the Print form that changes the pages and never the puzzles.

use crate::print_form::number;
use ninefold_engine::{Language, Puzzle, Symbols};
use ninefold_sheet::{
    Answers, AnswersPerPage, Book, BookText, Column, Face, Options, Paper, Part, PerPage, SheetError,
};
use ninefold_sheet::{HIGHEST_FIRST_NUMBER, MOST_PUZZLES};
use std::ops::RangeInclusive;

/// It keeps every choice, also one that another has put out of use, and every number as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageForm {
    pub title: String,
    /// For sheets and booklets. `None` is the custom size.
    pub paper: Option<Paper>,
    /// The paper of a bound book. `None` is the custom size.
    pub book_paper: Option<Paper>,
    pub custom_size: String,
    pub margin: String,
    pub per_page: PerPage,
    /// The puzzles a page in large print, and of large grids.
    pub large_per_page: PerPage,
    pub large_print: bool,
    /// Whether a preset turned large print on, so that another may turn it off.
    pub is_large_by_preset: bool,
    pub has_solutions: bool,
    /// Where they go, if there are any.
    pub answers: Answers,
    pub answers_per_page: AnswersPerPage,
    pub part: Part,
    pub first_page: String,
    pub first_puzzle: String,
    /// Whether dates take the place of the puzzles' numbers.
    pub is_dated: bool,
    pub first_day: String,
    pub blank_grids: String,
    pub binding_margin: bool,
    pub name_lines: bool,
    pub puzzle_numbers: bool,
    pub levels: bool,
    pub page_numbers: bool,
    pub qr_codes: bool,
    /// Whether the footer has the code that makes the batch again.
    pub has_code: bool,
    /// What stands for the digits of small grids.
    pub symbols: Symbols,
    /// Whether large grids have letters for 10 and more.
    pub has_letters: bool,
    /// Whether the batch has any. It is set when the batch is made.
    pub has_large_grids: bool,
    pub rules: bool,
    pub is_book: bool,
    pub book: Book,
    /// A book's.
    pub face: Face,
    pub booklet: bool,
    /// Whether each puzzle is a newsletter's column. No book or booklet is then made.
    pub is_column: bool,
    pub column_width: String,
    /// The puzzle whose answer the first column has.
    pub last_issue: Option<Puzzle>,
    /// The id of the last preset, which names files that have no title of the user's.
    pub preset: String,
    /// `None` is the app's.
    pub language: Option<Language>,
}

impl Default for PageForm {
    fn default() -> Self {
        Self {
            title: String::new(),
            paper: Some(Paper::A4),
            book_paper: Some(Paper::Trade),
            custom_size: String::new(),
            margin: String::new(),
            per_page: PerPage::Four,
            large_per_page: PerPage::One,
            large_print: false,
            is_large_by_preset: false,
            has_solutions: true,
            answers: Answers::Under,
            answers_per_page: AnswersPerPage::Automatic,
            part: Part::All,
            first_page: String::new(),
            first_puzzle: String::new(),
            is_dated: false,
            first_day: String::new(),
            blank_grids: String::new(),
            binding_margin: false,
            name_lines: false,
            puzzle_numbers: true,
            levels: true,
            page_numbers: true,
            qr_codes: false,
            has_code: true,
            symbols: Symbols::Digits,
            has_letters: false,
            has_large_grids: false,
            rules: false,
            is_book: false,
            book: Book::default(),
            face: Face::Sans,
            booklet: false,
            is_column: false,
            column_width: String::new(),
            last_issue: None,
            preset: String::new(),
            language: None,
        }
    }
}

/// A field that takes typing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageField {
    Title,
    CustomSize,
    Margin,
    FirstPage,
    FirstPuzzle,
    FirstDay,
    BlankGrids,
    ColumnWidth,
    InBook(BookText),
}

/// Why there are no pages, and the field that is to blame if one is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageFault {
    pub field: Option<PageField>,
    pub error: SheetError,
}

impl From<SheetError> for PageFault {
    fn from(error: SheetError) -> Self {
        let field = match error {
            SheetError::TitleLength(_) | SheetError::MissingCharacter(_) => Some(PageField::Title),
            SheetError::TextLength(text, _) | SheetError::TextCharacter(text, _) | SheetError::TextRoom(text) => {
                Some(PageField::InBook(text))
            }
            SheetError::EvenFirstPage => Some(PageField::FirstPage),
            _ => None,
        };
        Self { field, error }
    }
}

impl PageField {
    fn blame<T>(self, outcome: Result<T, SheetError>) -> Result<T, PageFault> {
        outcome.map_err(|error| PageFault { field: Some(self), error })
    }
}

/// A number in the range, whose start is what an empty field means.
fn whole(text: &str, range: RangeInclusive<usize>, error: SheetError) -> Result<usize, SheetError> {
    let typed =
        if text.trim().is_empty() { Some(*range.start()) } else { number(text).and_then(|n| n.try_into().ok()) };
    typed.filter(|number| range.contains(number)).ok_or(error)
}

impl PageForm {
    pub fn is_bound_book(&self) -> bool {
        self.makes_book() && !self.booklet
    }

    pub fn makes_book(&self) -> bool {
        self.is_book && !self.is_column
    }

    pub fn face_in_use(&self) -> Face {
        if self.makes_book() { self.face } else { Face::Sans }
    }

    pub fn paper_in_use(&mut self) -> &mut Option<Paper> {
        if self.is_bound_book() { &mut self.book_paper } else { &mut self.paper }
    }

    pub fn per_page_in_use(&mut self) -> &mut PerPage {
        if self.large_print || self.has_large_grids { &mut self.large_per_page } else { &mut self.per_page }
    }

    pub fn symbols_in_use(&self) -> Symbols {
        if self.has_letters && self.has_large_grids { Symbols::Letters } else { self.symbols }
    }

    pub fn has_key(&self) -> bool {
        self.has_solutions && self.answers == Answers::End && !self.is_column
    }

    /// Whether any solution is on the pages that are to be printed.
    pub fn shows_solutions(&self) -> bool {
        self.has_solutions && !(self.has_key() && self.part == Part::Puzzles)
    }

    /// The choices that apply. QR codes lead to `address`.
    pub fn options(&self, address: &str, app_language: Language) -> Result<Options, PageFault> {
        let (mut form, mut options) = (self.clone(), Options::default());
        match *form.paper_in_use() {
            _ if self.is_column => options.column = Some(self.column()?),
            Some(paper) => options.paper = paper,
            None => options.custom_size = Some(PageField::CustomSize.blame(form.custom_size.parse())?),
        }
        if !form.margin.trim().is_empty() && !self.is_column {
            options.margin = Some(PageField::Margin.blame(form.margin.parse())?);
        }
        let first = |text| whole(text, 1..=HIGHEST_FIRST_NUMBER, SheetError::FirstNumber);
        options.first_page = PageField::FirstPage.blame(first(&self.first_page))?;
        options.first_puzzle = PageField::FirstPuzzle.blame(first(&self.first_puzzle))?;
        if self.is_dated {
            options.first_day = Some(PageField::FirstDay.blame(self.first_day.parse().map_err(SheetError::Date))?);
        }
        options.blank_grids =
            PageField::BlankGrids.blame(whole(&form.blank_grids, 0..=MOST_PUZZLES, SheetError::BlankCount))?;
        options.per_page = *form.per_page_in_use();
        options.answers = if form.has_solutions { form.answers } else { Answers::None };
        options.answers_per_page = form.answers_per_page;
        options.part = form.part;
        options.title = form.title;
        options.large_print = form.large_print;
        options.binding_margin = form.binding_margin;
        options.name_lines = form.name_lines;
        options.puzzle_numbers = form.puzzle_numbers;
        options.levels = form.levels;
        options.page_numbers = form.page_numbers;
        options.qr_address = form.qr_codes.then(|| address.to_owned());
        options.symbols = self.symbols_in_use();
        options.rules = form.rules;
        options.book = self.makes_book().then_some(form.book);
        options.booklet = form.booklet;
        options.language = form.language.unwrap_or(app_language);
        Ok(options)
    }

    fn column(&self) -> Result<Column, PageFault> {
        let mut column = Column::default();
        if !self.column_width.trim().is_empty() {
            column.width = PageField::ColumnWidth.blame(self.column_width.parse())?;
        }
        column.last = self.last_issue.clone().filter(|_| self.has_solutions);
        Ok(column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_form_asks_for_the_library_s_default() {
        assert_eq!(PageForm::default().options("", Language::ENGLISH), Ok(Options::default()));
    }

    #[test]
    fn a_wrong_field_is_named_only_while_it_is_in_use() {
        let blamed = |form: &PageForm| form.options("", Language::ENGLISH).err().and_then(|fault| fault.field);
        let mut form = PageForm { book_paper: None, custom_size: "7 x 10".into(), ..PageForm::default() };
        assert_eq!(blamed(&form), None);
        form.is_book = true;
        assert_eq!(blamed(&form), Some(PageField::CustomSize));
        (form.booklet, form.first_puzzle) = (true, "0".into());
        assert_eq!(blamed(&form), Some(PageField::FirstPuzzle));
    }
}
