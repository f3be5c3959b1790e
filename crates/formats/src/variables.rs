//! `${NAME}` and `${NAME:-default}`, which stand for environment variables in contracts and `.mcp.json`.

pub type Environment = std::collections::BTreeMap<String, String>;

/// `text` with each of them replaced by what `replace` gives for its name and its default.
pub fn replace<E>(text: &str, mut replace: impl FnMut(&str, Option<&str>) -> Result<String, E>) -> Result<String, E> {
    let (mut replaced, mut done) = (String::new(), 0);
    for (start, _) in text.match_indices("${") {
        let Some((inside, _)) = text[start + 2..].split_once('}').filter(|_| start >= done) else { continue };
        let (name, default) = inside.split_once(":-").map_or((inside, None), |(name, default)| (name, Some(default)));
        if is_name(name) {
            replaced += &text[done..start];
            replaced += &replace(name, default)?;
            done = start + inside.len() + "${}".len();
        }
    }
    Ok(replaced + &text[done..])
}

/// The default stands in for a variable that is unset or empty. The error is the name of one that has neither.
pub fn value_of(name: &str, default: Option<&str>, environment: &Environment) -> Result<String, String> {
    let value = environment.get(name).map(String::as_str).filter(|value| !value.is_empty() || default.is_none());
    value.or(default).map(str::to_owned).ok_or_else(|| name.to_owned())
}

fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_ascii_digit()) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// Whether a header, parameter or variable of this name usually holds a secret.
pub fn names_a_secret(name: &str) -> bool {
    let name: String = name.to_lowercase().chars().filter(char::is_ascii_alphanumeric).collect();
    let is_paging = ["page", "next", "continuation"].iter().any(|word| name.contains(word));
    !is_paging
        && ["authorization", "apikey", "token", "secret", "password", "cookie"].iter().any(|end| name.ends_with(end))
}
