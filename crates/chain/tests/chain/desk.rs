//! A project named `airline` in a home folder of its own, and its mocks' state.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::Value;
use tempfile::TempDir;
use toolwright_chain::{Call, State, Surroundings, Trace, run};
use toolwright_clients::mcp::Connections;
use toolwright_context::Tokenizer;
use toolwright_formats::config::Host;
use toolwright_formats::contract::Tool;
use toolwright_formats::servers::Servers;
use toolwright_formats::settings::Settings;
use toolwright_formats::skill::{Scope, Skill};
use toolwright_formats::variables::Environment;
use toolwright_formats::{Language, Project};

pub struct Desk {
    pub settings: Value,
    pub host: Host,
    pub state: State,
    pub trusted: bool,
    pub environment: Environment,
    pub project: Project,
    pub connections: Arc<Connections>,
    pub folder: TempDir,
}

impl Default for Desk {
    fn default() -> Self {
        let desk = Self {
            settings: Value::Null,
            host: Host::default(),
            state: State::default(),
            trusted: true,
            environment: Environment::from([("PATH".to_owned(), std::env::var("PATH").unwrap())]),
            project: Project { name: "airline".to_owned(), ..Project::default() },
            connections: Arc::default(),
            folder: TempDir::new().unwrap(),
        };
        std::fs::create_dir_all(desk.root()).unwrap();
        desk
    }
}

impl Desk {
    pub fn home(&self) -> PathBuf {
        self.folder.path().canonicalize().unwrap().join("home")
    }

    pub fn root(&self) -> PathBuf {
        self.home().join("airline")
    }

    pub fn write(&self, path: &str, text: &str) {
        let file = self.root().join(path);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, text).unwrap();
    }

    pub fn read(&self, path: &str) -> Option<String> {
        std::fs::read_to_string(self.root().join(path)).ok()
    }

    pub fn with_variable(mut self, name: &str, value: &str) -> Self {
        self.environment.insert(name.to_owned(), value.to_owned());
        self
    }

    pub fn with_tool(mut self, tool: Tool) -> Self {
        self.project.tools.push(Arc::new(tool));
        self
    }

    /// The skill `booking`, with these lines in its frontmatter.
    pub fn with_skill(mut self, frontmatter: &str) -> Self {
        let (path, text) =
            (".claude/skills/booking/SKILL.md", format!("---\ndescription: Books.\n{frontmatter}\n---\nAsk first.\n"));
        self.write(path, &text);
        self.project.skills.push(Arc::new(Skill::read(path, "booking", Scope::Project, text)));
        self
    }

    /// The server `crew`.
    pub fn with_server(mut self, entry: Value) -> Self {
        self.project.servers = Servers::read(&serde_json::json!({"mcpServers": {"crew": entry}}).to_string());
        self
    }

    pub fn within<T>(&self, act: impl FnOnce(&Surroundings) -> T) -> T {
        let settings = vec![Settings::read(".claude/settings.json", format!("{:#}", self.settings))];
        let read_file = |path: &str| match path {
            "data/map.json" => Ok("\u{feff}{\"rows\": \"{{ 30 }}\"}".to_owned()),
            "tools/broken.json" => Ok("{\n  rows".to_owned()),
            _ => Err(toolwright_formats::msg!("field-missing", field = path)),
        };
        act(&Surroundings {
            project: &Project { settings, ..self.project.clone() },
            host: self.host,
            tokenizer: Tokenizer::O200k,
            today: "2030-01-30",
            read_file: &read_file,
            root: &self.root(),
            home: Some(&self.home()),
            trusted: self.trusted,
            environment: &self.environment,
            connections: &self.connections,
            agent_rules: &[],
        })
    }

    pub fn run(&mut self, tool: &Tool, call: &Call) -> Trace {
        let mut state = std::mem::take(&mut self.state);
        let trace = self.within(|surroundings| run(tool, call, &mut state, surroundings));
        self.state = state;
        assert_worded(&trace);
        trace
    }

    pub fn recorded(&self) -> usize {
        self.state.lists.values().map(Vec::len).sum()
    }
}

/// Every message of every trace in these tests exists in both languages, with the arguments it needs.
pub fn assert_worded(trace: &Trace) {
    let details = trace.gates.iter().flat_map(|gate| &gate.details).map(|detail| &detail.message);
    let said = trace.questions.iter().chain(&trace.warnings);
    for message in trace.gates.iter().map(|gate| &gate.reason).chain(details).chain(said) {
        assert_ne!(message.text(Language::English), message.code);
        assert_ne!(message.text(Language::Chinese), message.code);
    }
    assert!(!trace.model_sees.contains("tell-"), "{}", trace.model_sees);
}
