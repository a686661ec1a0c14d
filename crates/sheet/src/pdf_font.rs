//! A font inside a PDF: the glyphs in use, their widths, and the characters they stand for.

use crate::font::{CAP_HEIGHT, Font, Fonts, Weight};
use crate::pdf_stream::write_deflated;
use crate::{Face, SheetError};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(crate) struct EmbeddedFont<'a> {
    pub source: &'a Font<'a>,
    face: Face,
    weight: Weight,
    /// A character's code is its place here, plus one. Codes are not glyph numbers, because
    /// letters of different alphabets may share a glyph and must still be copied as themselves.
    characters: Vec<char>,
}

impl<'a> EmbeddedFont<'a> {
    pub fn new(fonts: &'a Fonts<'a>, weight: Weight) -> Self {
        Self { source: fonts.get(weight), face: fonts.face, weight, characters: Vec::new() }
    }

    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let code = |character| {
            let index = self.characters.iter().position(|&known| known == character).unwrap_or_else(|| {
                self.characters.push(character);
                self.characters.len() - 1
            });
            (index as u16 + 1).to_be_bytes()
        };
        text.chars().flat_map(code).collect()
    }

    pub fn write(self, pdf: &mut Pdf, id: Ref, next: &mut Ref) -> Result<(), SheetError> {
        let [descendant, descriptor, file, glyph_map, to_unicode] = [(); 5].map(|()| next.bump());
        // Six capitals and a plus sign mark a font as a subset.
        let (tag, stem) = if self.weight == Weight::Bold { ("NINEFB", 120.0) } else { ("NINEFR", 80.0) };
        let name = format!("{tag}+{}", self.face.font_names()[self.weight as usize]);
        let name = Name(name.as_bytes());
        let mut remapper = GlyphRemapper::new();
        let mut glyphs = vec![0, 0];
        let mut unicode = UnicodeCmap::<u16>::new(Name(b"Custom"), IDENTITY);
        for (code, &character) in (1..).zip(&self.characters) {
            glyphs.extend(remapper.remap(self.source.glyph(character).unwrap_or(0)).to_be_bytes());
            unicode.pair(code, character);
        }
        let subset = subsetter::subset(self.source.data, 0, &remapper).map_err(|_| SheetError::Font)?;

        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);
        let mut font = pdf.cid_font(descendant);
        font.subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_stream(glyph_map);
        font.widths().consecutive(1, self.characters.iter().map(|&character| self.source.advance(character) * 1000.0));
        font.finish();
        let scaled = |units: i16| f32::from(units) * 1000.0 / f32::from(self.source.head.units_per_em);
        let bounds = self.source.head.global_bbox;
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(scaled(bounds.x_min), scaled(bounds.y_min), scaled(bounds.x_max), scaled(bounds.y_max)))
            .italic_angle(0.0)
            .ascent(scaled(self.source.hhea.ascender))
            .descent(scaled(self.source.hhea.descender))
            .cap_height(CAP_HEIGHT * 1000.0)
            .stem_v(stem)
            .font_file2(file);
        write_deflated(pdf, file, &subset, |stream| _ = stream.pair(Name(b"Length1"), subset.len() as i32));
        pdf.stream(glyph_map, &glyphs);
        pdf.cmap(to_unicode, &unicode.finish());
        Ok(())
    }
}
