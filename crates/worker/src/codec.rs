//! Pictures from and to files, by the browser's own codecs.

use crate::serve::scope;
use js_sys::{Object, Reflect, Uint8Array};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, FileReaderSync, ImageBitmap, ImageData, ImageEncodeOptions, OffscreenCanvas,
    OffscreenCanvasRenderingContext2d,
};

/// A canvas that shrinks a picture further than this skips pixels, and loses thin lines.
const LEAST_SCALE: f64 = 0.4;

/// The first bytes of a file.
pub fn head(file: &Blob, length: i32) -> Result<Vec<u8>, JsValue> {
    let buffer = FileReaderSync::new()?.read_as_array_buffer(&file.slice_with_i32_and_i32(0, length)?)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// The picture, turned as its file says.
pub async fn decode(file: &Blob) -> Result<ImageBitmap, JsValue> {
    Ok(JsFuture::from(scope().create_image_bitmap_with_blob(file)?).await?.unchecked_into())
}

/// Its pixels, shrunk towards a number of them.
pub fn pixels(bitmap: &ImageBitmap, wanted: usize) -> Result<ImageData, JsValue> {
    let (width, height) = (f64::from(bitmap.width()), f64::from(bitmap.height()));
    let scale = (wanted as f64 / (width * height)).sqrt().clamp(LEAST_SCALE, 1.0);
    let (width, height) = ((width * scale).ceil(), (height * scale).ceil());
    let context = canvas(width as u32, height as u32)?;
    context.draw_image_with_image_bitmap_and_dw_and_dh(bitmap, 0.0, 0.0, width, height)?;
    context.get_image_data(0.0, 0.0, width, height)
}

/// A square of pixels as a JPEG in a `data:` address.
pub async fn encode(side: u32, rgba: &[u8]) -> Result<String, JsValue> {
    let context = canvas(side, side)?;
    context.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(rgba), side)?, 0.0, 0.0)?;
    let options = ImageEncodeOptions::new();
    options.set_type("image/jpeg");
    options.set_quality(0.7);
    let file: Blob = JsFuture::from(context.canvas().convert_to_blob_with_options(&options)?).await?.unchecked_into();
    FileReaderSync::new()?.read_as_data_url(&file)
}

fn canvas(width: u32, height: u32) -> Result<OffscreenCanvasRenderingContext2d, JsValue> {
    // This keeps the pixels off the graphics card, from which they come back slowly.
    let options = Object::new();
    Reflect::set(&options, &"willReadFrequently".into(), &JsValue::TRUE)?;
    let context = OffscreenCanvas::new(width, height)?.get_context_with_context_options("2d", &options)?;
    Ok(context.ok_or(JsValue::NULL)?.unchecked_into())
}
