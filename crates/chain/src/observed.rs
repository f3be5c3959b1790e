//! The input with what can be derived from it, for hooks and for people. It is never executed.

use serde_json::{Map, Value};

use crate::dotted;
use crate::passage::Passage;

/// A parameter whose name ends with one of these words holds a path.
const PATH_WORDS: [&str; 6] = ["path", "file", "folder", "dir", "directory", "cwd"];

pub fn observed(passage: &Passage) -> Value {
    let Value::Object(mut fields) = passage.input.clone() else { return passage.input.clone() };
    let (places, risk) = (passage.surroundings.places(), passage.risk);
    let mut is_outside = false;
    let mut absolute = |path: &str| {
        let path = places.absolute(path);
        is_outside |= !path.starts_with(places.root);
        path.to_string_lossy().into_owned()
    };
    let mut paths = Map::new();
    add_paths(&fields, "", &mut absolute, &mut paths);
    if !paths.is_empty() {
        fields.insert("_paths".to_owned(), paths.into());
    }
    let labels = [
        ("read_only", risk.read_only),
        ("writes", !risk.read_only),
        ("destructive", risk.destructive),
        ("concurrency_safe", risk.concurrency_safe),
        ("outside_project", is_outside),
    ];
    fields.insert(
        "_risk".to_owned(),
        labels.into_iter().filter(|(_, applies)| *applies).map(|(label, _)| label).collect(),
    );
    fields.into()
}

fn add_paths(
    fields: &Map<String, Value>,
    above: &str,
    absolute: &mut impl FnMut(&str) -> String,
    paths: &mut Map<String, Value>,
) {
    for (name, value) in fields {
        let (field, is_path) = (dotted::join(above, name), names_a_path(name));
        match value {
            Value::Object(inner) => add_paths(inner, &field, absolute, paths),
            Value::String(path) if is_path && !path.contains("://") => drop(paths.insert(field, absolute(path).into())),
            Value::Array(items) if is_path && items.iter().all(Value::is_string) => {
                paths.insert(field, items.iter().filter_map(Value::as_str).map(&mut *absolute).collect());
            }
            _ => {}
        }
    }
}

/// `file_path`, `outputDir` and `files`, but not `profile`.
fn names_a_path(name: &str) -> bool {
    let last_word = &name[name.rfind(|c: char| !c.is_ascii_lowercase()).unwrap_or(0)..];
    let last_word = last_word.trim_start_matches(['_', '-']).to_ascii_lowercase();
    PATH_WORDS.contains(&last_word.strip_suffix('s').unwrap_or(&last_word))
}
