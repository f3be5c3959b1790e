//! Where tools and skills name each other, and how a rename carries through.
//!
//! A skill mentions an item by its name in backticks. Followed by "tool" or "skill" (工具, 技能),
//! as the picker writes it, the name is a claim that the item exists.

use serde_json::Value;

use crate::contract::Tool;
use crate::project::ItemKind;
use crate::skill::Skill;
use crate::text::line_at;
use crate::{Edit, FieldPath, Language, Message, Project, config, field, markdown, msg};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mention {
    pub name: String,
    /// What the text says it is. `None` for a bare name, which may be any piece of code.
    pub kind: Option<ItemKind>,
    pub line: usize,
    pub field: FieldPath,
}

impl Mention {
    pub fn is_of(&self, kind: ItemKind, name: &str) -> bool {
        self.name == name && self.kind.is_none_or(|claimed| claimed == kind)
    }
}

/// The words that the picker inserts.
pub fn phrase(kind: ItemKind, name: &str, language: Language) -> String {
    msg!("mention-phrase", kind = kind.name(), name = name).text(language)
}

pub fn in_skill(skill: &Skill, project: &Project) -> Vec<Mention> {
    let prefix = project.qualified_name("");
    let body = skill.body();
    let first_line = skill.body_line();
    let in_body = markdown::code_spans(&body)
        .into_iter()
        .filter(|(code, _)| code.chars().all(is_name_part_in_any_script))
        .map(|(code, span)| {
            let (name, kind) = match code.strip_prefix(&prefix) {
                Some(tool) => (tool.to_owned(), Some(ItemKind::Tool)),
                None => (code, claimed_kind(&body[span.end..])),
            };
            Mention { name, kind, line: first_line + line_at(&body, span.start) - 1, field: field!["body"] }
        });
    let granted = ["allowed-tools", "disallowed-tools"].into_iter().flat_map(|key| {
        let tools = skill
            .list_field(key)
            .into_iter()
            .filter_map(|rule| Some(rule.strip_prefix(&prefix).filter(|tool| !tool.contains('*'))?.to_owned()));
        tools.map(move |name| Mention {
            name,
            kind: Some(ItemKind::Tool),
            line: skill.frontmatter.line_of(&field![key]),
            field: field![key],
        })
    });
    granted.chain(in_body).collect()
}

fn claimed_kind(after: &str) -> Option<ItemKind> {
    let after = after.trim_start_matches([' ', '*']);
    let says = |english: &str, chinese: &str| {
        after.starts_with(chinese) || after.strip_prefix(english).is_some_and(|rest| !rest.starts_with(is_name_part))
    };
    if says("tool", "工具") { Some(ItemKind::Tool) } else { says("skill", "技能").then_some(ItemKind::Skill) }
}

pub fn in_tool(tool: &Tool) -> Vec<Mention> {
    let contract = &tool.contract;
    let not_for = contract.description.not_for.iter().enumerate();
    let instead = not_for
        .filter_map(|(index, case)| Some((case.instead.as_ref()?, field!["description", "not_for", index, "instead"])));
    let needs = contract.behavior.needs.iter().map(|name| (name, field!["behavior", "needs"]));
    let check = contract.behavior.timeout.iter().filter_map(|timeout| timeout.check_with.as_ref());
    let check = check.map(|check| (&check.tool, field!["behavior", "timeout", "check_with", "tool"]));
    let mention = |(name, field): (&String, FieldPath)| Mention {
        name: name.clone(),
        kind: Some(ItemKind::Tool),
        line: tool.document.line_of(&field),
        field,
    };
    instead.chain(needs).chain(check).filter(|(name, _)| !name.is_empty()).map(mention).collect()
}

pub fn is_name_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '-'
}

fn is_name_part_in_any_script(c: char) -> bool {
    is_name_part(c) || c.is_alphanumeric()
}

/// Replaces `word` wherever neither neighbour `is_part` of a longer word.
pub fn replace_word(text: &str, word: &str, replacement: &str, is_part: impl Fn(char) -> bool + Copy) -> String {
    let mut replaced = String::new();
    let mut done = 0;
    for (start, _) in text.match_indices(word) {
        let end = start + word.len();
        if !text[..start].ends_with(is_part) && !text[end..].starts_with(is_part) {
            replaced.extend([&text[done..start], replacement]);
            done = end;
        }
    }
    replaced + &text[done..]
}

/// Every string in `data`, with its place.
pub fn strings(data: &Value) -> impl Iterator<Item = (FieldPath, &str)> {
    let mut pending = vec![(FieldPath::default(), data)];
    std::iter::from_fn(move || {
        loop {
            match pending.pop()? {
                (at, Value::Array(items)) => {
                    pending.extend(items.iter().enumerate().map(|(index, item)| (at.join(index), item)))
                }
                (at, Value::Object(map)) => pending.extend(map.iter().map(|(key, value)| (at.join(key), value))),
                (at, Value::String(text)) => return Some((at, text.as_str())),
                _ => {}
            }
        }
    })
}

/// An edit for each string in `data` that `rewrite` changes.
pub fn rewrite_strings(data: &Value, rewrite: &dyn Fn(&FieldPath, &str) -> String) -> Vec<Edit> {
    let edit =
        |(at, text)| Some(rewrite(&at, text)).filter(|new| new != text).map(|new| Edit::Set { at, value: new.into() });
    strings(data).filter_map(edit).collect()
}

/// One item's change of name.
pub struct Renaming<'a> {
    pub project: &'a Project,
    pub kind: ItemKind,
    pub from: &'a str,
    pub to: &'a str,
}

impl Renaming<'_> {
    /// A name such as `refund` is also an everyday word, so in prose it counts only in backticks.
    pub fn in_prose(&self, text: &str) -> String {
        let (from, to) = (self.from, self.to);
        let text = self.in_rules(text);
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
                || ["references/", "scripts/", "assets/"]
                    .iter()
                    .any(|folder| piece.contains(&format!("{folder}{from}")))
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

    fn edits(&self, data: &Value, is_renamed: bool, references: &[FieldPath]) -> Vec<Edit> {
        const DATA_KEYS: [&str; 11] = [
            "name",
            "group",
            "enum",
            "required",
            "default",
            "keep",
            "idempotency_key",
            "check",
            "set",
            "run",
            "samples",
        ];
        let is_data = |at: &FieldPath| DATA_KEYS.iter().any(|key| at.0.contains(&(*key).into()));
        let mut edits = rewrite_strings(data, &|at, text| match text == self.from {
            true if references.iter().any(|reference| at.0.starts_with(&reference.0)) => self.to.to_owned(),
            _ if is_data(at) => text.to_owned(),
            _ => self.in_prose(text),
        });
        edits.extend(is_renamed.then(|| Edit::Set { at: field!["name"], value: self.to.into() }));
        edits
    }
}
