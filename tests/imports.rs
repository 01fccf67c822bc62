//! Imports run one way: each room of `src` uses only the rooms below it.

use std::fs;
use std::path::Path;

/// Each room, and those that it may import. It may also use what they may.
const ROOMS: [(&str, &[&str]); 22] = [
    ("puzzle", &[]),
    ("watch", &[]),
    ("parallel", &["watch"]),
    ("table", &["puzzle"]),
    ("search", &["puzzle", "parallel"]),
    ("quick", &["search"]),
    ("solver", &["table", "quick"]),
    ("read", &["puzzle"]),
    ("large", &["quick"]),
    ("rules", &["solver", "read"]),
    ("training", &["quick"]),
    // The files that lie directly in it, which every room of it uses.
    ("judge", &["rules", "large"]),
    ("judge/problem", &["judge"]),
    ("judge/input", &["judge/problem"]),
    ("judge/answer", &["judge/input"]),
    ("judge/cases", &["judge/input"]),
    ("judge/verdict", &["judge/answer"]),
    ("judge/export", &["judge/verdict"]),
    ("judge/stress", &["judge/cases", "judge/verdict"]),
    ("judge/grade", &["judge/stress"]),
    ("show", &["judge/verdict"]),
    ("cli", &["judge/export", "judge/grade", "show"]),
];

/// The room of a path such as `judge/input/stream`. A name of the crate's root has none.
fn room_of(path: &str) -> Option<&'static str> {
    let mut rooms = ROOMS.iter().map(|&(room, _)| room);
    rooms.rfind(|room| Path::new(path).starts_with(room))
}

fn may_import(room: &str, other: &str) -> bool {
    let (_, below) = ROOMS.iter().find(|&&(name, _)| name == room).unwrap();
    room == other || below.iter().any(|next| may_import(next, other))
}

/// Checks the files under a folder, and gives the number of imports in them.
fn check(folder: &Path, root: &Path) -> usize {
    let mut imports = 0;
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let module = path.strip_prefix(root).unwrap().with_extension("");
        let module = module.to_str().unwrap();
        if ["lib", "main"].contains(&module) || Path::new(module).ends_with("tests") {
            continue;
        } else if path.is_dir() {
            imports += check(&path, root);
        } else if path.extension().unwrap() == "rs" {
            let room = room_of(module).unwrap_or_else(|| panic!("{module} is in no room"));
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            for line in code.lines().filter(|line| !line.trim().starts_with("//")) {
                assert!(!line.contains("super::super::"), "{module}: {line}");
                for used in line.split("crate::").skip(1) {
                    let is_in_path = |one: char| one.is_alphanumeric() || "_:".contains(one);
                    let used = used.split(|one| !is_in_path(one)).next().unwrap();
                    // Any other name of the root is taken for one of the solver's.
                    let is_small = |name| used.split("::").next() == Some(name);
                    let is_small = ["Board", "Puzzle", "Size"].into_iter().any(is_small);
                    let other = room_of(&used.replace("::", "/"));
                    let other = other.unwrap_or(if is_small { "puzzle" } else { "solver" });
                    assert!(may_import(room, other), "{module} uses {other}: {line}");
                    imports += 1;
                }
            }
        }
    }
    imports
}

#[test]
fn no_import_runs_upward() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert!(check(&root, &root) > 100);
}
