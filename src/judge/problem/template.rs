//! An answer's form. It is parsed once, and the one parsed form is printed, checked and exported.

use crate::judge::words::excerpt;

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    Field(Field),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Case,
    Length,
    Path,
    Cost,
    Count,
    Board,
    Goal,
    Boards,
    /// Every shortest path. It and the next two come from `--print` alone.
    Paths,
    /// Whether a quick path is proved shortest, and the lower bound.
    Proved,
    AtLeast,
}

/// In the order of `Field`, with those that users may write first.
const FIELDS: [(&str, Field); 11] = [
    ("case", Field::Case),
    ("length", Field::Length),
    ("path", Field::Path),
    ("cost", Field::Cost),
    ("count", Field::Count),
    ("board", Field::Board),
    ("goal", Field::Goal),
    ("boards", Field::Boards),
    ("paths", Field::Paths),
    ("proved", Field::Proved),
    ("at_least", Field::AtLeast),
];
const USERS_FIELDS: usize = 8;

impl Field {
    pub fn name(self) -> String {
        format!("{{{}}}", FIELDS[self as usize].0)
    }

    /// Whether a board with no path has nothing to put here.
    pub const fn needs_path(self) -> bool {
        matches!(self, Self::Length | Self::Path | Self::Cost | Self::Boards)
    }
}

/// The pieces of an answer, its last line end included. No two texts are neighbours.
#[derive(Clone, Debug, PartialEq)]
pub struct Template(pub Vec<Piece>);

impl Template {
    pub fn parse(source: &str) -> Result<Self, String> {
        parse(source, &FIELDS[..USERS_FIELDS]).map(Self::ending_a_line)
    }

    /// One of the command's own.
    pub fn built_in(source: &str) -> Self {
        Self::ending_a_line(parse(source, &FIELDS).expect("the command's own templates are valid"))
    }

    fn ending_a_line(mut pieces: Vec<Piece>) -> Self {
        push_character(&mut pieces, '\n');
        Self(pieces)
    }

    pub fn fields(&self) -> impl Iterator<Item = Field> + Clone {
        self.0.iter().filter_map(|piece| match piece {
            Piece::Field(field) => Some(*field),
            Piece::Text(_) => None,
        })
    }

    pub fn replace(&mut self, old: Field, new: Field) {
        for piece in self
            .0
            .iter_mut()
            .filter(|piece| **piece == Piece::Field(old))
        {
            *piece = Piece::Field(new);
        }
    }

    pub fn has_any(&self, fields: &[Field]) -> bool {
        self.fields().any(|field| fields.contains(&field))
    }

    /// The lines of the template, as they would be typed.
    pub fn lines(&self) -> Vec<String> {
        let typed = |piece: &Piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Field(field) => field.name(),
        };
        let whole: String = self.0.iter().map(typed).collect();
        whole.lines().map(String::from).collect()
    }

    /// One of those, counted from 0.
    pub fn line(&self, index: usize) -> String {
        self.lines().into_iter().nth(index).unwrap_or_default()
    }
}

/// The value of a flag such as `--between`, which has a template's escapes and no fields.
pub fn parse_text(source: &str) -> Result<String, String> {
    match parse(source, &[])?.pop() {
        Some(Piece::Text(text)) => Ok(text),
        _ => Ok(String::new()),
    }
}

fn push_character(pieces: &mut Vec<Piece>, character: char) {
    match pieces.last_mut() {
        Some(Piece::Text(text)) => text.push(character),
        _ => pieces.push(Piece::Text(character.into())),
    }
}

fn parse(mut rest: &str, fields: &[(&str, Field)]) -> Result<Vec<Piece>, String> {
    const ESCAPES: [(&str, char); 5] = [
        ("{{", '{'),
        ("}}", '}'),
        ("\\n", '\n'),
        ("\\t", '\t'),
        ("\\\\", '\\'),
    ];
    let mut pieces = Vec::new();
    while let Some(first) = rest.chars().next() {
        let escape = ESCAPES
            .into_iter()
            .find(|(escape, _)| rest.starts_with(escape));
        let length = match (escape, first) {
            (Some((escape, character)), _) => {
                push_character(&mut pieces, character);
                escape.len()
            }
            (None, '{') => {
                let (name, _) = rest[1..]
                    .split_once('}')
                    .ok_or("a `{` is never closed; write `{{` for the character")?;
                let field = fields
                    .iter()
                    .find(|(known, _)| *known == name)
                    .ok_or_else(|| no_field(name, fields))?;
                pieces.push(Piece::Field(field.1));
                name.len() + 2
            }
            (None, '}') => return Err("a `}` closes nothing; write `}}` for the character".into()),
            (None, '\\') => return Err("a `\\` starts none of `\\n`, `\\t` and `\\\\`".into()),
            (None, '\r') => {
                return Err("a carriage return could not be told from a line end".into());
            }
            (None, character) => {
                push_character(&mut pieces, character);
                character.len_utf8()
            }
        };
        rest = &rest[length..];
    }
    Ok(pieces)
}

fn no_field(name: &str, fields: &[(&str, Field)]) -> String {
    let known: Vec<String> = fields.iter().map(|(_, field)| field.name()).collect();
    let known = if known.is_empty() {
        "this text has no fields".into()
    } else {
        format!("the fields are {}", known.join(", "))
    };
    format!(
        "`{{{}}}` is no field: {known}, and `{{{{` writes a brace",
        excerpt(name)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_text_and_fields_are_known() {
        let text = |text: &str| Piece::Text(text.into());
        assert_eq!(
            Template::parse(r"{{{path}}}\t\\n").unwrap().0,
            [text("{"), Piece::Field(Field::Path), text("}\t\\n\n")]
        );
        for bad in ["{", "}", "{paths}", "{}", r"\d", "\\", "{Path}"] {
            assert!(Template::parse(bad).is_err(), "{bad}");
        }
        assert!(parse_text("{case}").is_err());
        assert!(
            FIELDS
                .iter()
                .enumerate()
                .all(|(index, &(_, field))| field as usize == index)
        );
    }
}
