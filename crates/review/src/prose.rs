//! Looks for words and phrases in English and Chinese text.

/// The first of the `|`-separated `phrases` that lowercase `text` has. An English one must stand as whole words.
pub(crate) fn find_phrase(text: &str, phrases: &'static str) -> Option<&'static str> {
    let is_ascii = text.is_ascii();
    let is_letter = |c: char| c.is_ascii_alphanumeric();
    phrases.split('|').find(|phrase| match phrase.is_ascii() {
        true if text.contains(phrase) => text.match_indices(phrase).any(|(start, _)| {
            !text[..start].ends_with(is_letter) && !text[start + phrase.len()..].starts_with(is_letter)
        }),
        true => false,
        false => !is_ascii && text.contains(phrase),
    })
}

pub(crate) fn is_listed(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

/// Whether lowercase `text` says when something is not to be used.
pub(crate) fn draws_boundary(text: &str) -> bool {
    const PHRASES: &str = "not for|not when|not to be used|not use|not be used|not trigger|not intended|not cover|\
        not handle|don't use|don’t use|never use|never for|instead|rather than|unless|except|excludes|skip|prefer|\
        only when|only for|only if|only use|不用于|不适用|不适合|不要|不负责|不处理|不包括|不含|不用来|不触发|请勿|勿用|\
        改用|请用|应使用|而非|而不是|除非|仅在|仅当|仅用于|只用于";
    // "For a refund, use refund-a-ticket."
    let redirects = |sentence: &str| sentence.starts_with("for ") && find_phrase(sentence, "use|see").is_some();
    find_phrase(text, PHRASES).is_some() || text.split(". ").any(redirects)
}

/// `text` less what it quotes, which is somebody else's speech.
pub(crate) fn without_quotes(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut closer = None;
    let mut previous = ' ';
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let is_apostrophe = matches!(c, '\'' | '’')
            && previous.is_ascii_alphanumeric()
            && (closer.is_none() || chars.peek().is_some_and(char::is_ascii_alphanumeric));
        match (closer, c) {
            (Some(end), _) if end == c && !is_apostrophe => closer = None,
            (Some(_), _) => {}
            (None, '"' | '`' | '\'') if !is_apostrophe => closer = Some(c),
            (None, '“') => closer = Some('”'),
            (None, '‘') => closer = Some('’'),
            (None, '「') => closer = Some('」'),
            (None, _) => kept.push(c),
        }
        previous = c;
    }
    kept
}

/// `getUser_by-ID` gives get, user, by, id.
pub(crate) fn name_words(name: &str) -> Vec<String> {
    let mut spaced = String::with_capacity(name.len() + 4);
    let mut previous = ' ';
    for c in name.chars() {
        if c.is_ascii_uppercase() && previous.is_ascii_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c.to_ascii_lowercase() } else { ' ' });
        previous = c;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
