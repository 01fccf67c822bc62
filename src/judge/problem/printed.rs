//! The templates that `--print` stands for.

use clap::ValueEnum;

use super::template::Template;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Print {
    Path,
    Length,
    Cost,
    Count,
    All,
    Json,
}

impl Print {
    /// The answers for a board with a path, for one without, and for one whose search was stopped.
    /// JSON has a cost only where that was asked about, and says what is proved of a quick path.
    pub(super) fn templates(
        self,
        is_quick: bool,
        has_cost: bool,
        within: Option<usize>,
    ) -> [Template; 3] {
        let no_path = within.map_or("unsolvable".into(), |most| format!("no path within {most}"));
        let stopped = "at least {at_least}";
        let sources = match self {
            Self::Path => ["{path}", &no_path, stopped],
            Self::Length => ["{length}", &no_path, stopped],
            Self::Cost => ["{cost}", &no_path, stopped],
            Self::Count => ["{count}", "0", stopped],
            Self::All => ["{paths}", &no_path, stopped],
            Self::Json => return json(is_quick, has_cost),
        };
        sources.map(Template::built_in)
    }
}

fn json(is_quick: bool, has_cost: bool) -> [Template; 3] {
    let keys = [
        (true, "length", "{length}"),
        (has_cost, "cost", "{cost}"),
        (true, "path", r#""{path}""#),
        (is_quick, "shortest", "{proved}"),
    ];
    let mut objects = [r#"{{"board":"{board}""#; 3].map(String::from);
    for (_, key, value) in keys.into_iter().filter(|&(is_there, ..)| is_there) {
        for (object, value) in objects.iter_mut().zip([value, "null", "null"]) {
            *object += &format!(r#","{key}":{value}"#);
        }
    }
    objects[2] += r#","at_least":{at_least}"#;
    if is_quick {
        objects[0] += r#","at_least":{at_least}"#;
        objects[1] += r#","at_least":null"#;
    }
    objects.map(|object| Template::built_in(&(object + "}}")))
}
