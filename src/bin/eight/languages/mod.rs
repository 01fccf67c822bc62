//! The languages that `export` writes, a folder each. A plan names a program's parts and its
//! values, and `language` joins them without knowing the language.
//!
//! In a folder's source files, a comment `PART name` starts a part. In a part, `__NAME__` stands
//! for a value, and a comment `ANSWER` or `OTHERWISE` for the statements that print that template.

mod c;
mod cpp;
mod java;
mod language;
mod plan;
mod python;
mod rust;

pub use language::Language;
pub use plan::Plan;

pub const LANGUAGES: [&Language; 5] = [&c::C, &cpp::CPP, &rust::RUST, &python::PYTHON, &java::JAVA];

#[cfg(test)]
mod tests {
    use super::LANGUAGES;
    use super::language::directive;

    #[test]
    fn every_language_has_every_part_that_any_has() {
        let lines = LANGUAGES
            .iter()
            .flat_map(|language| language.files)
            .flat_map(|file| file.lines());
        let names = lines.filter_map(|line| directive(line)?.strip_prefix("PART "));
        for name in names.chain(crate::problem::notation_parts()) {
            for language in LANGUAGES {
                assert!(
                    language.part(name).is_some(),
                    "{} has no part `{name}`",
                    language.name
                );
            }
        }
    }
}
