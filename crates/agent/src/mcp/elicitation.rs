//! Asks the person through their MCP client. With a handshake the server sends a request; without one it answers
//! `input_required`, and the client sends the call again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use rmcp::ErrorData;
use rmcp::model::{
    CallToolRequestParams, CancelledNotificationParam, ElicitRequest, ElicitRequestParams, InputRequest,
    InputRequiredResult, ProtocolVersion,
};
use rmcp::service::PeerRequestOptions;
use serde_json::{Value, json};
use tokio::sync::oneshot;
use toolwright_formats::msg;

use super::call::{Context, Reply, finish, patience_ends};
use crate::desk::{Attempt, Question};
use crate::link::{Progress, ServedCall};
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
    let request = ElicitRequest::new(form(desk, &shown.tool, question));
    let Ok(sent) = context.peer.send_cancellable_request(request.into(), PeerRequestOptions::no_options()).await else {
        return Reply::Silence;
    };
    // If the call ends first, this future is dropped, and the client is told to take its form down.
    let ((answered, is_answered), peer, id) = (oneshot::channel(), context.peer.clone(), sent.id.clone());
    tokio::spawn(async move {
        if is_answered.await.is_err() {
            peer.notify_cancelled(CancelledNotificationParam::new(Some(id), None)).await.ok();
        }
    });
    let result = sent.await_response().await;
    answered.send(()).ok();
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
pub struct Suspended(Mutex<HashMap<String, Waiting>>);

struct Waiting {
    shown: ServedCall,
    attempt: Attempt,
    question: Question,
    /// Dropping it ends the timer.
    _timer: oneshot::Sender<()>,
}

type Resumed = (ServedCall, Option<(Question, Reply)>);

impl Suspended {
    /// A call whose client does not return in time ends as it stands.
    pub fn suspend(
        self: &Arc<Self>,
        desk: &Arc<Desk>,
        shown: ServedCall,
        attempt: Attempt,
        question: Question,
    ) -> InputRequiredResult {
        let request = InputRequest::Elicitation(ElicitRequest::new(form(desk, &shown.tool, &question)));
        let (handle, (_timer, resumed)) = (secret(), oneshot::channel());
        lock(&self.0).insert(handle.clone(), Waiting { shown, attempt, question, _timer });
        let (calls, desk, key, unrecorded) =
            (Arc::clone(self), Arc::clone(desk), handle.clone(), desk.closing.subscribe());
        tokio::spawn(async move {
            tokio::select! {
                _ = resumed => {}
                () = patience_ends(unrecorded.clone()) => {}
            }
            let abandoned = lock(&calls.0).remove(&key);
            if let Some(Waiting { shown, attempt, .. }) = abandoned {
                finish(&desk, shown, attempt).await.ok();
            }
        });
        InputRequiredResult::new(Some([(REQUEST_KEY.to_owned(), request)].into()), Some(handle))
    }

    /// `None` for a call that comes for the first time.
    pub fn resume(&self, request: &CallToolRequestParams, input: &Value) -> Result<Option<Resumed>, ErrorData> {
        let Some(handle) = &request.request_state else { return Ok(None) };
        let mut calls = lock(&self.0);
        let is_it =
            calls.get(handle).is_some_and(|call| call.shown.tool == request.name && call.attempt.call.input == *input);
        let Some(waiting) = is_it.then(|| calls.remove(handle)).flatten() else {
            return Err(ErrorData::invalid_params("requestState has expired, or is not that of this call", None));
        };
        let reply = request.input_responses.as_ref().and_then(|responses| reply_in(responses.get(REQUEST_KEY)?));
        Ok(Some((waiting.shown, reply.map(|reply| (waiting.question, reply)))))
    }
}
