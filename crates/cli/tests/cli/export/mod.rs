mod check;
#[cfg(unix)]
mod hook;
mod plugin;
mod providers;
mod repo;
mod shapes;
#[cfg(unix)]
mod skills;
mod spec;

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::desk::{Desk, each, named};

fn corpus() -> PathBuf {
    std::env::var_os("TOOLWRIGHT_CORPUS").expect("TOOLWRIGHT_CORPUS").into()
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

impl Desk {
    /// JSON is YAML too.
    fn add_tool(&self, name: &str, input: &Value) {
        let contract =
            json!({"name": name, "description": "Does it.", "input": input, "behavior": {"read_only": true}});
        self.write(&format!("tools/{}.tool.yaml", name.replace('/', "_")), contract.to_string());
    }

    /// With the tools of a case, which are in MCP's form.
    fn of_case(name: &str) -> Self {
        let desk = Self::copy("tests/fixtures/providers", "cases");
        for tool in parsed(&desk.read(&format!("cases/{name}.json")))["tools"].as_array().unwrap() {
            desk.add_tool(tool["name"].as_str().unwrap(), &tool["inputSchema"]);
        }
        desk
    }

    fn add_skill(&self, name: &str, fields: &str, body: &str) {
        self.write(&format!(".claude/skills/{name}/SKILL.md"), format!("---\nname: {name}\n{fields}\n---\n\n{body}\n"));
    }

    fn edit(&self, path: &str, from: &str, to: &str) {
        let text = self.read(path);
        assert!(text.contains(from), "{path} lacks {from}");
        self.write(path, text.replace(from, to));
    }
}

/// The codes of what a report says was changed or lost of one item.
#[track_caller]
fn notes<'a>(report: &'a Value, name: &str) -> Vec<&'a str> {
    each(&named(&report["changes"], name)["notes"], "code")
}
