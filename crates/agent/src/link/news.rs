//! What a server tells a monitor.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolwright_chain::{Gate, GateStatus, Trace, shortened};
use toolwright_formats::Message;
use toolwright_formats::contract::Outcome;

/// A server remembers this many calls for a monitor that opens later, and a monitor shows as many.
pub const CALLS_KEPT: usize = 200;
const ANSWER_LENGTH: usize = 2000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum News {
    /// It comes first.
    Server(Heading),
    /// It replaces the call with the same `id`.
    Call(Box<ServedCall>),
    /// It replaces the tally of the same caller.
    Tally(Tally),
    /// The monitor's own news: the server has ended.
    Gone,
    /// The monitor's own news: a server of another version is running.
    Unreadable,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    pub name: String,
    pub folder: String,
    /// Real backends answer.
    pub live: bool,
    /// Its token counts are not estimates.
    pub exact: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Agent {
    /// Two subagents may share a name.
    pub id: String,
    pub name: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caller {
    /// What the MCP client calls itself.
    pub client: String,
    /// The subagents that lead to the call, outermost first. Empty for the main agent.
    pub agents: Vec<Agent>,
}

/// Each agent has a context of its own, so a subagent's tokens are not its parent's.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub caller: Caller,
    pub calls: usize,
    /// Of their arguments and answers.
    pub tokens: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ServedCall {
    pub id: u64,
    /// Milliseconds since 1970.
    pub at: u64,
    pub caller: Caller,
    pub tool: String,
    /// As it is executed, once the gates have seen it.
    pub input: Value,
    pub progress: Progress,
    /// Empty while it is `Running`.
    pub gates: Vec<GateMark>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Progress {
    Running,
    /// It waits for a verdict from a monitor.
    Held {
        asking: u64,
        reasons: Vec<Message>,
        /// A real backend would act on it.
        live: bool,
    },
    /// The person was asked in the agent's own window.
    AskedThere,
    NoSuchTool,
    /// The monitor's own word for a call that was waiting when its server ended.
    Withdrawn,
    /// The monitor's own word for a call that was running when its server ended.
    Lost,
    Ended {
        outcome: Outcome,
        /// The start of what the model got.
        answer: String,
        tokens: usize,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GateMark {
    pub gate: Gate,
    pub status: GateStatus,
    pub reason: Message,
}

impl ServedCall {
    /// Takes its place among `calls`. The oldest one makes room, unless somebody is waiting on it.
    pub fn join(self, calls: &mut VecDeque<Self>) {
        match calls.iter_mut().rfind(|earlier| earlier.id == self.id) {
            Some(earlier) => *earlier = self,
            None => calls.push_back(self),
        }
        let oldest = calls.iter().position(|call| !matches!(call.progress, Progress::Held { .. }));
        if let Some(oldest) = oldest.filter(|_| calls.len() > CALLS_KEPT) {
            calls.remove(oldest);
        }
    }

    pub(crate) fn take_in(&mut self, trace: &Trace) {
        let gates = trace.gates.iter();
        self.gates =
            gates.map(|gate| GateMark { gate: gate.gate, status: gate.status, reason: gate.reason.clone() }).collect();
        self.input = trace.input.executed.clone();
    }
}

impl Progress {
    pub(crate) fn ended(trace: &Trace, input_tokens: usize) -> Self {
        let answer = shortened(&trace.model_sees, ANSWER_LENGTH);
        Self::Ended { outcome: trace.outcome, answer, tokens: input_tokens + trace.tokens }
    }
}
