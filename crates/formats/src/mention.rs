//! Where tools and skills name each other.
//!
//! A skill mentions an item by its name in backticks. Followed by "tool" or "skill" (工具, 技能),
//! as the picker writes it, the name is a claim that the item exists.

use serde_json::Value;

use crate::contract::Tool;
use crate::project::ItemKind;
use crate::skill::Skill;
use crate::{Edit, FieldPath, Language, Project, field, msg};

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
    let names = skill.code_spans().iter().filter(|code| code.text.chars().all(is_name_part_in_any_script));
    let in_body = names.map(|code| {
        let (name, kind) = match code.text.strip_prefix(&prefix) {
            Some(tool) => (tool, Some(ItemKind::Tool)),
            None => (code.text.as_str(), claimed_kind(&skill.raw_body()[code.span.end..])),
        };
        Mention { name: name.to_owned(), kind, line: code.line, field: field!["body"] }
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

/// Whether [`in_skill`] could find a claim of `kind`. It parses nothing, and most skills make none.
pub fn may_claim(skill: &Skill, kind: ItemKind) -> bool {
    (kind == ItemKind::Tool && skill.text.contains("mcp__"))
        || skill.text.match_indices('`').any(|(start, _)| claimed_kind(&skill.text[start + 1..]) == Some(kind))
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
