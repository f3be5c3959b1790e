//! How an item's change of name carries through to what mentions it.

use serde_json::Value;

use crate::contract::Tool;
use crate::mention::{in_tool, is_name_part, replace_word, rewrite_strings};
use crate::project::ItemKind;
use crate::scenario::Scenario;
use crate::skill::Skill;
use crate::{Edit, FieldPath, Key, Message, Project, config, field, markdown};

/// One item's change of name.
pub struct Renaming<'a> {
    pub project: &'a Project,
    pub kind: ItemKind,
    pub from: &'a str,
    pub to: &'a str,
}

impl Renaming<'_> {
    /// Templates read data, and a skill often shares its name with the program that its code runs.
    pub fn in_prose(&self, text: &str) -> String {
        let text = self.in_code(text);
        let templates =
            text.match_indices("{{").filter_map(|(start, _)| Some(start..start + text[start..].find("}}")?));
        let is_the_name = |code: &str| {
            code == self.from || code.strip_prefix('/').is_some_and(|call| call.split(' ').next() == Some(self.from))
        };
        let mut spared: Vec<_> = templates.collect();
        if self.kind == ItemKind::Skill {
            let spans = markdown::code_spans(&text).into_iter().filter(|(code, _)| !is_the_name(code));
            spared.extend(spans.map(|(_, span)| span).chain(markdown::code_blocks(&text)));
        }
        spared.sort_by_key(|span| span.start);
        let mut renamed = String::new();
        let mut done = 0;
        for span in spared {
            let (start, end) = (span.start.max(done), span.end.max(done));
            renamed += &self.in_words(&text[done..start]);
            renamed += &text[start..end];
            done = end;
        }
        renamed + &self.in_words(&text[done..])
    }

    /// Permission rules, and paths through a skill's folder.
    fn in_code(&self, text: &str) -> String {
        let in_path = |piece: &str| match self.kind == ItemKind::Skill && !piece.contains("://") {
            true => ["skills", ".."].iter().fold(piece.to_owned(), |piece, parent| {
                piece.replace(&format!("{parent}/{}/", self.from), &format!("{parent}/{}/", self.to))
            }),
            false => piece.to_owned(),
        };
        self.in_rules(text).split_inclusive(char::is_whitespace).map(in_path).collect()
    }

    /// A name such as `refund` is also an everyday word, so it counts only in backticks.
    fn in_words(&self, text: &str) -> String {
        let (from, to) = (self.from, self.to);
        if !from.contains(['_', '-']) {
            return text.replace(&format!("`{from}`"), &format!("`{to}`"));
        }
        // A file such as `references/fare-rules.md` only shares the name, and does not move.
        let is_file = |piece: &str| {
            piece
                .split(from)
                .skip(1)
                .any(|after| after.strip_prefix('.').is_some_and(|rest| rest.starts_with(is_name_part)))
        };
        let is_elsewhere = |piece: &str| {
            piece.contains("://")
                || ["references/", "scripts/", "assets/", "input."]
                    .iter()
                    .any(|owner| piece.contains(&format!("{owner}{from}")))
        };
        text.split_inclusive(|c: char| c.is_whitespace() || "()[]".contains(c) || !c.is_ascii())
            .map(|piece| {
                if is_file(piece) || is_elsewhere(piece) {
                    piece.to_owned()
                } else {
                    replace_word(piece, from, to, is_name_part)
                }
            })
            .collect()
    }

    /// Permission rules, in settings or in `allowed-tools`.
    pub fn in_rules(&self, text: &str) -> String {
        let rule = |name: &str| match self.kind {
            ItemKind::Tool => self.project.qualified_name(name),
            ItemKind::Skill => format!("Skill({name}"),
        };
        replace_word(text, &rule(self.from), &rule(self.to), is_name_part)
    }

    pub fn in_settings(&self, text: &str) -> String {
        let text = self.in_rules(text);
        let overrides = text.find("\"skillOverrides\"").filter(|_| self.kind == ItemKind::Skill);
        let Some((start, end)) = overrides.and_then(|start| Some((start, start + text[start..].find('}')?))) else {
            return text;
        };
        let renamed = text[start..end].replacen(&format!("\"{}\"", self.from), &format!("\"{}\"", self.to), 1);
        crate::text::splice(&text, start..end, &renamed)
    }

    /// The text of `toolwright.yaml` afterwards: the server's instructions may name the item.
    pub fn in_config(&self, text: &str) -> Result<String, Message> {
        let text = &config::exports::renamed(text, self.kind, self.from, self.to)?;
        let instructions = config::Config::read(text).instructions.unwrap_or_default();
        match self.in_prose(&instructions) {
            renamed if renamed == instructions => Ok(text.to_owned()),
            renamed => config::edited(text, &[Edit::Set { at: field!["instructions"], value: renamed.into() }]),
        }
    }

    /// The text of `skill` afterwards. `is_renamed` if it is the item itself.
    pub fn in_skill(&self, skill: &Skill, is_renamed: bool) -> Result<String, Message> {
        let edits = self.edits(&skill.frontmatter.data, is_renamed, &[]);
        let text = match edits.is_empty() {
            true => skill.text.clone(),
            false => skill.edited(&edits)?,
        };
        Ok(Skill::read(&skill.path, &skill.folder_name, skill.scope, text).with_body(&self.in_prose(&skill.body())))
    }

    /// The text of `tool` afterwards. `is_renamed` if it is the item itself.
    pub fn in_tool(&self, tool: &Tool, is_renamed: bool) -> Result<String, Message> {
        let references: Vec<FieldPath> = in_tool(tool)
            .into_iter()
            .filter(|mention| mention.is_of(self.kind, self.from))
            .map(|mention| mention.field)
            .collect();
        let edits = self.edits(&tool.document.data, is_renamed, &references);
        if edits.is_empty() { Ok(tool.text.clone()) } else { tool.edited(&edits) }
    }

    /// The text of `scenario` afterwards. A step keeps the id that later steps know it by.
    pub fn in_scenario(&self, scenario: &Scenario) -> Result<String, Message> {
        let names_item = |at: &FieldPath| {
            let key = |back: usize| at.0.iter().nth_back(back);
            let is = |back: usize, name: &str| key(back) == Some(&name.into());
            let is_data = ["input", "expect", "state"].into_iter().any(|name| at.0.contains(&name.into()));
            !is_data
                && if self.kind == ItemKind::Tool {
                    is(0, "call") || is(0, "tools") || is(1, "tools")
                } else {
                    is(0, "load_skill")
                }
        };
        let mut edits =
            rewrite_strings(&scenario.document.data, &|at, text| match text == self.from && names_item(at) {
                true => self.to.to_owned(),
                false if *at == field!["about"] => self.in_prose(text),
                false => self.in_rules(text),
            });
        let is_used = [format!("steps.{}", self.from), format!("\"{}\"]", self.from)]
            .iter()
            .any(|used| scenario.text.contains(used));
        let unnamed = scenario.all_steps().into_iter().filter(|step| {
            is_used
                && self.kind == ItemKind::Tool
                && step.call().is_some_and(|call| call.tool == self.from && call.id == self.from)
        });
        edits.extend(unnamed.map(|step| Edit::Set { at: step.at.join("id"), value: self.from.into() }));
        if edits.is_empty() { Ok(scenario.text.clone()) } else { scenario.edited(&edits) }
    }

    fn edits(&self, data: &Value, is_renamed: bool, references: &[FieldPath]) -> Vec<Edit> {
        let mut edits = rewrite_strings(data, &|at, text| match text == self.from {
            true if references.iter().any(|reference| at.0.starts_with(&reference.0)) => self.to.to_owned(),
            _ if is_prose(at) => self.in_prose(text),
            _ => self.in_code(text),
        });
        edits.extend(is_renamed.then(|| Edit::Set { at: field!["name"], value: self.to.into() }));
        edits
    }
}

/// Whether the text `at` is written for a reader. In data or a condition, a like name is chance.
fn is_prose(at: &FieldPath) -> bool {
    const SECTIONS: [&str; 4] = ["description", "when_to_use", "triggers", "metadata"];
    const FIELDS: [&str; 4] = ["description", "message", "next", "reason"];
    const DATA: [&str; 8] = ["enum", "const", "default", "examples", "set", "check_with", "run", "samples"];
    let is_among = |key: Option<&Key>, names: &[&str]| names.iter().any(|name| key == Some(&Key::from(*name)));
    // A parameter may itself be called `default`.
    let opens_data =
        |index: usize| is_among(at.0.get(index), &DATA) && !is_among(at.0[..index].last(), &["properties"]);
    is_among(at.0.first(), &SECTIONS) || (is_among(at.0.last(), &FIELDS) && !(0..at.0.len()).any(opens_data))
}
