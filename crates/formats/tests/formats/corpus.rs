//! Run with `TOOLWRIGHT_CORPUS` naming a folder that has `skills/<source>/<skill>/SKILL.md`.

use std::fs;
use std::path::PathBuf;

use proptest::prelude::any;
use proptest::sample::Index;

use crate::edit_properties::{assert_only_description_changes, awkward_text};
use crate::{seeded, skill};

fn texts() -> Vec<String> {
    let children = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let root = PathBuf::from(std::env::var_os("TOOLWRIGHT_CORPUS").expect("TOOLWRIGHT_CORPUS")).join("skills");
    let mut texts: Vec<String> = children(root)
        .flat_map(children)
        .filter_map(|folder| fs::read_to_string(folder.join("SKILL.md")).ok())
        .collect();
    texts.sort();
    assert_eq!(texts.len(), 339);
    texts
}

#[test]
#[ignore = "needs the corpus"]
fn every_skill_reads_as_another_yaml_library_reads_it() {
    for text in texts() {
        let read = skill(&text);
        let yaml = text.trim_start_matches('\u{feff}').strip_prefix("---").unwrap().split("\n---").next().unwrap();
        let expected: serde_json::Value = serde_norway::from_str(&format!("{yaml}\n")).unwrap();
        assert!(read.is_editable(), "{:?}", read.findings);
        assert_eq!(read.frontmatter.data, expected);
        assert_eq!(read.name, expected["name"].as_str().unwrap());
        assert_eq!(read.description, expected["description"].as_str().unwrap().trim());
    }
}

#[test]
#[ignore = "needs the corpus"]
fn writing_back_what_was_read_changes_no_byte() {
    for text in texts() {
        let read = skill(&text);
        assert_eq!(
            read.edited(&[crate::set(toolwright_formats::field![], read.frontmatter.data.clone())]).unwrap(),
            text
        );
        assert_eq!(read.with_body(&read.body()), text);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn editing_the_description_changes_only_that_value() {
    let texts = texts();
    texts.iter().for_each(|text| assert_only_description_changes(text, "Does this: 整理周报. Use when asked."));
    let outcome = seeded(2000).run(&(any::<Index>(), awkward_text()), |(which, description)| {
        assert_only_description_changes(&texts[which.index(texts.len())], &description);
        Ok(())
    });
    outcome.unwrap();
}
