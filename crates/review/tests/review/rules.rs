//! The list of rules against the code, the messages and the docs.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use toolwright_formats::{Language, skill};
use toolwright_review::reference;
use toolwright_review::rules::RULES;

const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn sources_in(folder: &Path, found: &mut Vec<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            sources_in(&path, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("review/src/rules.rs")
        {
            found.push(fs::read_to_string(path).unwrap());
        }
    }
}

/// Every crate's code, with no white space.
fn sources() -> Vec<String> {
    let mut found = Vec::new();
    for member in fs::read_dir(Path::new(REPOSITORY).join("crates")).unwrap() {
        sources_in(&member.unwrap().path().join("src"), &mut found);
    }
    found.iter().map(|source| source.split_whitespace().collect()).collect()
}

/// A rule's name is written as the first of several arguments, or as the value of `rule`.
fn raised_in<'a>(source: &'a str, messages: &str) -> Vec<&'a str> {
    let literal = |(quote, _): (usize, &str)| {
        let (before, (name, after)) = (&source[..quote], source[quote + 1..].split_once('"')?);
        let is_name =
            !name.is_empty() && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-');
        let is_certain =
            ["Finding::new(", "Finding::error(", ".finding(", "rule:"].iter().any(|call| before.ends_with(call));
        let is_likely =
            before.ends_with('(') && !before.ends_with("!(") && after.starts_with(',') && name.contains('-');
        let is_other = || skill::KEYS.contains(&name) || messages.contains(&format!("\n{name} ="));
        (is_name && (is_certain || (is_likely && !is_other()))).then_some(name)
    };
    let makes_findings = ["Finding", "Problem", "Repair", "Cursor"].iter().any(|word| source.contains(word));
    source.match_indices('"').filter(|_| makes_findings).filter_map(literal).collect()
}

#[test]
fn the_list_has_every_rule_that_the_code_raises_and_no_other() {
    let sources = sources();
    let files = fs::read_dir(Path::new(REPOSITORY).join("locales/engine/en")).unwrap();
    let messages: String =
        files.flat_map(|file| ["\n".into(), fs::read_to_string(file.unwrap().path()).unwrap()]).collect();
    let listed: BTreeSet<&str> = RULES.iter().map(|rule| rule.name).collect();
    assert_eq!(listed.len(), RULES.len(), "a rule is listed twice");
    let raised: BTreeSet<&str> = sources.iter().flat_map(|source| raised_in(source, &messages)).collect();
    assert!(raised.is_superset(&["not-utf8", "yaml-indent", "unknown-input", "database"].into()));
    assert_eq!(&raised - &listed, BTreeSet::new(), "not in rules.rs");
    let is_unused = |name: &&str| !sources.iter().any(|source| source.contains(&format!("\"{name}\"")));
    assert_eq!(listed.into_iter().filter(is_unused).collect::<Vec<_>>(), crate::NONE, "never raised");
}

#[test]
fn every_rule_is_explained_in_both_languages() {
    for rule in RULES {
        let [english, chinese] = [Language::English, Language::Chinese].map(|language| {
            rule.explanation().map(|part| {
                assert_ne!(part.text(language), part.code);
                part.text(language)
            })
        });
        assert_ne!(english[1], chinese[1], "{}", rule.name);
        assert_ne!(english[2], english[3], "{}", rule.name);
    }
}

#[test]
fn the_reference_is_current() {
    let page = fs::read_to_string(Path::new(REPOSITORY).join("docs/checks.md")).unwrap();
    assert!(page == reference::refreshed(&page), "run `cargo run -p toolwright-review --example reference`");
}
