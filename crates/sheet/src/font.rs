use crate::{Face, SheetError};
use std::num::NonZeroU16;
use ttf_parser::{GlyphId, OutlineBuilder, RawFace, Tag, cmap, glyf, head, hhea, hmtx, loca, maxp};

/// The height of Inter's capitals and digits, in ems. Noto Serif's is within 2% of it.
pub(crate) const CAP_HEIGHT: f32 = 0.7275;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Face {
    /// The names of its regular and its bold font. Each is a `.ttf` file in this crate's `fonts` folder.
    pub const fn font_names(self) -> [&'static str; 2] {
        match self {
            Self::Sans => ["Inter-Regular", "Inter-SemiBold"],
            Self::Serif => ["NotoSerif-Regular", "NotoSerif-Bold"],
        }
    }

    pub(crate) const fn family(self) -> &'static str {
        match self {
            Self::Sans => "Inter, sans-serif",
            Self::Serif => "'Noto Serif', serif",
        }
    }
}

/// A document's typeface, in its two weights.
pub struct Fonts<'a> {
    pub(crate) face: Face,
    weights: [Font<'a>; 2],
}

impl<'a> Fonts<'a> {
    /// Reads the files of a face, for a program that fetches them when needed.
    pub fn new(face: Face, regular: &'a [u8], bold: &'a [u8]) -> Result<Self, SheetError> {
        let parse = |data| Font::parse(data).ok_or(SheetError::Font);
        Ok(Self { face, weights: [parse(regular)?, parse(bold)?] })
    }

    /// The usual fonts, built into the program.
    pub fn bundled() -> Result<Self, SheetError> {
        Self::new(
            Face::Sans,
            include_bytes!("../fonts/Inter-Regular.ttf"),
            include_bytes!("../fonts/Inter-SemiBold.ttf"),
        )
    }

    /// The serif fonts, built into the program.
    pub fn bundled_serif() -> Result<Self, SheetError> {
        let regular = include_bytes!("../fonts/NotoSerif-Regular.ttf");
        Self::new(Face::Serif, regular, include_bytes!("../fonts/NotoSerif-Bold.ttf"))
    }

    pub(crate) fn get(&self, weight: Weight) -> &Font<'a> {
        &self.weights[weight as usize]
    }

    /// A setter's text cannot be mended by whoever prints it, so a character that the fonts lack becomes a `?`.
    pub(crate) fn printable(&self, text: &str) -> String {
        text.replace(|character: char| self.first_missing(character.encode_utf8(&mut [0; 4])).is_some(), "?")
    }

    /// The first character, other than a line break, that one of the fonts lacks.
    pub(crate) fn first_missing(&self, text: &str) -> Option<char> {
        text.chars()
            .find(|&character| character != '\n' && self.weights.iter().any(|font| font.glyph(character).is_none()))
    }
}

/// Only the tables in use are parsed: a whole `Face` would link a parser for every table there is.
pub(crate) struct Font<'a> {
    pub data: &'a [u8],
    pub head: head::Table,
    pub hhea: hhea::Table,
    characters: cmap::Subtable<'a>,
    advances: hmtx::Table<'a>,
    outlines: glyf::Table<'a>,
}

impl<'a> Font<'a> {
    fn parse(data: &'a [u8]) -> Option<Self> {
        let face = RawFace::parse(data, 0).ok()?;
        let table = |tag| face.table(Tag::from_bytes(tag));
        let hhea = hhea::Table::parse(table(b"hhea")?)?;
        let glyphs: NonZeroU16 = maxp::Table::parse(table(b"maxp")?)?.number_of_glyphs;
        let head = head::Table::parse(table(b"head")?)?;
        let places = loca::Table::parse(glyphs, head.index_to_location_format, table(b"loca")?)?;
        Some(Self {
            data,
            head,
            outlines: glyf::Table::parse(places, table(b"glyf")?)?,
            hhea,
            characters: cmap::Table::parse(table(b"cmap")?)?.subtables.into_iter().find(cmap::Subtable::is_unicode)?,
            advances: hmtx::Table::parse(hhea.number_of_metrics, glyphs, table(b"hmtx")?)?,
        })
    }

    pub fn glyph(&self, character: char) -> Option<u16> {
        self.characters.glyph_index(character.into()).map(|glyph| glyph.0)
    }

    /// Traces a character in the font's own units, with y upwards.
    pub fn trace(&self, character: char, pen: &mut dyn OutlineBuilder) {
        if let Some(glyph) = self.glyph(character) {
            self.outlines.outline(GlyphId(glyph), pen);
        }
    }

    /// In ems.
    pub fn advance(&self, character: char) -> f32 {
        let units = self.glyph(character).and_then(|glyph| self.advances.advance(GlyphId(glyph)));
        f32::from(units.unwrap_or(0)) / f32::from(self.head.units_per_em)
    }

    /// In ems.
    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }
}
