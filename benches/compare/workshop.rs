//! Builds the entrants and makes their inputs.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Result;
use crate::race::Entrant;

pub struct Workshop {
    folder: PathBuf,
    /// Korf's boards with their published lengths.
    pub korf: Option<Vec<(usize, String)>>,
}

fn build(command: &mut Command) -> Result {
    if command.status()?.success() {
        Ok(())
    } else {
        Err(format!("{command:?} failed").into())
    }
}

pub fn eight() -> Entrant {
    Entrant::new("eight", env!("CARGO_BIN_EXE_eight").into())
}

impl Workshop {
    pub fn new(korf: Option<PathBuf>) -> Result<Self> {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR"));
        let benches = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches");
        for name in ["cantor_bfs", "hash_bfs", "depth20_set"] {
            let source = benches.join(format!("baselines/{name}.cpp"));
            build(
                Command::new("g++")
                    .args(["-O2", "-std=c++17", "-o"])
                    .arg(folder.join(name))
                    .arg(source),
            )?;
        }
        let mut peers = Command::new(env!("CARGO"));
        peers
            .args([
                "build",
                "--examples",
                "--release",
                "--locked",
                "--quiet",
                "--target-dir",
            ])
            .arg(folder.join("peers"));
        build(peers.current_dir(benches.join("peers")))?;

        let row = |line: &str| {
            Some((
                line.split('\t').nth(1)?.parse().ok()?,
                line.rsplit('\t').next()?.to_owned(),
            ))
        };
        let korf = korf
            .map(fs::read_to_string)
            .transpose()?
            .map(|text| text.lines().filter_map(row).collect());
        Ok(Self { folder, korf })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn baseline(&self, name: &str) -> Entrant {
        Entrant::new(name, self.path(name))
    }

    pub fn peer(&self, name: &str) -> Entrant {
        Entrant::new(name, self.path("peers/release/examples").join(name))
    }

    pub fn exported(&self, judge: &str, language: &str) -> Result<Entrant> {
        let (compiler, extension, optimise) = match language {
            "c" => ("gcc", "c", "-O2"),
            "cpp" => ("g++", "cpp", "-O2"),
            _ => ("rustc", "rs", "-Copt-level=2"),
        };
        let name = format!("{judge}_{language}");
        let export = eight().with(&format!("export --judge {judge} --lang {language}"));
        let source = self.save(&format!("{name}.{extension}"), &export)?;
        build(
            Command::new(compiler)
                .args([optimise, "-o"])
                .arg(self.path(&name))
                .arg(source),
        )?;
        Ok(self.baseline(&name))
    }

    pub fn save(&self, name: &str, entrant: &Entrant) -> Result<PathBuf> {
        entrant.run(File::create(self.path(name))?.into())?;
        Ok(self.path(name))
    }

    /// The output of `eight gen` with these arguments.
    pub fn generate(&self, args: &str) -> Result<PathBuf> {
        self.save(
            &format!("gen{}.txt", args.replace(' ', "_")),
            &eight().with(&format!("gen {args}")),
        )
    }

    pub fn write(&self, name: &str, lines: &str) -> Result<PathBuf> {
        fs::write(self.path(name), format!("{lines}\n"))?;
        Ok(self.path(name))
    }
}
