//! What only the command line asks for: items by name, and whole jobs in one call.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::Value;
use toolwright_context::Tokenizer;
use toolwright_formats::skill::{self, LIST_KEYS, SWITCH_KEYS};
use toolwright_formats::text::{bom_len, closest, plain};
use toolwright_formats::{Edit, FieldPath, Finding, Key, Message, contract, field, msg};

use crate::Workbench;
use crate::api::{Change, Document, ExportFormat, ExportRequest, Item};
use crate::session::{AnyItem, Role, Session};

/// Each fix may bring another to light. One that never settles is stopped here.
const MAX_FIXES_A_FILE: usize = 50;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct FileCounts {
    pub tokenizer: Tokenizer,
    pub exact: bool,
    /// The model that Anthropic counted for, if it was asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    pub files: Vec<FileCount>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct FileCount {
    pub path: String,
    pub tokens: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct McpTools {
    pub tools: Vec<Value>,
    /// Why each tool with errors was left out.
    pub left_out: Vec<Message>,
}

impl Workbench {
    /// The item with this name, or with this path. The project's comes before a personal one.
    pub fn find(&self, name: &str) -> Result<Item, Message> {
        self.in_session(|session| {
            let item = session.find(name)?;
            Ok(session.summary(&item, &session.findings_of(&Role::Main(item.clone()), item.path())))
        })
    }

    /// What `simulate` takes for the tool `name`. A skill may have the same name as the tool.
    pub fn find_tool(&self, name: &str) -> Result<String, Message> {
        self.in_session(|session| match toolwright_chain::find_tool(&session.drafted, name) {
            Some(tool) if tool.path.is_empty() => Ok(name.to_owned()),
            Some(tool) => Ok(tool.path.clone()),
            None => Ok(session.find(name)?.path().to_owned()),
        })
    }

    pub fn tokenizer(&self) -> Result<Tokenizer, Message> {
        self.in_session(|session| Ok(session.tokenizer))
    }

    /// Sets a dotted `field`, or a skill's `body`, and saves. Setting `name` renames.
    pub fn set_field(&self, name: &str, field: &str, text: &str) -> Result<Document, Message> {
        let item = self.in_session(|session| session.find(name))?;
        if field == "name" {
            return self.document(&self.rename(item.path(), text)?.path.unwrap_or_default());
        }
        let key = field.split('.').next().unwrap_or(field);
        let (keys, data): (&[&str], _) = match &item {
            AnyItem::Tool(tool) => (&contract::KEYS, &tool.document.data),
            AnyItem::Skill(skill) => (&skill::KEYS, &skill.frontmatter.data),
        };
        if let Some(meant) = closest(key, keys.iter().copied()).filter(|meant| *meant != key && data.get(key).is_none())
        {
            return Err(msg!("field-misspelt", field = key, meant = meant));
        }
        // Where the frontmatter was not recognised, a new body would replace it too.
        if matches!(&item, AnyItem::Skill(skill) if !skill.text.is_empty() && !skill.is_editable()) {
            return Err(msg!("edit-fix-first"));
        }
        self.change(item.path(), 0, &field_change(&item, field, text))?;
        self.save(item.path())
    }

    pub fn count_files(&self, files: &[PathBuf]) -> Result<FileCounts, Message> {
        let tokenizer = self.tokenizer()?;
        let count = |(path, text): (String, String)| FileCount { path, tokens: tokenizer.count(&text) };
        let files = self.read_files(files)?.into_iter().map(count).collect();
        Ok(FileCounts { tokenizer, exact: tokenizer.is_exact(), model: None, files })
    }

    pub(crate) fn read_files(&self, files: &[PathBuf]) -> Result<Vec<(String, String)>, Message> {
        self.in_session(|session| files.iter().map(|file| session.read_given(file)).collect())
    }

    /// Applies and saves every fix in the project's own files, and gives the findings that it fixed.
    pub fn fix_all(&self, move_sections: bool) -> Result<Vec<Finding>, Message> {
        self.in_session(|session| {
            let fixable = session.all_findings().into_iter().filter(|finding| finding.is_fixed_unseen(move_sections));
            let paths: std::collections::BTreeSet<String> = fixable.map(|finding| finding.path).collect();
            let mut fixed = Vec::new();
            paths.into_iter().try_for_each(|path| session.fix_file(path, move_sections, &mut fixed))?;
            Ok(fixed)
        })
    }

    /// The tools that the server offers, or those of one group, as `export mcp` lists them.
    pub fn mcp_tools(&self, group: Option<&str>) -> Result<McpTools, Message> {
        let (format, items) = (ExportFormat::Mcp, self.export_items(ExportFormat::Mcp, &[], group)?);
        let preview = self.preview_export(&ExportRequest { format, items, ..ExportRequest::default() })?;
        let list: Value = preview.text.and_then(|text| text.parse().ok()).unwrap_or_default();
        Ok(McpTools { tools: list["tools"].as_array().cloned().unwrap_or_default(), left_out: preview.notices })
    }
}

impl Session {
    /// The path and text of a file named on the command line. A relative path starts at the project.
    pub(crate) fn read_given(&self, file: &Path) -> Result<(String, String), Message> {
        let path = file.display().to_string();
        let text =
            toolwright_store::read_text(&self.folder.root.join(file), &path).map_err(|problem| problem.message)?;
        let text = text.ok_or_else(|| msg!("io-not-found", path = &path))?;
        Ok((path, text[bom_len(&text)..].to_owned()))
    }

    pub(crate) fn find(&self, name: &str) -> Result<AnyItem, Message> {
        self.find_among(name, |_| true)
    }

    pub(crate) fn find_among(&self, name: &str, fits: impl Fn(&AnyItem) -> bool) -> Result<AnyItem, Message> {
        let items = Vec::from_iter(AnyItem::all(&self.drafted).into_iter().filter(fits));
        let originals = self.without_exported_copies(items.clone());
        let path = name.trim_start_matches("./").trim_end_matches('/');
        let mut found: Vec<&AnyItem> = originals.iter().filter(|item| item.name() == name).collect();
        if found.is_empty() {
            found.extend(items.iter().filter(|item| {
                item.path() == path
                    || item
                        .location()
                        .is_some_and(|location| location == path || location.ends_with(&format!("/{path}")))
            }));
        }
        if found.iter().any(|item| !item.path().starts_with("~/")) {
            found.retain(|item| !item.path().starts_with("~/"));
        }
        match found.as_slice() {
            [item] => Ok((*item).clone()),
            [] => Err(closest(name, items.iter().map(AnyItem::name)).map_or_else(
                || msg!("no-such-item", name = name),
                |meant| msg!("no-such-item-but", name = name, meant = meant),
            )),
            several => Err(msg!(
                "name-ambiguous",
                name = name,
                paths = several.iter().map(|item| item.path()).collect::<Vec<_>>().join(", ")
            )),
        }
    }

    fn fix_file(&mut self, mut path: String, move_sections: bool, fixed: &mut Vec<Finding>) -> Result<(), Message> {
        for _ in 0..MAX_FIXES_A_FILE {
            let findings = self.findings_of(&Role::of(&self.drafted, &path), &path);
            let mut fixable = findings.into_iter().filter(|finding| finding.is_fixed_unseen(move_sections));
            // A fix through the form must wait for those of the syntax.
            let apply = |finding: Finding| {
                Some((
                    self.change(&path, 0, &Change::Fix { rule: finding.rule.to_owned(), line: finding.line }).ok()?,
                    finding,
                ))
            };
            let Some((new_path, finding)) = fixable.find_map(apply) else { break };
            path = new_path;
            fixed.push(finding);
        }
        self.save_drafts_of(&path)
    }
}

/// The text is taken as it is, except for a field that holds a number, a switch or a list.
fn field_change(item: &AnyItem, field: &str, text: &str) -> Change {
    const NOT_TEXT: [&str; 17] = [
        "read_only",
        "destructive",
        "concurrency_safe",
        "needs",
        "keep",
        "max_tokens",
        "size",
        "required",
        "enum",
        "default",
        "minimum",
        "maximum",
        "minLength",
        "maxLength",
        "minItems",
        "maxItems",
        "additionalProperties",
    ];
    let value =
        |is_text: bool| serde_json::from_str(text).ok().filter(|_| !is_text).unwrap_or_else(|| Value::from(text));
    let edits = match item {
        AnyItem::Skill(_) if field == "body" => return Change::Body { text: plain(text) },
        AnyItem::Skill(skill) => {
            let is_text = !SWITCH_KEYS.contains(&field) && !LIST_KEYS.contains(&field);
            vec![Edit::Set { at: FieldPath::from_dotted(field, &skill.frontmatter.data), value: value(is_text) }]
        }
        AnyItem::Tool(tool) => {
            let data = &tool.document.data;
            let at = FieldPath::from_dotted(
                if field == "description" && data["description"].is_object() { "description.does" } else { field },
                data,
            );
            let is_text = match at.find(data) {
                Some(old) => old.is_string(),
                None => !NOT_TEXT.iter().any(|key| at.0.last() == Some(&Key::from(*key))),
            };
            let needs_parts = field.starts_with("description.") && data["description"].is_string();
            let parts = needs_parts.then(|| Edit::Set {
                at: field!["description"],
                value: serde_json::json!({"does": data["description"]}),
            });
            parts.into_iter().chain([Edit::Set { at, value: value(is_text) }]).collect()
        }
    };
    Change::Edits { edits }
}
