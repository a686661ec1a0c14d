//! Streams puzzles from a file, standard input or the argument itself through all threads, keeping their order.

use crate::{args::Input, console::Console, ordered, picture};
use anyhow::Context;
use encoding_rs_io::DecodeReaderBytesBuilder;
use ninefold_engine::text::{self, Problem, ReadError, Scanned, Scanner};
use same_file::Handle;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::{fs::File, path::Path};

/// Enough puzzles to keep every thread busy, and few enough for flat memory.
const CHUNK: usize = 1024;
const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };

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
        let is_whole = self.typed().is_some() || self.path().is_some_and(Path::is_file);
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
                Ok(found) => work(found).map_err(|message| self.at_line(found.line, &message)),
                Err(error) if self.is_one_line() => Err(error.problem.to_string()),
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

    pub fn at_line(&self, line: usize, message: &str) -> String {
        if self.is_one_line() { message.to_owned() } else { format!("Line {line}: {message}") }
    }

    fn is_one_line(&self) -> bool {
        self.typed().is_some_and(|text| !text.contains('\n'))
    }

    /// The argument, if it names no file and is meant as a puzzle or a link.
    fn typed(&self) -> Option<&str> {
        let text = || Some(self.path().filter(|path| path.symlink_metadata().is_err())?.to_str()?.to_owned());
        self.typed.get_or_init(|| text().filter(|text| is_meant_as_puzzle(text))).as_deref()
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| path.as_os_str() != "-")
    }

    fn name(&self) -> String {
        self.path().map_or("standard input".to_owned(), |path| path.display().to_string())
    }

    /// The input's text or, if it is a picture, the text of its puzzle.
    fn open_as_text(&self, console: &mut Console) -> anyhow::Result<(Box<dyn Read>, bool)> {
        if let Some(text) = self.typed() {
            return Ok((Box::new(io::Cursor::new(text.to_owned())), false));
        }
        // A terminal reports the end only once, and the decoder would ask again.
        if self.path().is_none() && io::stdin().is_terminal() {
            console.prompt(&format!("type or paste puzzles, and end with {END_OF_INPUT}"))?;
            return Ok((Box::new(io::stdin()), false));
        }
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

/// A damaged puzzle or link is, so that it gets the reader's message. The mistyped name of a file is not.
fn is_meant_as_puzzle(argument: &str) -> bool {
    let is_sure = |found: &Result<Scanned, ReadError>| match found {
        Ok(_) => true,
        Err(error) => matches!(error.problem, Problem::Damaged(_) | Problem::ShortLink(_) | Problem::UnreadLink(_)),
    };
    let digits = argument.chars().filter(|character| character.is_ascii_digit() || *character == '.').count();
    let has_extension =
        argument.rsplit_once('.').is_some_and(|(_, end)| end.len() > 2 && end.chars().all(char::is_alphabetic));
    let is_cells = digits * 2 > argument.len() && !has_extension;
    is_cells || argument.contains("://") || argument.contains(['{', '\n']) || text::scan(argument).iter().any(is_sure)
}
