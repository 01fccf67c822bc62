//! What a confined program may read and run, beside its own folder.

use std::fs;
use std::path::{Path, PathBuf};

const SYSTEM: [&str; 10] = [
    "/usr/share",
    "/usr/local/share",
    "/etc/ssl/openssl.cnf",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
];
/// How the names in `/etc` start that the loader and the runtimes read. Others there are secrets.
const SETTINGS: [&str; 7] = [
    "ld.so",
    "localtime",
    "passwd",
    "nsswitch",
    "java",
    "python",
    "crypto-policies",
];
/// The parts of an installation. Its folder may be a home, with anything else in it.
const PARTS: [&str; 7] = [
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "conf",
    "pyvenv.cfg",
];
/// A script or a makefile may call these, though no command names them.
const USUAL_PROGRAMS: [&str; 6] = ["python3", "python", "java", "cc", "gcc", "g++"];

/// The system's programs and libraries, and the installations of these programs.
pub fn installed(programs: &[PathBuf]) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = SYSTEM.map(PathBuf::from).into();
    for root in ["/", "/usr", "/usr/local"] {
        paths.extend(parts_of(Path::new(root)));
    }
    for path in entries(Path::new("/etc")) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if SETTINGS.iter().any(|start| name.starts_with(start)) {
            paths.push(path);
        }
    }
    let usual = USUAL_PROGRAMS.into_iter().flat_map(which::which);
    for program in programs.iter().cloned().chain(usual) {
        // The program may be a link, as in a virtual environment, into another installation.
        for path in program.canonicalize().into_iter().chain([program]) {
            paths.extend(path.parent().map(installation).unwrap_or_default());
            paths.push(path);
        }
    }
    paths
}

/// What goes with a folder of programs.
fn installation(folder: &Path) -> Vec<PathBuf> {
    match folder.parent() {
        // A version manager, such as pyenv, keeps its interpreters beside its shims.
        Some(root) if folder.ends_with("shims") => vec![root.into()],
        Some(root) if folder.ends_with("bin") => {
            // A virtual environment names the folder of the Python that it was made from.
            let settings = fs::read_to_string(root.join("pyvenv.cfg")).unwrap_or_default();
            let home = settings
                .lines()
                .find_map(|line| line.strip_prefix("home = "));
            let base = home.and_then(|home| Path::new(home).parent());
            base.into_iter().chain([root]).flat_map(parts_of).collect()
        }
        _ => Vec::new(),
    }
}

fn parts_of(root: &Path) -> [PathBuf; PARTS.len()] {
    PARTS.map(|part| root.join(part))
}

/// The same paths, once each and without the hidden ones. Landlock can only allow, so a folder
/// with something hidden in it gives way to its other entries.
pub fn apart_from(paths: &[PathBuf], hidden: &[PathBuf]) -> Vec<PathBuf> {
    let real = |paths: &[PathBuf]| Vec::from_iter(paths.iter().flat_map(fs::canonicalize));
    let hidden = real(hidden);
    let mut pending = real(paths);
    let mut allowed: Vec<PathBuf> = Vec::new();
    while let Some(path) = pending.pop() {
        let is_inside = |secret: &PathBuf| secret.starts_with(&path) && *secret != path;
        if hidden.iter().any(is_inside) {
            // A rule for a link would be one for its target.
            let is_open = |entry: &PathBuf| !entry.is_symlink() && !hidden.contains(entry);
            pending.extend(entries(&path).filter(is_open));
        } else {
            allowed.push(path);
        }
    }
    allowed.sort();
    allowed.dedup_by(|path, earlier| path.starts_with(earlier));
    allowed
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}
