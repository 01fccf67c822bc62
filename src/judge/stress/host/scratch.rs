//! A private folder for programs to write in, which is removed whatever they leave there.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

pub struct Scratch(PathBuf);

impl Scratch {
    pub fn within(parent: &Path) -> io::Result<Self> {
        let mut private = tempfile::Builder::new();
        #[cfg(unix)]
        private.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = private.prefix("eight-runs-").tempdir_in(parent)?;
        Ok(Self(folder.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Folders that cannot be listed, or that lie thousands deep, could hold on to the whole disk.
        const BY_FORCE: &str = r#"chmod -R u+rwx "$0"; rm -rf "$0""#;
        if fs::remove_dir_all(&self.0).is_err() && cfg!(unix) {
            let _ = Command::new("sh")
                .arg("-c")
                .arg(BY_FORCE)
                .arg(&self.0)
                .output();
        }
    }
}
