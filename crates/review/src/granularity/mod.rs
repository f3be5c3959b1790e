//! Reviews how a project's tools are cut. The aim is one tool for each business action.

mod catch_all;
mod endpoints;
mod sequences;

use serde::Serialize;
use toolwright_formats::contract::Tool;
use toolwright_formats::{FieldPath, Message, Project, msg};
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct GranularityReview {
    /// How many tools there are.
    pub tools: usize,
    /// Those that are too fine come first.
    pub miscuts: Vec<Miscut>,
}

/// Tools that would serve the model better if they were cut another way.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Miscut {
    pub kind: MiscutKind,
    pub grain: Grain,
    pub title: Message,
    pub tools: Vec<ToolLink>,
    /// The tools are called in this order.
    pub in_order: bool,
    pub evidence: Vec<Evidence>,
    pub suggestion: Message,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MiscutKind {
    LongSequence,
    RecordOperations,
    FieldAccessors,
    HttpNames,
    DeadEnds,
    FreeForm,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Grain {
    TooFine,
    TooCoarse,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ToolLink {
    pub name: String,
    pub path: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Evidence {
    pub message: Message,
    pub path: String,
    pub line: usize,
    pub field: FieldPath,
}

pub fn review(project: &Project) -> GranularityReview {
    // A file that does not parse says too little about itself.
    let tools: Vec<&Tool> = project.tools.iter().map(AsRef::as_ref).filter(|tool| tool.is_editable).collect();
    let miscuts = [sequences::find(project, &tools), endpoints::find(&tools), catch_all::find(&tools)].concat();
    GranularityReview { tools: project.tools.len(), miscuts }
}

impl Miscut {
    fn new(kind: MiscutKind, title: Message, tools: &[&Tool], evidence: Vec<Evidence>, suggestion: Message) -> Self {
        let is_coarse = matches!(kind, MiscutKind::DeadEnds | MiscutKind::FreeForm);
        let link = |tool: &&Tool| ToolLink { name: tool.name().to_owned(), path: tool.path.clone() };
        Self {
            kind,
            grain: if is_coarse { Grain::TooCoarse } else { Grain::TooFine },
            title,
            tools: tools.iter().map(link).collect(),
            in_order: kind == MiscutKind::LongSequence,
            evidence,
            suggestion,
        }
    }
}

impl Grain {
    pub fn title(self) -> Message {
        match self {
            Self::TooFine => msg!("granularity-too-fine"),
            Self::TooCoarse => msg!("granularity-too-coarse"),
        }
    }
}

impl Evidence {
    /// `message` is also given the tool's name, as `$tool`.
    fn in_tool(tool: &Tool, field: FieldPath, message: Message) -> Self {
        let line = tool.document.line_of(&field);
        Self { message: message.with("tool", tool.name()), path: tool.path.clone(), line, field }
    }
}

/// The lowercase words of a name in snake, kebab or camel case.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in name.chars() {
        if c.is_uppercase() && spaced.ends_with(|last: char| last.is_lowercase() || last.is_ascii_digit()) {
            spaced.push('_');
        }
        spaced.push(c);
    }
    spaced.split(['_', '-', '.']).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
