//! What only a release needs. A local visit does without it, and so without compiling its libraries.

mod articles;
mod licences;
mod split;

use crate::{Assets, notices};
use anyhow::Result;
use cargo_metadata::{Metadata, MetadataCommand};

pub fn finish(assets: &mut Assets) -> Result<()> {
    let metadata = metadata("wasm32-unknown-unknown")?;
    assets.parts = split::split(&mut assets.files, &metadata)?;
    assets.notices += &licences::of_linked_crates(&metadata, "ninefold-app")?;
    articles::add_to(&mut assets.contents);
    Ok(())
}

/// The `licences.txt` that `scripts/pack` puts beside the command.
pub fn notices_of_command(target: &str) -> Result<String> {
    Ok(notices::own()? + &licences::of_linked_crates(&metadata(target)?, "ninefold")?)
}

fn metadata(target: &str) -> Result<Metadata> {
    Ok(MetadataCommand::new().other_options(["--locked", "--filter-platform", target].map(String::from)).exec()?)
}
