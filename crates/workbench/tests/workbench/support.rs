use std::fs;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;
use toolwright_workbench::api::{Change, Document, DocumentView, Item, SkillView, ToolView};
use toolwright_workbench::model::{Call, Edit, FieldPath, Finding, Severity};
use toolwright_workbench::{Event, Options, Workbench};

pub const SKILL: &str = ".claude/skills/fare-rules/SKILL.md";
pub const SKILL_TEXT: &str = "---\nname: fare-rules\ndescription: Explains fares.\nlicense: MIT\n---\n\nCall the `get_fare` tool.\n\nSee [fees](references/fees.md).\n";
pub const FEES: &str = ".claude/skills/fare-rules/references/fees.md";
pub const SETTINGS: &str = ".claude/settings.json";
pub const TOOL: &str = "tools/get_fare.tool.yaml";
pub const TOOL_TEXT: &str =
    "name: get_fare\ndescription: Gets a fare.\ninput: {type: object}\nbehavior: {read_only: true}\n";

/// A window on a project in a folder of its own.
pub struct Bench {
    workbench: Workbench,
    pub events: Receiver<Event>,
    pub scratch: TempDir,
}

impl Deref for Bench {
    type Target = Workbench;

    fn deref(&self) -> &Workbench {
        &self.workbench
    }
}

impl Bench {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let scratch = TempDir::new().unwrap();
        ["project", "home"].into_iter().for_each(|folder| fs::create_dir(scratch.path().join(folder)).unwrap());
        let bench = Self::on(scratch);
        files.iter().for_each(|(path, text)| bench.write(path, text));
        bench.open(&bench.file("")).unwrap();
        bench
    }

    pub fn usual() -> Self {
        Self::with(&[(SKILL, SKILL_TEXT), (FEES, "Changes cost 50.\n"), (TOOL, TOOL_TEXT)])
    }

    fn on(scratch: TempDir) -> Self {
        let (sender, events) = channel();
        let mut listener = Options::window(move |event| drop(sender.send(event)));
        listener.environment.entry("PATH".into()).or_default().push_str(&format!(":{}/bin", scratch.path().display()));
        let options = Options {
            data_folder: Some(scratch.path().join("data")),
            home: Some(scratch.path().join("home")),
            managed_folder: Some(scratch.path().join("managed")),
            ..listener
        };
        Self { workbench: Workbench::new(options), events, scratch }
    }

    /// Ends the program with no warning, does `meanwhile`, and starts it again.
    pub fn restart(self, meanwhile: impl FnOnce(&Self)) -> Self {
        drop(self.workbench);
        let bench = Self::on(self.scratch);
        meanwhile(&bench);
        bench.open(&bench.file("")).unwrap();
        bench
    }

    pub fn file(&self, path: &str) -> PathBuf {
        self.scratch.path().join("project").join(path)
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.file(path).parent().unwrap()).unwrap();
        fs::write(self.file(path), content).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.file(path)).unwrap()
    }

    pub fn apply(&self, path: &str, change: Change) -> Document {
        self.change(path, self.document(path).unwrap().epoch, &change).unwrap()
    }

    pub fn set(&self, path: &str, key: &str, value: &str) -> Document {
        self.apply(
            path,
            Change::Edits { edits: vec![Edit::Set { at: FieldPath::default().join(key), value: value.into() }] },
        )
    }

    pub fn trust_all(&self) {
        assert!(self.trust_folder(&self.trust().unwrap().digest).unwrap().trusted);
    }

    pub fn items(&self) -> Vec<Item> {
        self.library().unwrap().items
    }

    pub fn names(&self) -> Vec<String> {
        self.items().into_iter().map(|item| item.name).collect()
    }

    /// Waits for events until `holds`. The limit only ends a test that has failed.
    pub fn hear_until(&self, holds: impl Fn() -> bool) {
        loop {
            self.events.recv_timeout(Duration::from_secs(60)).expect("an event");
            if holds() {
                return;
            }
        }
    }
}

pub fn skill_view(document: Document) -> SkillView {
    match document.view {
        DocumentView::Skill { skill } | DocumentView::File { skill: Some(skill), .. } => *skill,
        other => panic!("not a skill: {other:?}"),
    }
}

pub fn tool_view(document: Document) -> ToolView {
    match document.view {
        DocumentView::Tool { tool } => *tool,
        other => panic!("not a tool: {other:?}"),
    }
}

/// Errors and warnings. The fixtures are too brief to be free of advice.
pub fn faults(mut findings: Vec<Finding>) -> Vec<Finding> {
    findings.retain(|finding| finding.severity != Severity::Advice);
    findings
}

pub fn approved() -> Call {
    Call { input: json!({}), approve: Some(true), ..Call::default() }
}
