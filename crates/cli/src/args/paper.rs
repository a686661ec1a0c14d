//! The arguments of the commands that write a PDF or a picture.

use super::{Arguments, Input, language_help};
use chrono::{Datelike, Utc};
use clap::builder::RangedU64ValueParser;
use clap::{Args, CommandFactory, error::ErrorKind};
use ninefold_engine::{Language, Size, Symbols};
use ninefold_game::Day;
use ninefold_sheet::{Answers, AnswersPerPage, Book, Margin, Options, PageSize, Paper, Part, PerPage, SheetError};
use ninefold_sheet::{Column, ColumnWidth, Design, HIGHEST_FIRST_NUMBER, MOST_PUZZLES, Palette, Stock};
use std::path::PathBuf;
use unicode_normalization::UnicodeNormalization;
use url::Url;

#[derive(Args)]
pub struct Print {
    #[command(flatten)]
    pub input: Input,
    /// The PDF to write [default: named after the title]
    #[arg(long, value_name = "FILE", required_unless_present = "title")]
    pub out: Option<PathBuf>,
    /// 1, 2, 4 or 6 [default: 4; 2 if a setter's rules are to stand beside a puzzle; 1 for 12×12 and 16×16]
    #[arg(long, value_name = "N")]
    pub per_page: Option<PerPage>,
    /// a4, letter, legal, a5, 5x8, 5.5x8.5, 6x9, 8x10, or a size with its unit, such as 170x240mm or 7x10in
    #[arg(long, default_value = "a4", value_parser = paper)]
    paper: (Paper, Option<PageSize>),
    /// The room on each side, such as 15mm or 0.5in [default: 0.625in, or 0.5in on narrow paper]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Margin>,
    /// none, under (each puzzle) or end (on key pages) [default: under, or end in a book]
    #[arg(long)]
    answers: Option<Answers>,
    /// With --answers end: 1, 2, 4, 6, 9 or 12
    #[arg(long, value_name = "N", default_value = "auto")]
    answers_per_page: AnswersPerPage,
    /// With --answers end: all, puzzles or key
    #[arg(long, default_value = "all")]
    part: Part,
    /// A heading for every page, or a book's title, in Latin, Greek or Cyrillic letters
    #[arg(long, default_value = "", hide_default_value = true)]
    title: String,
    #[arg(long, value_name = "TAG", default_value = "en", help = language_help("pages"))]
    language: Language,
    /// The first page's number
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count(1, HIGHEST_FIRST_NUMBER))]
    first_page: usize,
    /// The first puzzle's number
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count(1, HIGHEST_FIRST_NUMBER))]
    first_puzzle: usize,
    /// Name the puzzles by dates from this one, such as 2027-01-04, in place of numbers
    #[arg(long, value_name = "DATE")]
    first_day: Option<Day>,
    /// Larger digits and heavier lines, in the key too
    #[arg(long)]
    large_print: bool,
    /// Extra room at the inner edge of facing pages
    #[arg(long)]
    binding_margin: bool,
    /// Lines for a name and a date
    #[arg(long)]
    name_lines: bool,
    /// The rules, on each page of puzzles
    #[arg(long)]
    rules: bool,
    #[command(flatten)]
    pub symbols: SymbolChoice,
    /// Add QR codes that open each puzzle in the Ninefold app at this address
    #[arg(long, value_name = "ADDRESS", value_parser = web_address)]
    qr: Option<String>,
    /// Empty grids, after the puzzles or without any
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = count(0, MOST_PUZZLES))]
    blank_grids: usize,
    /// Their size: 4, 6, 8, 9, 12 or 16
    #[arg(long, value_name = "SIZE", default_value = "9", requires = "blank_grids")]
    blank_size: Size,
    /// Two pages on each side of the paper, to print on both sides (flip on the short edge) and fold
    #[arg(long)]
    booklet: bool,
    /// A newsletter's column of this width, such as 85mm, for each puzzle, with the answer to the one before
    #[arg(long, value_name = "WIDTH", conflicts_with_all = ["paper", "per_page", "margin", "answers", "book", "booklet", "blank_grids"])]
    column: Option<ColumnWidth>,
    #[command(flatten)]
    pub book: BookArguments,
}

#[derive(Args)]
#[command(next_help_heading = "Book")]
pub struct BookArguments {
    /// A title page, a copyright page, contents, the rules with examples, and a divider for each level
    #[arg(long)]
    book: bool,
    /// Under the title
    #[arg(long, value_name = "TEXT", requires = "book")]
    subtitle: Option<String>,
    /// On the title page
    #[arg(long, value_name = "NAME", requires = "book")]
    author: Option<String>,
    /// The copyright page; it may have several lines [default: this year's notice for the author]
    #[arg(long, value_name = "TEXT", requires = "book")]
    copyright: Option<String>,
    /// Pages of your own words, after the contents
    #[arg(long, value_name = "TEXT", requires = "book")]
    introduction: Option<String>,
    /// Set the book in a serif face
    #[arg(long, requires = "book")]
    pub serif: bool,
    /// Leave out the bookmarks and metadata, as a printer asks, and check the book against Amazon KDP's limits
    #[arg(long, requires = "book", conflicts_with = "booklet")]
    for_printer: bool,
    /// Also write the cover to this PDF; implies --for-printer
    #[arg(long, value_name = "FILE", requires = "book", conflicts_with = "booklet")]
    pub cover: Option<PathBuf>,
    /// grid, tilted or tiles
    #[arg(long, value_name = "DESIGN", default_value = "grid", requires = "cover")]
    cover_design: Design,
    /// blue, green, red, plum or black
    #[arg(long, alias = "cover-color", value_name = "COLOUR", default_value = "blue", requires = "cover")]
    cover_colour: Palette,
    /// What the back cover says [default: what the book holds]
    #[arg(long, value_name = "TEXT", requires = "cover")]
    back_text: Option<String>,
    /// white or cream: the paper of the pages, which sets the spine's width
    #[arg(long, default_value = "white", requires = "book")]
    stock: Stock,
}

impl BookArguments {
    pub fn is_for_printer(&self) -> bool {
        self.for_printer || self.cover.is_some()
    }

    fn book(&self) -> Option<Book> {
        let mut book = Book::default();
        [book.subtitle, book.author, book.copyright, book.introduction, book.cover.back_text] =
            [&self.subtitle, &self.author, &self.copyright, &self.introduction, &self.back_text]
                .map(|text| text.as_deref().unwrap_or_default().nfc().collect());
        book.year = self.copyright.is_none().then(|| Utc::now().year());
        (book.cover.design, book.cover.palette, book.cover.stock) = (self.cover_design, self.cover_colour, self.stock);
        self.book.then_some(book)
    }
}

fn column_of(width: ColumnWidth) -> Column {
    let mut column = Column::default();
    column.width = width;
    column
}

impl Print {
    /// Ends the program, as any wrong argument does, if they contradict each other.
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.answers = self.answers.unwrap_or(if self.book.book { Answers::End } else { Answers::Under });
        if options.answers != Answers::End && self.part != Part::All {
            refuse("--part needs --answers end");
        }
        if options.answers != Answers::End && self.answers_per_page != AnswersPerPage::Automatic {
            refuse("--answers-per-page needs --answers end");
        }
        if self.book.book && self.first_page.is_multiple_of(2) {
            refuse(&SheetError::EvenFirstPage.to_string());
        }
        (options.paper, options.custom_size) = self.paper;
        options.margin = self.margin;
        options.per_page = self.per_page.unwrap_or(PerPage::Four);
        options.answers_per_page = self.answers_per_page;
        options.part = self.part;
        options.title = self.title.nfc().collect();
        options.first_page = self.first_page;
        options.first_puzzle = self.first_puzzle;
        options.large_print = self.large_print;
        options.binding_margin = self.binding_margin;
        options.name_lines = self.name_lines;
        options.rules = self.rules;
        options.symbols = self.symbols.chosen();
        options.qr_address.clone_from(&self.qr);
        options.blank_grids = self.blank_grids;
        options.blank_size = self.blank_size;
        options.booklet = self.booklet;
        options.language = self.language;
        options.first_day = self.first_day;
        options.column = self.column.map(column_of);
        options.book = self.book.book();
        options
    }
}

#[derive(Args)]
pub struct Draw {
    #[command(flatten)]
    pub input: Input,
    /// The picture to write, whose name ends in .png or .svg; several puzzles get their numbers added to it
    #[arg(long, value_name = "FILE", value_parser = picture_file)]
    pub out: (PathBuf, PictureFormat),
    /// Draw the solution, with the givens in bold
    #[arg(long)]
    pub solution: bool,
    /// Which puzzle to draw, if the input has several [default: all]
    #[arg(long, value_name = "N", value_parser = count(1, usize::MAX))]
    pub puzzle: Option<usize>,
    /// A newsletter's column of this width, such as 85mm: the puzzle with the answer to the one before
    #[arg(long, value_name = "WIDTH", conflicts_with = "solution")]
    column: Option<ColumnWidth>,
    /// The column's heading
    #[arg(long, default_value = "", hide_default_value = true, requires = "column")]
    title: String,
    #[arg(long, value_name = "TAG", default_value = "en", requires = "column", help = language_help("column"))]
    language: Language,
    #[command(flatten)]
    pub symbols: SymbolChoice,
}

impl Draw {
    pub fn column_options(&self) -> Option<Options> {
        let mut options = Options::default();
        options.column = Some(column_of(self.column?));
        (options.title, options.language) = (self.title.nfc().collect(), self.language);
        options.symbols = self.symbols.chosen();
        Some(options)
    }
}

#[derive(Clone, Copy)]
pub enum PictureFormat {
    Png,
    Svg,
}

#[derive(Args)]
pub struct SymbolChoice {
    /// Shapes in place of digits, in 4×4 and 6×6 puzzles other than Killers
    #[arg(long)]
    shapes: bool,
    /// A to G in place of 10 to 16, in 12×12 and 16×16 puzzles without sums
    #[arg(long, conflicts_with = "shapes")]
    letters: bool,
}

impl SymbolChoice {
    pub fn chosen(&self) -> Symbols {
        match (self.shapes, self.letters) {
            (true, _) => Symbols::Shapes,
            (_, true) => Symbols::Letters,
            _ => Symbols::Digits,
        }
    }
}

fn refuse(message: &str) -> ! {
    Arguments::command().error(ErrorKind::ArgumentConflict, message).exit()
}

fn count(least: u64, most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most as u64)
}

fn paper(text: &str) -> Result<(Paper, Option<PageSize>), String> {
    match (text.parse(), text.parse()) {
        (Ok(paper), _) => Ok((paper, None)),
        (_, Ok(size)) => Ok((Paper::default(), Some(size))),
        (Err(names), Err(error)) => Err(format!("{names}, or a size of your own. {error}")),
    }
}

fn web_address(text: &str) -> Result<String, &'static str> {
    let text = text.trim();
    let is_web = |url: &Url| matches!(url.scheme(), "http" | "https") && text.contains("://");
    match Url::parse(text).ok().filter(is_web) {
        Some(url) if url.fragment().is_some() => Err("leave out the # and what follows it"),
        Some(_) if !text.contains(char::is_whitespace) => Ok(text.to_owned()),
        _ => Err("give the app's whole address, starting with https:// or http://"),
    }
}

fn picture_file(name: &str) -> Result<(PathBuf, PictureFormat), &'static str> {
    let path = PathBuf::from(name);
    match path.extension().and_then(|extension| extension.to_str()).map(str::to_lowercase).as_deref() {
        Some("png") => Ok((path, PictureFormat::Png)),
        Some("svg") => Ok((path, PictureFormat::Svg)),
        _ => Err("the name must end in .png or .svg"),
    }
}
