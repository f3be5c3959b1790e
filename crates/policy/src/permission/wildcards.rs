//! The three ways in which `*` is read outside paths.

/// `*` stands for any text.
pub fn glob_matches(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inside = text.strip_prefix(start).and_then(|text| text.strip_suffix(end));
    inside.and_then(|inside| middle.split('*').try_fold(inside, |left, part| Some(left.split_once(part)?.1))).is_some()
}

/// A last ` *` or `:*` starts a new word. If it is the only wildcard, there need be no such word.
pub fn command_matches(pattern: &str, command: &str) -> bool {
    match pattern.strip_suffix(":*").or_else(|| pattern.strip_suffix(" *")) {
        Some(start) => glob_matches(&format!("{start} *"), command) || (!start.contains('*') && start == command),
        None => glob_matches(pattern, command),
    }
}

/// A first `*.` stands for subdomains of any depth. Elsewhere `*` stops at a dot.
pub fn domain_matches(pattern: &str, host: &str) -> bool {
    let pattern = pattern.trim().trim_end_matches('.').to_lowercase();
    let (wanted, labels): (Vec<&str>, Vec<&str>) = (pattern.rsplit('.').collect(), host.rsplit('.').collect());
    let is_deep_enough =
        if wanted.last() == Some(&"*") { labels.len() >= wanted.len() } else { labels.len() == wanted.len() };
    is_deep_enough && wanted.iter().zip(labels).all(|(wanted, label)| glob_matches(wanted, label))
}
