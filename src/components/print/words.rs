//! The catalogue's names for the choices of the form.

use ninefold_engine::{Language, Symmetry, text::Format};
use ninefold_sheet::{Answers, AnswersPerPage, Design, Face, Palette, Paper, Part, Stock};
use ninefold_store::{Kind, Origin};
use ninefold_text::{PrintText, t};

pub fn kind(kind: Kind) -> String {
    t(match kind {
        Kind::Level => PrintText::KindLevel,
        Kind::Clues => PrintText::KindClues,
        Kind::Ramp => PrintText::KindRamp,
        Kind::Mix => PrintText::KindMix,
        Kind::Daily => PrintText::KindDaily,
        Kind::Own => PrintText::KindOwn,
        Kind::Blank => PrintText::KindBlank,
    })
}

pub fn symmetry(symmetry: Symmetry) -> String {
    t(match symmetry {
        Symmetry::HalfTurn => PrintText::SymmetryHalfTurn,
        Symmetry::QuarterTurn => PrintText::SymmetryQuarterTurn,
        Symmetry::Mirror => PrintText::SymmetryMirror,
        Symmetry::Diagonal => PrintText::SymmetryDiagonal,
        Symmetry::None => PrintText::SymmetryNone,
    })
}

pub fn format(format: Format) -> String {
    t(match format {
        Format::Grid => PrintText::FormatGrid,
        Format::Boxed => PrintText::FormatBoxed,
        Format::Csv => PrintText::FormatCsv,
        Format::Json => PrintText::FormatJson,
        Format::Fpuzzles => PrintText::FormatFpuzzles,
        Format::Line => PrintText::FormatLine,
    })
}

/// `None` is the custom size.
pub fn paper(paper: Option<Paper>) -> String {
    t(match paper {
        None => PrintText::PaperCustom,
        Some(Paper::Letter) => PrintText::PaperLetter,
        Some(Paper::Legal) => PrintText::PaperLegal,
        Some(Paper::A5) => PrintText::PaperA5,
        Some(Paper::FiveByEight) => PrintText::PaperFiveByEight,
        Some(Paper::Digest) => PrintText::PaperDigest,
        Some(Paper::Trade) => PrintText::PaperTrade,
        Some(Paper::EightByTen) => PrintText::PaperEightByTen,
        Some(Paper::A4) => PrintText::PaperA4,
    })
}

pub fn language(language: Option<Language>) -> String {
    language.map_or_else(|| t(PrintText::LanguageOfApp), |language| language.to_string())
}

pub fn answers_per_page(count: AnswersPerPage) -> String {
    if count == AnswersPerPage::Automatic { t(PrintText::Automatic) } else { count.word().to_owned() }
}

pub fn seed(origin: Origin) -> Option<String> {
    let seed = &origin.seed?;
    Some(t(if origin.is_edited { PrintText::SeedOfEditedBatch { seed } } else { PrintText::SeedOfBatch { seed } }))
}

pub fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts
        .into_iter()
        .flatten()
        .reduce(|start, last| t(PrintText::ListDot { start: &start, last: &last }))
        .unwrap_or_default()
}

pub fn answers(answers: Answers) -> String {
    t(if answers == Answers::End { PrintText::AnswersEnd } else { PrintText::AnswersUnder })
}

pub fn part(part: Part) -> String {
    t(match part {
        Part::Puzzles => PrintText::PartPuzzles,
        Part::Key => PrintText::PartKey,
        Part::All => PrintText::PartAll,
    })
}

pub fn face(face: Face) -> String {
    t(PrintText::FaceName { face: &face.word() })
}

pub fn design(design: Design) -> String {
    t(PrintText::DesignName { design: &design.word() })
}

pub fn palette(palette: Palette) -> String {
    t(PrintText::PaletteName { palette: &palette.word() })
}

pub fn stock(stock: Stock) -> String {
    t(PrintText::StockName { stock: &stock.word() })
}
