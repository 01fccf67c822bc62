"""Prints the licence notices of the crates in a build: notices.py TARGET MANIFEST."""

import json
import subprocess
import sys
from pathlib import Path

STARTS = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")
ROOT = Path(__file__).parent.parent


def cargo(*words: str) -> str:
    line = ["cargo", *words, "--locked", "--manifest-path", sys.argv[2]]
    return subprocess.run(line, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def texts_of(folder: Path) -> list[str]:
    files = sorted(file for file in folder.iterdir() if file.name.upper().startswith(STARTS))
    return [file.read_text(encoding="utf-8").strip() for file in files if file.is_file()]


def main() -> None:
    tree = cargo("tree", "--target", sys.argv[1], "-e", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version=1", "--filter-platform", sys.argv[1]))
    print("Licence notices\n\nThis build of eight holds Rust's standard library, under MIT OR")
    print("Apache-2.0, and these crates. Each text that they ask for follows once.\n")
    owners: dict[str, list[str]] = {text: ["eight"] for text in texts_of(ROOT)}
    for crate in metadata["packages"]:
        if crate["source"] and (crate["name"], "v" + crate["version"]) in linked:
            authors = ", ".join(author.split(" <")[0] for author in crate["authors"])
            print(f"- {crate['name']} {crate['version']}, under {crate['license']}. {authors}")
            for text in texts_of(Path(crate["manifest_path"]).parent):
                owners.setdefault(text, []).append(crate["name"])
    for text, names in owners.items():
        print(f"\n==== {', '.join(names)}\n\n{text}")


main()
