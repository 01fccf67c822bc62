//! A student's folder or file, which is only ever read.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::judge::failure::{Failure, refuse};
use crate::judge::stress::{link, size_of};

pub const MAX_SUBMISSION: u64 = 256 << 20;

pub struct Submission {
    /// It is absolute, and only its last part may be a link.
    pub path: PathBuf,
    /// The path as it was given, without the folders that the whole class shares.
    pub name: PathBuf,
}

impl Submission {
    pub fn all(typed: &[PathBuf]) -> Result<Vec<Self>, Failure> {
        let mut paths: Vec<PathBuf> = Vec::new();
        for typed in typed {
            let path = located(typed).map_err(Failure::in_file(typed))?;
            if paths.contains(&path) {
                return refuse(format!("the submission {} is given twice", typed.display()));
            }
            paths.push(path);
        }
        let is_shared = |folder: &&Path| {
            paths
                .iter()
                .all(|path| path.starts_with(folder) && path != folder)
        };
        let shared = paths[0]
            .ancestors()
            .find(is_shared)
            .unwrap_or(Path::new(""));
        let named = |path: &PathBuf| Self {
            path: path.clone(),
            name: path.iter().skip(shared.iter().count()).collect(),
        };
        Ok(paths.iter().map(named).collect())
    }

    /// The name that a submission of one file has in its copy.
    pub fn file_name(&self) -> Option<&Path> {
        let is_folder = self.path.is_dir() && !self.path.is_symlink();
        self.path.file_name().filter(|_| !is_folder).map(Path::new)
    }

    /// Whether its copy will have a file at this path.
    pub fn has(&self, file: &Path) -> bool {
        match self.file_name() {
            Some(name) => file.file_name() == Some(name.as_os_str()),
            None => self.path.join(file).is_file(),
        }
    }

    pub fn copy_into(&self, folder: &Path) -> io::Result<()> {
        if self.path.is_symlink() {
            return Err(io::Error::other("the submission is a link, not a file"));
        }
        if size_of(&self.path) > MAX_SUBMISSION {
            let most = MAX_SUBMISSION >> 20;
            let cause = format!("they take over {most} MiB, or cannot be read");
            return Err(io::Error::other(cause));
        }
        match self.file_name() {
            Some(name) => copy_file(&self.path, &folder.join(name)),
            None => copy_folder(&self.path, folder),
        }
    }
}

fn located(typed: &Path) -> io::Result<PathBuf> {
    typed.symlink_metadata()?;
    match (Path::new(".").join(typed).parent(), typed.file_name()) {
        (Some(folder), Some(name)) => Ok(folder.canonicalize()?.join(name)),
        _ => typed.canonicalize(),
    }
}

/// A link stays a link, since it could lead to a file that is not the student's.
pub fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from).min_depth(1) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        match entry.file_type() {
            kind if kind.is_dir() => fs::create_dir(copy)?,
            kind if kind.is_file() => copy_file(entry.path(), &copy)?,
            kind if kind.is_symlink() => link(&entry.path().read_link()?, &copy)?,
            _ => {}
        }
    }
    Ok(())
}

/// The copy keeps its date, for `make`. It can be run, since uploads often lose that right.
fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    let mut original = File::open(from)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
    let mut copy = options.write(true).create_new(true).open(to)?;
    io::copy(&mut original, &mut copy)?;
    copy.set_modified(original.metadata()?.modified()?)
}
