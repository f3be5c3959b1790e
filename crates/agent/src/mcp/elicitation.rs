//! Asks the person through their MCP client. With a handshake the server sends a request; without one it answers
//! `input_required`, and the client sends the call again.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::Instant;

use rmcp::ErrorData;
use rmcp::model::{
    CallToolRequestParams, ElicitRequest, ElicitRequestParams, InputRequest, InputRequiredResult, ProtocolVersion,
};
use serde_json::{Value, json};
use toolwright_formats::msg;

use super::call::{Context, PATIENCE, Reply};
use crate::desk::Question;
use crate::link::{CALLS_KEPT, Progress, ServedCall};
use crate::{Desk, lock, secret};

const REQUEST_KEY: &str = "approval";
/// A form with no field could be accepted by a client that shows nothing.
const FIELD: &str = "approve";

pub async fn ask(desk: &Desk, shown: &ServedCall, question: &Question, context: &Context) -> Reply {
    let modes = context.client_capabilities().and_then(|capabilities| capabilities.elicitation);
    // A client that names no mode has forms.
    if !modes.is_some_and(|modes| modes.form.is_some() || modes.url.is_none()) {
        return Reply::Silence;
    }
    desk.post.show(shown, Progress::AskedThere);
    if context.protocol_version().is_some_and(|version| version.as_str() >= ProtocolVersion::V_2026_07_28.as_str()) {
        return Reply::Later;
    }
    let result = context.peer.create_elicitation(form(desk, &shown.tool, question)).await;
    result.ok().and_then(|result| reply_in(&json!(result))).unwrap_or(Reply::Silence)
}

fn form(desk: &Desk, tool: &str, question: &Question) -> ElicitRequestParams {
    let reasons = Vec::from_iter(question.reasons.iter().map(|reason| reason.text(desk.language))).join("\n");
    let message = msg!("serve-question", tool = tool, reasons = reasons, input = question.executed.to_string());
    let field = json!({"type": "boolean", "title": msg!("serve-question-field").text(desk.language)});
    let schema = json!({"type": "object", "properties": {FIELD: field}, "required": [FIELD]});
    let form = json!({"mode": "form", "message": message.text(desk.language), "requestedSchema": schema});
    serde_json::from_value(form).expect("a form of one boolean")
}

/// `None` if it is no answer to the form.
fn reply_in(result: &Value) -> Option<Reply> {
    match (result["action"].as_str(), result["content"][FIELD].as_bool()) {
        (Some("accept"), Some(granted)) => Some(Reply::Verdict(granted)),
        (Some("decline"), _) => Some(Reply::Verdict(false)),
        (Some("cancel"), _) => Some(Reply::Silence),
        _ => None,
    }
}

/// The calls that wait for their clients to return. The client holds only a handle, which works once and for that
/// call alone, so it cannot carry an approval over to another input.
#[derive(Default)]
pub struct Suspended(Mutex<VecDeque<Waiting>>);

struct Waiting {
    handle: String,
    since: Instant,
    shown: ServedCall,
    input: Value,
    question: Question,
}

type Resumed = (ServedCall, Option<(Question, Reply)>);

impl Suspended {
    pub fn suspend(&self, desk: &Desk, shown: ServedCall, input: Value, question: Question) -> InputRequiredResult {
        let request = InputRequest::Elicitation(ElicitRequest::new(form(desk, &shown.tool, &question)));
        let (mut calls, handle) = (lock(&self.0), secret());
        calls.truncate(CALLS_KEPT);
        calls.push_front(Waiting { handle: handle.clone(), since: Instant::now(), shown, input, question });
        InputRequiredResult::new(Some([(REQUEST_KEY.to_owned(), request)].into()), Some(handle))
    }

    /// `None` for a call that comes for the first time.
    pub fn resume(&self, request: &CallToolRequestParams, input: &Value) -> Result<Option<Resumed>, ErrorData> {
        let Some(handle) = &request.request_state else { return Ok(None) };
        let mut calls = lock(&self.0);
        let is_it = |call: &Waiting| call.handle == *handle && call.shown.tool == request.name && call.input == *input;
        let waiting = calls.iter().position(is_it).and_then(|place| calls.remove(place));
        let waiting =
            waiting.ok_or_else(|| ErrorData::invalid_params("requestState is not that of this call", None))?;
        let response = request.input_responses.as_ref().and_then(|responses| responses.get(REQUEST_KEY));
        let reply = response.filter(|_| waiting.since.elapsed() < PATIENCE).and_then(reply_in);
        Ok(Some((waiting.shown, reply.map(|reply| (waiting.question, reply)))))
    }
}
