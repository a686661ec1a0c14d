//! What only a release needs. A local visit does without it, and so without compiling its libraries.

mod licences;
mod split;

use crate::Assets;
use anyhow::Result;
use cargo_metadata::MetadataCommand;

pub fn finish(assets: &mut Assets) -> Result<()> {
    let options = ["--locked", "--filter-platform", "wasm32-unknown-unknown"].map(String::from);
    let metadata = MetadataCommand::new().other_options(options).exec()?;
    assets.parts = split::split(&mut assets.files, &metadata)?;
    assets.notices += &licences::of_linked_crates(&metadata)?;
    Ok(())
}
