//! Streams puzzles from a file or standard input through all threads, keeping their order.

use crate::{args::Input, console::Console, ordered, picture};
use anyhow::Context;
use encoding_rs_io::DecodeReaderBytesBuilder;
use ninefold_engine::text::{ReadError, Scanned, Scanner};
use same_file::Handle;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::{fs::File, path::Path};

/// Enough puzzles to keep every thread busy, and few enough for flat memory.
const CHUNK: usize = 1024;

impl Input {
    /// Runs `work` on each puzzle, and hands the results to `emit` in the order of the input.
    /// What cannot be read, and what `work` refuses, is reported with its line.
    pub fn for_each<T: Send>(
        &self,
        console: &mut Console,
        work: impl Fn(&Scanned) -> Result<T, String> + Sync,
        mut emit: impl FnMut(T, &mut Console) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let (text, is_picture) = self.open_as_text(console)?;
        let mut source = BufReader::with_capacity(1 << 16, text);
        let is_whole = self.path().is_some_and(Path::is_file);
        let mut reader = Some(Scanner::default());
        let (mut line, mut chunk) = (String::new(), Vec::new());
        while let Some(current) = &mut reader {
            let mut bytes = 0;
            loop {
                line.clear();
                bytes += source.read_line(&mut line).with_context(|| format!("cannot read {}", self.name()))?;
                if line.is_empty() {
                    chunk.extend(reader.take().into_iter().flat_map(Scanner::finish));
                    break;
                }
                chunk.extend(current.push_line(line.trim_end_matches(['\r', '\n'])));
                // An empty buffer may mean that someone is typing, and waits for an answer.
                if source.buffer().is_empty() && !is_whole {
                    chunk.extend(current.hurry());
                    break;
                }
                if chunk.len() >= CHUNK * rayon::current_num_threads() {
                    break;
                }
            }
            let process = |found: &Result<Scanned, ReadError>| match found {
                Ok(found) if is_picture => work(found),
                Ok(found) => work(found).map_err(|message| at_line(found.line, &message)),
                Err(error) => Err(format!("{error}")),
            };
            console.advance(bytes as u64, 0);
            // One line can hold a whole collection.
            for part in chunk.chunks(CHUNK * rayon::current_num_threads()) {
                ordered::map(part, process, |results| {
                    let mut count = 0;
                    for result in results {
                        count += 1;
                        match result {
                            Ok(value) => emit(value, console)?,
                            Err(message) => console.complain(&message),
                        }
                    }
                    console.advance(0, count);
                    Ok(console.flush()?)
                })?;
            }
            chunk.clear();
        }
        Ok(())
    }

    /// Whether the puzzles come from the file at `other`, by whatever name or redirection.
    pub fn is_file(&self, other: &Path) -> bool {
        // Opening a pipe to compare it could block, or use it up.
        let file = |path: &Path| if path.is_file() { Handle::from_path(path).ok() } else { None };
        let own = self.path().map_or_else(|| Handle::stdin().ok(), file);
        own.is_some() && own == file(other)
    }

    /// Whether no file is named, and nothing is piped in.
    pub fn is_absent(&self) -> bool {
        self.file.is_none() && (io::stdin().is_terminal() || io::stdin().lock().fill_buf().is_ok_and(<[u8]>::is_empty))
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| path.as_os_str() != "-")
    }

    fn name(&self) -> String {
        self.path().map_or("standard input".to_owned(), |path| path.display().to_string())
    }

    /// The input's text or, if it is a picture, the text of its puzzle.
    fn open_as_text(&self, console: &mut Console) -> anyhow::Result<(Box<dyn Read>, bool)> {
        let mut bytes = BufReader::new(self.open(console)?);
        let cannot_read = || format!("cannot read {}", self.name());
        if picture::starts_like_one(bytes.fill_buf().with_context(cannot_read)?) {
            let mut file = Vec::new();
            bytes.read_to_end(&mut file).with_context(cannot_read)?;
            return Ok((Box::new(io::Cursor::new(picture::read(&file, console)?)), true));
        }
        let text = DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes);
        Ok((Box::new(text), false))
    }

    fn open(&self, console: &mut Console) -> anyhow::Result<Box<dyn Read>> {
        Ok(match self.path() {
            Some(path) => {
                let file = File::open(path).with_context(|| format!("cannot open {}", self.name()))?;
                console.expect(file.metadata()?.len());
                Box::new(file)
            }
            None => Box::new(io::stdin()),
        })
    }
}

pub fn at_line(line: usize, message: &str) -> String {
    format!("Line {line}: {message}")
}
