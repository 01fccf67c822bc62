//! `--output`: where a command's text goes. A file is written whole or not at all.
//!
//! The text is gathered in a file with no name, which the system removes however the run ends. Only
//! then is it copied beside its target, and renamed into place.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Seek, Write};
use std::path::{self, Path, PathBuf};

use clap::Args;

use crate::failure::Failure;
use crate::output::print;
use crate::problem::OUTPUT;
use crate::source::is_standard;

/// Takes a command's text, piece by piece.
pub type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), Failure>;

#[derive(Args, Default)]
#[group(skip)]
pub struct Destination {
    /// Write to FILE in UTF-8, whole or not at all
    #[arg(short, long, value_name = "FILE", help_heading = OUTPUT)]
    output: Option<PathBuf>,
}

impl Destination {
    /// `None` for standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !is_standard(path))
    }

    /// Delivers what `command` gives to its sink.
    pub fn write(
        &self,
        command: impl FnOnce(Sink<'_>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let Some(path) = self.file() else {
            return command(&mut |text| print(text));
        };
        let name = path.display();
        let fail = |error: io::Error| {
            Failure::Output(io::Error::new(error.kind(), format!("{name}: {error}")))
        };
        let mut pending = Pending::new(path).map_err(fail)?;
        let done = command(&mut |text| pending.text.write_all(text).map_err(fail));
        done.map_err(|failure| failure.and(&format!("nothing was written to {name}")))?;
        pending.deliver().map_err(fail)
    }
}

struct Pending {
    text: File,
    target: Target,
}

enum Target {
    /// A file's own path, with no link left in it.
    File(PathBuf),
    /// A device or a pipe, which must not be replaced.
    Stream(File),
}

impl Pending {
    /// Fails now, before any work, if the target cannot be written.
    fn new(path: &Path) -> io::Result<Self> {
        let path = match OpenOptions::new().write(true).open(path) {
            Ok(_) if path.is_file() => fs::canonicalize(path)?,
            Ok(stream) => {
                return Ok(Self {
                    text: tempfile::tempfile()?,
                    target: Target::Stream(stream),
                });
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => path::absolute(path)?,
            Err(error) => return Err(error),
        };
        Ok(Self {
            text: tempfile::tempfile_in(folder_of(&path))?,
            target: Target::File(path),
        })
    }

    fn deliver(mut self) -> io::Result<()> {
        self.text.rewind()?;
        let path = match self.target {
            Target::Stream(mut stream) => return io::copy(&mut self.text, &mut stream).map(drop),
            Target::File(path) => path,
        };
        // A file made so gets the usual permissions, not the private ones of a temporary file.
        let mut copy =
            tempfile::Builder::new().make_in(folder_of(&path), |name| File::create_new(name))?;
        if let Ok(earlier) = path.metadata() {
            copy.as_file().set_permissions(earlier.permissions())?;
        }
        io::copy(&mut self.text, copy.as_file_mut())?;
        copy.persist(path)?;
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
