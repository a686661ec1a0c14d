use crate::lettering::{self, one_line};
use crate::{Answers, AnswersPerPage, BookText, Fonts, Margin, PageSize, Paper, Part, PerPage, SheetError};
use crate::{ColumnWidth, Design, Palette, Stock, grid::Inking};
use crate::{HIGHEST_FIRST_NUMBER, LONGEST_TITLE, MOST_PUZZLES};
use ninefold_engine::{Language, Level, Puzzle, Size, Symbols};
use ninefold_game::Day;
use ninefold_text::{SheetText, t};
use serde::{Deserialize, Serialize};

/// Even in letters of three bytes, a name of so many characters fits any file system.
const LONGEST_FILE_STEM: usize = 70;

/// How a document looks. Start from the default and change fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The size of the page.
    pub paper: Paper,
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// Where the solutions go.
    pub answers: Answers,
    /// Which pages to make when the answers are on key pages.
    pub part: Part,
    /// Heads every page, unless it is empty. In a book it is on the title page and in the running head.
    pub title: String,
    /// Larger digits and labels, and heavier lines, in the key too.
    pub large_print: bool,
    /// Extra room at the inner edge of facing pages, which grows with their number. A bound book always has it.
    pub binding_margin: bool,
    /// Lines for a name and a date on each page of puzzles.
    pub name_lines: bool,
    /// A number over each puzzle. Key pages turn it on.
    pub puzzle_numbers: bool,
    /// The level over each puzzle.
    pub levels: bool,
    /// A number at the foot of each page.
    pub page_numbers: bool,
    /// The app's address. With it, each puzzle gets a QR code that opens it there.
    pub qr_address: Option<String>,
    /// A code for the foot of each page, from which the app makes the puzzles again. A book has none.
    pub code: Option<String>,
    /// What stands for the digits, in the puzzles that can use it.
    pub symbols: Symbols,
    /// The rules of its puzzles, on each page of them.
    pub rules: bool,
    /// Takes the place of `paper`.
    pub custom_size: Option<PageSize>,
    /// The room around the print. Without it, the paper's width decides.
    pub margin: Option<Margin>,
    /// How many answers share a key page.
    pub answers_per_page: AnswersPerPage,
    /// The first page's number, up to [`HIGHEST_FIRST_NUMBER`]. In a book it is odd.
    pub first_page: usize,
    /// The first puzzle's number, up to the same.
    pub first_puzzle: usize,
    /// Names the first puzzle by this date in place of its number, and each further one by the next.
    pub first_day: Option<Day>,
    /// So many empty grids follow the puzzles, up to [`MOST_PUZZLES`]. With any, there need be no puzzle.
    pub blank_grids: usize,
    /// The size of those grids.
    pub blank_size: Size,
    /// Makes the document a book.
    pub book: Option<Book>,
    /// Two pages on each side of the paper, in the order that folds into a booklet.
    pub booklet: bool,
    /// Makes each puzzle a newsletter's column in place of pages, with the answer to the one before.
    pub column: Option<Column>,
    /// The language of all but the texts that are given here.
    pub language: Language,
}

/// What a book says before its puzzles, beside its title. Any of it may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Book {
    /// Under the title.
    pub subtitle: String,
    /// At the foot of the title page.
    pub author: String,
    /// The back of the title page. Its line breaks are kept.
    pub copyright: String,
    /// With an author and no copyright page, this year's notice is written for them.
    pub year: Option<i32>,
    /// Pages of its own, after the contents. Its line breaks are kept.
    pub introduction: String,
    /// What [`crate::Document::pdf_cover`] draws.
    pub cover: Cover,
}

/// A book's cover. Its title, subtitle and author are the book's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cover {
    /// The front's layout.
    pub design: Design,
    /// The colours.
    pub palette: Palette,
    /// The paper of the pages.
    pub stock: Stock,
    /// If it is empty, the back says what the book holds.
    pub back_text: String,
}

/// A puzzle for a newsletter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Column {
    /// Its height follows from this.
    pub width: ColumnWidth,
    /// The puzzle of the issue before the first.
    pub last: Option<Puzzle>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            paper: Paper::default(),
            per_page: PerPage::default(),
            answers: Answers::default(),
            part: Part::default(),
            title: String::new(),
            large_print: false,
            binding_margin: false,
            name_lines: false,
            puzzle_numbers: true,
            levels: true,
            page_numbers: true,
            qr_address: None,
            code: None,
            symbols: Symbols::Digits,
            rules: false,
            custom_size: None,
            margin: None,
            answers_per_page: AnswersPerPage::default(),
            first_page: 1,
            first_puzzle: 1,
            first_day: None,
            blank_grids: 0,
            blank_size: Size::default(),
            book: None,
            booklet: false,
            column: None,
            language: Language::ENGLISH,
        }
    }
}

impl Options {
    /// The places of puzzles with these levels, in the order in which they are printed. Only a book changes
    /// it, and only to bring each level's puzzles together.
    pub fn order(&self, levels: &[Level]) -> Vec<usize> {
        let mut places: Vec<_> = (0..levels.len()).collect();
        if self.book.is_some() && !levels.iter().rev().is_sorted() {
            places.sort_by_key(|&place| levels[place]);
        }
        places
    }

    /// A file name without its extension, from the title, the folding and the part.
    ///
    /// ```
    /// let mut options = ninefold_sheet::Options::default();
    /// options.title = "Year 6: Müller/Smith".into();
    /// assert_eq!(options.file_stem(), "year-6-müller-smith");
    /// ```
    pub fn file_stem(&self) -> String {
        let slug = |text: &str| {
            let words = text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
            words.collect::<Vec<_>>().join("-").to_lowercase()
        };
        let title: String = slug(&one_line(&self.title)).chars().take(LONGEST_FILE_STEM).collect();
        let title = &if title.is_empty() { "ninefold".to_owned() } else { title };
        let word = |text: SheetText| self.language.speak(|| t(text));
        let title = &if self.booklet { word(SheetText::FileOfBooklet { title }) } else { title.clone() };
        slug(&match self.part_in_force() {
            Part::All => title.clone(),
            Part::Puzzles => word(SheetText::FileOfPuzzles { title }),
            Part::Key => word(SheetText::FileOfKey { title }),
        })
    }

    pub(crate) fn inking(&self) -> Inking {
        Inking { is_large: self.large_print, is_for_press: self.book.is_some() }
    }

    pub(crate) fn has_key(&self) -> bool {
        self.answers == Answers::End
    }

    pub(crate) fn part_in_force(&self) -> Part {
        if self.has_key() { self.part } else { Part::All }
    }

    /// Whether the puzzles and their solutions name each other's pages.
    pub(crate) fn has_references(&self) -> bool {
        self.book.is_some() && self.has_key()
    }

    /// The width and height of a side of the paper as it is printed, in points.
    pub(crate) fn sheet_size(&self) -> (f32, f32) {
        let (width, height) = self.custom_size.map_or(self.paper.size(), PageSize::points);
        if self.booklet { (width.max(height), width.min(height)) } else { (width, height) }
    }

    pub(crate) fn page_size(&self) -> (f32, f32) {
        let (width, height) = self.sheet_size();
        (if self.booklet { width / 2.0 } else { width }, height)
    }

    /// These options with their texts tidied, if all of it can be printed.
    pub(crate) fn checked(&self, fonts: &Fonts) -> Result<Self, SheetError> {
        let mut options = self.clone();
        if self.column.is_some() {
            (options.book, options.booklet, options.answers, options.blank_grids) = (None, false, Answers::None, 0);
        }
        options.title = one_line(&self.title);
        let (length, missing) = (options.title.chars().count(), fonts.first_missing(&options.title));
        if length > LONGEST_TITLE {
            return Err(SheetError::TitleLength(length));
        }
        if let Some(missing) = missing {
            return Err(SheetError::MissingCharacter(missing));
        }
        if let Some(book) = &mut options.book {
            book.subtitle = BookText::Subtitle.checked(one_line(&book.subtitle), fonts)?;
            book.author = BookText::Author.checked(one_line(&book.author), fonts)?;
            book.copyright = BookText::Copyright.checked(lettering::lines(&book.copyright), fonts)?;
            book.introduction = BookText::Introduction.checked(lettering::lines(&book.introduction), fonts)?;
            book.cover.back_text = BookText::BackText.checked(lettering::lines(&book.cover.back_text), fonts)?;
        }
        if self.blank_grids > MOST_PUZZLES {
            Err(SheetError::BlankCount)
        } else if ![self.first_page, self.first_puzzle].iter().all(|first| (1..=HIGHEST_FIRST_NUMBER).contains(first)) {
            Err(SheetError::FirstNumber)
        } else if options.book.is_some() && self.first_page.is_multiple_of(2) {
            Err(SheetError::EvenFirstPage)
        } else {
            Ok(options)
        }
    }
}

impl Book {
    /// What the copyright page says if `copyright` is empty, in the language that is spoken.
    pub fn usual_copyright(&self) -> Option<String> {
        let (year, author) = (&self.year?.to_string(), &one_line(&self.author));
        (!author.is_empty()).then(|| t(SheetText::Copyright { year, author }))
    }
}

impl BookText {
    fn checked(self, text: String, fonts: &Fonts) -> Result<String, SheetError> {
        let length = text.chars().count();
        match fonts.first_missing(&text) {
            _ if length > self.longest() => Err(SheetError::TextLength(self, length)),
            Some(missing) => Err(SheetError::TextCharacter(self, missing)),
            None => Ok(text),
        }
    }
}
