//! Where `stress` starts the program.
//!
//! One that uses named files is started in a folder of its own. That folder has a link to
//! everything else in the user's, so `./a.out`, `java Main` and a script's imports are still found.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::runner::Runner;
use super::system;
use crate::judge::problem::Calling;

pub struct Workplace {
    pub runner: Runner,
    /// The program and its arguments, as they are found from there.
    pub command: Vec<OsString>,
    /// Empty for the user's folder.
    pub current_dir: PathBuf,
}

impl Workplace {
    pub fn new(runner: Runner, command: &[OsString], calling: &Calling) -> io::Result<Self> {
        let mut workplace = Self {
            runner,
            command: command.to_vec(),
            current_dir: PathBuf::new(),
        };
        if calling.named_files().next().is_some() {
            workplace.make_current_dir(calling)?;
        }
        Ok(workplace)
    }

    fn make_current_dir(&mut self, calling: &Calling) -> io::Result<()> {
        let current_dir = self.runner.folder.join("current");
        let home = env::current_dir()?;
        fs::create_dir(&current_dir)?;
        for entry in fs::read_dir(&home)? {
            let entry = entry?;
            system::link(&entry.path(), &current_dir.join(entry.file_name()))?;
        }
        for word in &mut self.command {
            let path = Path::new(word);
            let is_named = calling.named_files().any(|name| path.ends_with(name));
            let has_link = !path.starts_with("..") && current_dir.join(path).exists();
            if path.exists() && !has_link && !is_named {
                *word = home.join(path).into();
            }
        }
        self.current_dir = current_dir;
        Ok(())
    }
}
