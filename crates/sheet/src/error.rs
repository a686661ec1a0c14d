use crate::length::{COLUMN_WIDTHS, MARGINS, PAGE_SIDES};
use crate::{HIGHEST_FIRST_NUMBER, LONGEST_TITLE, MOST_PUZZLES};
use icu_properties::CodePointSetData;
use icu_properties::props::GraphemeBase;
use ninefold_game::NotADay;
use ninefold_text::{SheetText, t};
use std::fmt;

/// Why a document could not be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetError {
    /// There are no puzzles, or too many.
    PuzzleCount,
    /// The title is too long.
    TitleLength(usize),
    /// The title has a character that the font lacks.
    MissingCharacter(char),
    /// The address for the QR codes is too long.
    LinkLength,
    /// A font file is damaged.
    Font,
    /// One of a book's texts is too long.
    TextLength(BookText, usize),
    /// One of a book's texts has a character that the font lacks.
    TextCharacter(BookText, char),
    /// There are too many blank grids.
    BlankCount,
    /// The first page's or puzzle's number is out of range.
    FirstNumber,
    /// A book would start on a left-hand page.
    EvenFirstPage,
    /// A length was typed without its unit.
    NoUnit,
    /// What was typed is no page size, or one out of range.
    PageSize,
    /// What was typed is no margin, or one out of range.
    Margin,
    /// The page leaves no room for its grids.
    NoRoom,
    /// What was typed is no column's width, or one out of range.
    ColumnWidth,
    /// The book's page of this number does not fit in type of 7 pt.
    SmallType(usize),
    /// One of a book's texts does not fit its place in type of 7 pt.
    TextRoom(BookText),
    /// Only a bound book has a cover.
    NoCover,
    /// What was typed is no date.
    Date(NotADay),
}

/// One of the texts of a [`crate::Book`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BookText {
    /// Up to 200 characters.
    Subtitle,
    /// Up to 200 characters.
    Author,
    /// Up to 2,000 characters.
    Copyright,
    /// Up to 6,000 characters.
    Introduction,
    /// Up to 1,000 characters.
    BackText,
}

impl BookText {
    pub(crate) const fn longest(self) -> usize {
        match self {
            Self::Subtitle | Self::Author => LONGEST_TITLE,
            Self::Copyright => 2000,
            Self::Introduction => 6000,
            Self::BackText => 1000,
        }
    }

    /// What the catalogue knows it by.
    const fn keyword(self) -> &'static str {
        match self {
            Self::Subtitle => "subtitle",
            Self::Author => "author",
            Self::Copyright => "copyright",
            Self::Introduction => "introduction",
            Self::BackText => "back",
        }
    }
}

/// A character as a message can show it, and its code.
fn named(character: char) -> (String, String) {
    let stands_alone = CodePointSetData::new::<GraphemeBase>().contains(character);
    let name = if stands_alone { format!("'{character}'") } else { t(SheetText::InvisibleCharacter) };
    (name, format!("{:04X}", u32::from(character)))
}

impl fmt::Display for SheetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PuzzleCount => SheetText::PuzzleCount { most: &MOST_PUZZLES }.fmt(f),
            Self::TitleLength(length) => SheetText::TitleLength { length, most: &LONGEST_TITLE }.fmt(f),
            Self::MissingCharacter(character) => {
                let (character, code) = &named(*character);
                SheetText::MissingCharacter { character, code }.fmt(f)
            }
            Self::LinkLength => SheetText::LinkLength.fmt(f),
            Self::Font => SheetText::Font.fmt(f),
            Self::TextLength(text, length) => {
                SheetText::TextLength { text: &text.keyword(), length, most: &text.longest() }.fmt(f)
            }
            Self::TextCharacter(text, character) => {
                let (character, code) = &named(*character);
                SheetText::TextCharacter { text: &text.keyword(), character, code }.fmt(f)
            }
            Self::BlankCount => SheetText::BlankCount { most: &MOST_PUZZLES }.fmt(f),
            Self::FirstNumber => SheetText::FirstNumber { most: &HIGHEST_FIRST_NUMBER }.fmt(f),
            Self::EvenFirstPage => SheetText::EvenFirstPage.fmt(f),
            Self::NoUnit => SheetText::NoUnit.fmt(f),
            Self::PageSize => SheetText::PageSize { least: PAGE_SIDES.start(), most: PAGE_SIDES.end() }.fmt(f),
            Self::Margin => SheetText::Margin { least: MARGINS.start(), most: MARGINS.end() }.fmt(f),
            Self::NoRoom => SheetText::NoRoom.fmt(f),
            Self::ColumnWidth => {
                SheetText::ColumnWidth { least: COLUMN_WIDTHS.start(), most: COLUMN_WIDTHS.end() }.fmt(f)
            }
            Self::SmallType(page) => SheetText::SmallType { page }.fmt(f),
            Self::TextRoom(text) => SheetText::TextRoom { text: &text.keyword() }.fmt(f),
            Self::NoCover => SheetText::NoCover.fmt(f),
            Self::Date(fault) => fault.fmt(f),
        }
    }
}

impl std::error::Error for SheetError {}
