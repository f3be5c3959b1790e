//! Names the slip behind a syntax error.

use toolwright_formats::{Message, msg};

/// Other languages' operators, the longer before those that they start with.
const FOREIGN_OPERATORS: [(&str, &str); 10] = [
    ("===", "=="),
    ("!==", "!="),
    ("&&", "and"),
    ("||", "or"),
    ("<>", "!="),
    ("=>", ">="),
    ("=<", "<="),
    ("≥", ">="),
    ("≤", "<="),
    ("≠", "!="),
];

pub fn explain(source: &str, is_expression: bool, error: &minijinja::Error) -> Message {
    let detail = error.detail().map_or_else(|| error.kind().to_string(), str::to_owned);
    find_slip(source, is_expression).unwrap_or_else(|| match detail.contains("end of input") {
        true => msg!("jinja-unfinished"),
        false => msg!("jinja-syntax", detail = detail),
    })
}

/// Looks only at code: in quotes, and outside a template's braces, any character is at home.
fn find_slip(source: &str, is_expression: bool) -> Option<Message> {
    let mut in_code = is_expression;
    let mut characters = source.char_indices();
    while let Some((at, character)) = characters.next() {
        let (before, rest) = source.split_at(at);
        if rest.starts_with("{{") || rest.starts_with("{%") {
            in_code = true;
        } else if rest.starts_with("}}") || rest.starts_with("%}") {
            in_code = is_expression;
        } else if in_code && matches!(character, '"' | '\'') {
            if !skip_quoted(&mut characters, character) {
                let closed_wrongly = rest.chars().find(|&c| is_curly_quote(c));
                return Some(closed_wrongly.map_or_else(|| msg!("jinja-unclosed-quote"), curly_quote));
            }
        } else if let Some(slip) = in_code.then(|| slip_at(before, character, rest)).flatten() {
            return Some(slip);
        }
    }
    (in_code && !is_expression).then(|| msg!("jinja-unclosed-braces"))
}

/// Moves past the closing `quote`. False if there is none.
fn skip_quoted(characters: &mut std::str::CharIndices, quote: char) -> bool {
    while let Some((_, character)) = characters.next() {
        if character == quote {
            return true;
        } else if character == '\\' {
            characters.next();
        }
    }
    false
}

fn slip_at(before: &str, character: char, rest: &str) -> Option<Message> {
    if let Some((found, meant)) = FOREIGN_OPERATORS.into_iter().find(|(found, _)| rest.starts_with(found)) {
        return Some(msg!("jinja-foreign-operator", found = found, meant = meant));
    }
    let stands_alone = !rest[character.len_utf8()..].starts_with('=');
    match character {
        _ if is_curly_quote(character) => Some(curly_quote(character)),
        '=' if stands_alone && !before.ends_with(['=', '!', '<', '>']) && !ends_with_target(before) => {
            Some(msg!("jinja-single-equals"))
        }
        '!' if stands_alone => Some(msg!("jinja-foreign-operator", found = "!", meant = "not")),
        '\u{3000}' | '\u{a0}' => Some(msg!("jinja-unusual-space")),
        _ => Some(msg!("jinja-full-width", found = character.to_string(), meant = half_width(character)?.to_string())),
    }
}

/// Whether `before` ends with a name that takes a value: `map(attribute` or `set total`.
fn ends_with_target(before: &str) -> bool {
    let lead = before.trim_end().trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').trim_end();
    ["(", ",", "set", "with"].into_iter().any(|mark| lead.ends_with(mark))
}

fn is_curly_quote(character: char) -> bool {
    "“”‘’「」『』＂＇".contains(character)
}

fn curly_quote(found: char) -> Message {
    msg!("jinja-curly-quote", found = found.to_string())
}

fn half_width(character: char) -> Option<char> {
    const DISTANCE_TO_ASCII: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(character as u32 - DISTANCE_TO_ASCII),
        '。' => Some('.'),
        '、' => Some(','),
        '【' => Some('['),
        '】' => Some(']'),
        '《' => Some('<'),
        '》' => Some('>'),
        _ => None,
    }
}
