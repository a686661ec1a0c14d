//! A JPEG or PNG file as input.

use crate::console::Console;
use anyhow::ensure;
use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult};
use imagesize::ImageType;
use ninefold_engine::Digit;
use ninefold_engine::text::{Format, Writer};
use ninefold_photo::{Picture, PictureError, SeenSum};
use std::io::Cursor;

pub fn starts_like_one(start: &[u8]) -> bool {
    imagesize::image_type(start).is_ok()
}

/// The picture's rules and every full-size digit, as text.
pub fn read(file: &[u8], console: &mut Console) -> anyhow::Result<String> {
    let is_known = matches!(imagesize::image_type(file), Ok(ImageType::Jpeg | ImageType::Png));
    ensure!(is_known, "This picture is neither a JPEG nor a PNG. Save it as one of those.");
    let size = imagesize::blob_size(file).map_err(|_| PictureError::Damaged)?;
    Picture::check_size(size.width as u64, size.height as u64)?;
    let image = decode(file).map_err(|_| PictureError::Damaged)?.into_rgba8();
    let reading = Picture::from_rgba(image.width() as usize, &image)?.read()?;
    let name = |digit: Option<Digit>| digit.map_or("blank".to_owned(), |digit| digit.to_string());
    for (cell, seen) in reading.cells().filter(|(_, seen)| seen.is_repaired()) {
        let (cell, looks, taken) = (cell.spelled_out(), name(seen.likeliest), name(seen.digit));
        console.remark(&format!("Repaired {cell} from {looks} to {taken}, for one solution. Check it in the picture."));
    }
    for (cell, seen) in reading.cells().filter(|(_, seen)| seen.is_doubtful() && !seen.is_repaired()) {
        let (cell, taken) = (cell.spelled_out(), name(seen.digit));
        console.remark(&format!("Unsure of {cell}, which was read as {taken}. Check it in the picture."));
    }
    for (cell, sum) in
        reading.cells().filter_map(|(cell, seen)| Some((cell.spelled_out(), seen.sum.filter(SeenSum::is_doubtful)?)))
    {
        let SeenSum { total, likeliest, .. } = sum;
        console.remark(&match sum.is_repaired() {
            true => format!(
                "Repaired the sum at {cell} from {likeliest} to {total}, for one solution. Check it in the picture."
            ),
            false => format!("Unsure of the cage at {cell}, whose sum was read as {total}. Check it in the picture."),
        });
    }
    let (layout, digits) = (reading.layout(), reading.digits());
    ensure!(
        !reading.has_unknown_marks(),
        "This picture has lines, dots or other marks that were not read, and that may be rules. Trace them in the app's Solve. Its digits are {}",
        layout.size().line(&digits)
    );
    let mut writer = Writer::new(Format::Json);
    Ok(writer.entry_in(layout, &digits, None, None)? + writer.finish())
}

fn decode(file: &[u8]) -> ImageResult<DynamicImage> {
    let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}
