//! The fonts of pages and pictures, fetched when they are first needed.

use super::failure::Failure;
use crate::platform::{clock, site};
use futures_util::future::join;
use ninefold_sheet::Face;
use ninefold_text::{PrintText, t};
use ninefold_worker::FontFiles;
use std::{sync::OnceLock, time::Duration};

const LIMIT: Duration = Duration::from_secs(20);

pub async fn files(face: Face) -> Result<&'static FontFiles, Failure> {
    static FILES: [OnceLock<FontFiles>; 2] = [const { OnceLock::new() }; 2];
    let own = &FILES[face as usize];
    if let Some(files) = own.get() {
        return Ok(files);
    }
    let [regular, bold] = face.font_names().map(|name| format!("{name}.ttf"));
    match clock::within(LIMIT, join(site::fetch_asset(&regular), site::fetch_asset(&bold))).await {
        Some((Some(regular), Some(bold))) => Ok(own.get_or_init(|| FontFiles { face, regular, bold })),
        _ => Err(t(PrintText::FontFailed).into()),
    }
}
