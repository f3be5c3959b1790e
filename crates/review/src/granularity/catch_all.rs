//! Too coarse: a tool does so much that the model cannot repair a failure by changing its input.

use serde_json::Value;
use toolwright_formats::contract::schema::properties;
use toolwright_formats::contract::{ErrorSpec, Granularity, Retry, Tool};
use toolwright_formats::{field, msg};

use super::{Evidence, Miscut, MiscutKind, words};

const CATCH_ALL_VERBS: [&str; 6] = ["handle", "manage", "do", "perform", "dispatch", "orchestrate"];
/// Parameters that say what to do, and not what to do it to.
const COMMAND_NAMES: [&str; 8] = ["action", "command", "cmd", "operation", "op", "instruction", "request", "intent"];

pub(super) fn find(tools: &[&Tool]) -> Vec<Miscut> {
    tools.iter().flat_map(|tool| [dead_ends(tool), free_form(tool)]).flatten().collect()
}

fn free_parameters(tool: &Tool) -> Vec<&String> {
    let is_free = |schema: &Value| {
        schema["type"] == "string"
            && ["enum", "const", "pattern", "format", "oneOf", "anyOf"].iter().all(|limit| schema.get(limit).is_none())
    };
    let free = properties(&tool.contract.input)
        .filter(|(name, schema)| COMMAND_NAMES.contains(&name.to_lowercase().as_str()) && is_free(schema));
    free.map(|(name, _)| name).collect()
}

fn free_form(tool: &Tool) -> Option<Miscut> {
    let parameters = free_parameters(tool);
    let first = *parameters.first()?;
    let evidence = parameters.iter().map(|name| {
        Evidence::in_tool(tool, field!["input", "properties", *name], msg!("granularity-free-parameter", name = *name))
    });
    let title = msg!("granularity-free-form", tool = tool.name());
    let suggestion = msg!("granularity-free-form-suggestion", name = first);
    Some(Miscut::new(MiscutKind::FreeForm, title, &[tool], evidence.collect(), suggestion))
}

/// A narrow action may rightly end in "never": a flown ticket cannot be refunded.
fn dead_ends(tool: &Tool) -> Option<Miscut> {
    let is_broad = tool.contract.granularity == Some(Granularity::Workflow)
        || words(tool.name()).first().is_some_and(|verb| CATCH_ALL_VERBS.contains(&verb.as_str()))
        || !free_parameters(tool).is_empty();
    let dead_end = |(code, error): (&String, &ErrorSpec)| {
        let why = match (error.retry, &error.next) {
            (Some(Retry::Never), _) => "never",
            (Some(Retry::Same), _) => "same",
            (_, None) => "silent",
            _ => return None,
        };
        Some(Evidence::in_tool(tool, field!["errors", code], msg!("granularity-dead-end", code = code, why = why)))
    };
    let errors = &tool.contract.errors;
    let evidence: Vec<Evidence> = errors.iter().filter_map(dead_end).collect();
    (is_broad && evidence.len() * 2 > errors.len()).then(|| {
        let title = msg!("granularity-dead-ends", tool = tool.name(), count = evidence.len(), total = errors.len());
        let suggestion = msg!("granularity-dead-ends-suggestion", tool = tool.name());
        Miscut::new(MiscutKind::DeadEnds, title, &[tool], evidence, suggestion)
    })
}
