//! Reading a grid from a picture's file. It waits on the browser, so unlike a job it is no pure function.

use crate::serve::{listen, reply};
use crate::{Program, Request, codec};
use imagesize::ImageType;
use ninefold_engine::Layout;
use ninefold_photo::{Corners, Picture, PictureError, Seen};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::Blob;

/// A file says its picture's size within this many bytes, even after a phone's depth map.
const HEAD: i32 = 4 << 20;
const STRAIGHTENED_SIDE: u32 = 9 * 64;

/// Reads the file that comes with it, within the corners if a person has given some.
#[derive(Serialize, Deserialize)]
pub struct ReadPicture(pub Option<Corners>);

#[derive(Serialize, Deserialize)]
pub struct PictureRead {
    pub layout: Layout,
    pub has_unknown_marks: bool,
    /// In reading order.
    pub cells: Vec<Seen>,
    pub corners: Corners,
    /// The grid alone and upright, as a `data:` address.
    pub straightened: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureFault {
    Refused(PictureError),
    /// The browser has no decoder for it.
    Format,
    /// The browser would not give its pixels, perhaps for lack of memory.
    Browser,
}

impl From<PictureError> for PictureFault {
    fn from(error: PictureError) -> Self {
        Self::Refused(error)
    }
}

impl From<JsValue> for PictureFault {
    fn from(_: JsValue) -> Self {
        Self::Browser
    }
}

impl Request for ReadPicture {
    type Answer = Result<PictureRead, PictureFault>;
}

impl Program for ReadPicture {
    const NAME: &str = "ninefold-picture-worker";
}

/// Answers come as they are ready, so the page sends one request at a time.
pub fn serve_pictures() {
    listen(|request, file| {
        let ReadPicture(corners) = postcard::from_bytes(request).unwrap_throw();
        wasm_bindgen_futures::spawn_local(async move {
            reply(postcard::to_allocvec(&read(file.unchecked_ref(), corners).await));
        });
    });
}

async fn read(file: &Blob, corners: Option<Corners>) -> Result<PictureRead, PictureFault> {
    let picture = open(file).await?;
    let reading = corners.map_or_else(|| picture.read(), |corners| picture.read_within(corners))?;
    let straightened = picture.straighten(&reading, STRAIGHTENED_SIDE as usize);
    Ok(PictureRead {
        layout: reading.layout().clone(),
        has_unknown_marks: reading.has_unknown_marks(),
        cells: reading.cells().map(|(_, seen)| seen).collect(),
        corners: reading.corners(),
        straightened: codec::encode(STRAIGHTENED_SIDE, &straightened).await?,
    })
}

async fn open(file: &Blob) -> Result<Picture, PictureFault> {
    let head = codec::head(file, HEAD)?;
    if let Ok(size) = imagesize::blob_size(&head) {
        Picture::check_size(size.width as u64, size.height as u64)?;
    }
    let Ok(bitmap) = codec::decode(file).await else {
        let is_known_everywhere = match imagesize::image_type(&head) {
            Ok(kind) => matches!(kind, ImageType::Jpeg | ImageType::Png | ImageType::Gif | ImageType::Webp),
            Err(_) => matches!(file.type_().as_str(), "image/jpeg" | "image/png"),
        };
        return Err(if is_known_everywhere { PictureError::Damaged.into() } else { PictureFault::Format });
    };
    Picture::check_size(bitmap.width().into(), bitmap.height().into())?;
    let pixels = codec::pixels(&bitmap, Picture::USEFUL_PIXELS);
    bitmap.close();
    let pixels = pixels?;
    Ok(Picture::from_rgba(pixels.width() as usize, &pixels.data())?)
}
