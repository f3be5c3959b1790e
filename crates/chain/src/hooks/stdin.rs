//! The JSON that a hook is given.

use serde_json::{Value, json};
use toolwright_formats::hooks::HookEvent;

use crate::built_in::is_built_in;
use crate::observed::observed;
use crate::passage::Passage;

/// `tool_input` has no derived field, since a hook that rewrites it starts from a copy of it.
/// The launcher adds `transcript_path`.
pub fn of(passage: &Passage, event: HookEvent, extra: Value) -> Value {
    let mut input = json!({
        "session_id": "toolwright",
        "cwd": passage.surroundings.root.to_string_lossy(),
        "permission_mode": passage.mode().name(),
        "hook_event_name": event.name(),
        "tool_name": passage.host_name,
        "tool_input": passage.input,
        "observed_input": observed(passage),
    });
    if event != HookEvent::PermissionRequest {
        input["tool_use_id"] = passage.use_id.as_str().into();
    }
    if !is_built_in(passage.tool) {
        input["mcp_server"] = json!({"name": passage.surroundings.project.server(), "source": "project"});
    }
    if let Some(subagent) = &passage.call.subagent {
        input["agent_id"] = format!("agent-{}", subagent.name).into();
        input["agent_type"] = subagent.name.as_str().into();
    }
    for (name, value) in extra.as_object().into_iter().flatten() {
        input[name] = value.clone();
    }
    input
}
