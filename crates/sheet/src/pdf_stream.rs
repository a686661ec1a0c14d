use pdf_writer::{Filter, Pdf, Ref, Stream};

const COMPRESSION_LEVEL: u8 = 6;

/// Writes a compressed stream. `describe` adds to its dictionary.
pub(crate) fn write_deflated(pdf: &mut Pdf, id: Ref, data: &[u8], describe: impl FnOnce(&mut Stream)) {
    let deflated = miniz_oxide::deflate::compress_to_vec_zlib(data, COMPRESSION_LEVEL);
    describe(pdf.stream(id, &deflated).filter(Filter::FlateDecode));
}
