//! A project as a Claude Code plugin, whose tools `toolwright serve` answers.

use serde_json::{Value, json};
use toolwright_formats::config::{self, name_for_host};
use toolwright_formats::contract::{MAX_NAME_LENGTH, Tool};
use toolwright_formats::settings::SettingsScope;
use toolwright_formats::yaml::to_yaml;
use toolwright_formats::{Message, Project, msg, servers};

use crate::adaptation::Adaptation;
use crate::skills::Packed;

pub const SKILLS_FOLDER: &str = "skills";
/// The plugin's name is in every tool's already, so the server's is kept short.
const SERVER: &str = "tools";

pub struct Plugin<'a> {
    project: &'a Project,
    name: String,
}

impl<'a> Plugin<'a> {
    pub fn of(project: &'a Project) -> Self {
        let server = project.server().to_lowercase();
        let name = Vec::from_iter(server.split(['_', '-']).filter(|word| !word.is_empty())).join("-");
        Self { project, name: if name.is_empty() { SERVER.to_owned() } else { name } }
    }

    /// What stands before `__<tool>`.
    fn prefix(&self) -> String {
        format!("mcp__plugin_{}_{SERVER}", self.name)
    }

    fn marketplace(&self) -> String {
        format!("{}-local", self.name)
    }

    /// All but the skills and the contracts, by path. With no `version`, Claude Code takes every change as an update.
    pub fn own_files(&self, has_tools: bool) -> Vec<(&'static str, String)> {
        let pretty = |value: Value| format!("{value:#}\n");
        let (mut manifest, mut settings) = (json!({"name": self.name}), json!({"format": 1, "server": SERVER}));
        if let Some(instructions) = &self.project.config.instructions {
            manifest["description"] = instructions.trim().lines().next().into();
            settings["instructions"] = instructions.as_str().into();
        }
        let marketplace = json!({
            "name": self.marketplace(),
            "owner": {"name": self.name},
            "plugins": [{"name": self.name, "source": "./"}],
        });
        let server = json!({"command": "toolwright", "args": ["-C", "${CLAUDE_PLUGIN_ROOT}", "serve"]});
        let mut files = vec![
            (".claude-plugin/plugin.json", pretty(manifest)),
            (".claude-plugin/marketplace.json", pretty(marketplace)),
        ];
        if has_tools {
            files.push((servers::PATH, pretty(json!({"mcpServers": {SERVER: server}}))));
            files.push((config::PATH, to_yaml(&settings)));
        }
        files
    }

    /// Makes the skill's Markdown find the tools, and its own files, where they are in the plugin.
    pub fn rewire(&self, skill: &mut Packed, old_folder: &str) {
        let (old, new) = (format!("mcp__{}", self.project.server()), self.prefix());
        let (mut has_names, mut has_paths) = (false, false);
        for (path, file) in skill.files.iter_mut().filter(|(path, _)| path.ends_with(".md")) {
            let Ok(text) = str::from_utf8(&file.bytes) else { continue };
            let renamed = with_server(text, &old, &new);
            has_names |= renamed != text;
            has_paths |= path == "SKILL.md" && old_folder.starts_with('.') && text.contains(old_folder);
            file.bytes = renamed.into_bytes();
        }
        skill
            .adaptations
            .extend(has_names.then(|| Adaptation::changed(msg!("adapt-plugin-names", from = old, to = new))));
        skill
            .adaptations
            .extend(has_paths.then(|| Adaptation::warning(msg!("adapt-plugin-paths", folder = old_folder))));
    }

    pub fn adaptations(&self, tool: &Tool) -> Vec<Adaptation> {
        let name = format!("{}__{}", self.prefix(), name_for_host(tool.name()));
        let too_long = (name.len() > MAX_NAME_LENGTH)
            .then(|| msg!("adapt-plugin-name-too-long", name = &name, length = name.len(), limit = MAX_NAME_LENGTH));
        let backend = tool.contract.run.executor.as_ref().map(|_| Adaptation::lost(msg!("adapt-plugin-mocks")));
        too_long.map(Adaptation::warning).into_iter().chain(backend).collect()
    }

    /// How to install it from `folder`, and what it cannot bring along.
    pub fn next_steps(&self, folder: &str, has_tools: bool) -> Vec<Message> {
        let old = format!("mcp__{}", self.project.server());
        let shared = self.project.settings.iter().filter(|file| file.scope() == SettingsScope::Project);
        let has_rules = shared.into_iter().any(|file| file.text.contains(&old));
        let steps = [
            Some(msg!("export-next-plugin", folder = folder, name = &self.name, marketplace = self.marketplace())),
            has_tools.then(|| msg!("export-next-plugin-serve", prefix = self.prefix())),
            (has_tools && has_rules).then(|| msg!("export-next-plugin-rules")),
        ];
        steps.into_iter().flatten().collect()
    }
}

/// `mcp__air` is not the start of `mcp__airline`.
fn with_server(text: &str, old: &str, new: &str) -> String {
    let mut pieces = text.split(old);
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |done, rest| {
        let goes_on =
            rest.starts_with(|c: char| c.is_ascii_alphanumeric() || "_-".contains(c)) && !rest.starts_with("__");
        done + if goes_on { old } else { new } + rest
    })
}
