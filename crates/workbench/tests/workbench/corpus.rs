//! Run with `TOOLWRIGHT_CORPUS` naming a folder that has `skills/<source>/<skill>/SKILL.md`.

use std::fs;
use std::path::PathBuf;

use toolwright_workbench::api::Change;
use walkdir::WalkDir;

use crate::support::*;

#[test]
#[ignore = "needs the corpus"]
fn every_skill_opens_and_saves_as_it_was() {
    let corpus = PathBuf::from(std::env::var_os("TOOLWRIGHT_CORPUS").expect("TOOLWRIGHT_CORPUS"));
    let files = WalkDir::new(corpus.join("skills")).into_iter().map(|entry| entry.unwrap().into_path());
    let skills: Vec<PathBuf> = files.filter(|file| file.ends_with("SKILL.md")).collect();
    assert_eq!(skills.len(), 339);
    let bench = Bench::with(&[]);
    bench.open(&corpus).unwrap();
    assert_eq!(
        bench.items().iter().filter(|item| item.errors == 0 && !item.description.is_empty()).count(),
        skills.len()
    );

    // Each is copied in turn, since the corpus is only read.
    bench.open(&bench.file("")).unwrap();
    for skill in skills {
        let bytes = fs::read(skill).unwrap();
        bench.write(SKILL, &bytes);
        bench.rescan().unwrap();
        let text = bench.document(SKILL).unwrap().text;
        bench.apply(SKILL, Change::Text { text: format!("{text}x") });
        bench.save(SKILL).unwrap();
        bench.apply(SKILL, Change::Text { text });
        bench.save(SKILL).unwrap();
        assert_eq!(fs::read(bench.file(SKILL)).unwrap(), bytes);
    }
}
