//! Writing a file without putting what is there at risk.

use atomic_write_file::AtomicWriteFile;
use std::io::{self, Write};
use std::{fs, path::Path};

/// Replaces the file whole, or leaves it as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = match fs::metadata(path) {
        // A pipe or a device cannot be replaced, and has nothing to lose.
        Ok(metadata) if !metadata.is_file() => return fs::write(path, bytes),
        // A link stays a link, and a file that may not be written is not replaced either.
        Ok(_) => fs::OpenOptions::new().append(true).open(path).and_then(|_| fs::canonicalize(path))?,
        Err(_) => path.to_owned(),
    };
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    file.commit()
}
