//! Imports run one way: in each folder of `src`, its files and folders form no circle.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Modules are named by their paths without `.rs`.
type Edges = BTreeSet<(PathBuf, PathBuf)>;

fn is_module(path: &Path) -> bool {
    path.is_dir() || path.with_extension("rs").is_file()
}

/// The module that each name in a `use` comes from, such as `a/b` for `a::b::{C, D}`.
fn sources(mut module: PathBuf, tree: &str) -> Vec<PathBuf> {
    let (path, names) = tree.split_once('{').unwrap_or((tree, ""));
    for segment in path.split("::").filter(|segment| !segment.is_empty()) {
        match segment {
            "super" => _ = module.pop(),
            _ if is_module(&module.join(segment)) => module.push(segment),
            _ => return vec![module],
        }
    }
    let names = names.split([',', '}']).filter(|name| !name.is_empty());
    let mut found: Vec<_> = names
        .flat_map(|name| sources(module.clone(), name))
        .collect();
    if found.is_empty() {
        found.push(module);
    }
    found
}

fn collect(root: &Path, folder: &Path, edges: &mut Edges) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = path.file_name().unwrap().to_str().unwrap();
        if path.is_dir() && name != "bin" {
            collect(root, &path, edges);
        }
        if !name.ends_with(".rs") || name == "tests.rs" {
            continue;
        }
        let module = match name {
            "mod.rs" | "lib.rs" => folder.to_owned(),
            _ => path.with_extension(""),
        };
        let text = fs::read_to_string(&path).unwrap();
        // An index only passes names on, with `pub use`, and tests may use anything.
        for statement in text.split("\nuse ").skip(1) {
            let statement = statement.split(';').next().unwrap();
            let tree: String = statement.split_whitespace().collect();
            let imported = match tree.split_once("::") {
                Some(("crate", rest)) => sources(root.to_owned(), rest),
                Some(("super", _)) => sources(module.clone(), &tree),
                _ => continue,
            };
            for source in imported {
                assert!(!module.starts_with(&source), "{path:?} uses its own index");
                // The edge is between the two that lie side by side in one folder.
                let shared = module.iter().zip(&source).take_while(|(a, b)| a == b);
                let depth = shared.count() + 1;
                let [from, to] = [&module, &source].map(|path| path.iter().take(depth).collect());
                edges.insert((from, to));
            }
        }
    }
}

#[test]
fn no_modules_import_each_other() {
    for root in ["src", "src/bin/eight"] {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root);
        let mut edges = Edges::new();
        collect(&root, &root, &mut edges);
        assert!(edges.len() > 50, "the imports were not found");
        // An edge to a module that imports nothing is in no circle. What cannot be dropped so, is.
        loop {
            let importers: BTreeSet<_> = edges.iter().map(|(from, _)| from.clone()).collect();
            let before = edges.len();
            edges.retain(|(_, to)| importers.contains(to));
            if edges.len() == before {
                break;
            }
        }
        assert!(edges.is_empty(), "there is a circle among {edges:#?}");
    }
}
