//! Plays a scenario's steps through the chain. `docs/scenarios.md` is the manual.
//!
//! Calls are made one after another, in the order that they are written, so a play is repeatable.
//! Their places in time are then worked out as a host would schedule them.

mod expectation;
mod flags;

use std::collections::HashMap;

use serde_json::{Value, json};
use toolwright_formats::contract::Mode;
use toolwright_formats::scenario::{Action, CallStep, Scenario, Step, SubagentStep};
use toolwright_formats::settings::Settings;
use toolwright_formats::{FieldPath, Message, Project, field, msg};
use toolwright_policy::permission::default_mode;
use toolwright_policy::{STEPS, Scope};

pub use expectation::misses;

use crate::built_in::{AGENT, SKILL, find_tool};
use crate::{AgentStart, Call, Location, Miss, Placement, PlayedCall, State, Subagent, Surroundings, Trace};

pub struct Play {
    pub calls: Vec<PlayedCall>,
    pub state: State,
    /// The steps that could not be taken, and what is amiss with the final state.
    pub misses: Vec<Miss>,
}

/// Whoever takes a step: the main agent, or a subagent.
#[derive(Clone, Default)]
struct Agent<'a> {
    lineage: Vec<AgentStart>,
    /// The circumstances of its calls.
    call: Call,
    rules: Vec<&'a Settings>,
}

struct Player<'a> {
    scenario: &'a Scenario,
    surroundings: &'a Surroundings<'a>,
    play: Play,
    /// What later steps can read of each call, by its step.
    seen: HashMap<FieldPath, Value>,
    is_stopped: bool,
}

/// Every call is made like `circumstances`, which say whether it is live and whether it is confined.
pub fn play(scenario: &Scenario, circumstances: &Call, surroundings: &Surroundings) -> Play {
    let play = Play { calls: Vec::new(), state: State::starting_with(scenario.state.clone()), misses: Vec::new() };
    let mut player = Player { scenario, surroundings, play, seen: HashMap::new(), is_stopped: false };
    // A misspelt key is only a warning, but it may be the very expectation that was to be tested.
    for finding in &scenario.findings {
        let location = Location { path: finding.path.clone(), line: finding.line, field: finding.field.clone() };
        player.play.misses.push(Miss { message: finding.message.clone(), location });
    }
    if player.play.misses.is_empty() && scenario.steps.is_empty() {
        player.miss(msg!("scenario-no-steps"), field!["steps"]);
    }
    if player.play.misses.is_empty() {
        let call = Call { mode: scenario.mode, ..circumstances.clone() };
        player.in_order(&scenario.steps, &mut Agent { call, ..Agent::default() }, 0);
        flags::raise(&mut player.play.calls, surroundings.project);
        for (list, expected) in &scenario.expected_state {
            let miss = match player.play.state.lists.get(list) {
                None if !is_recorded_to(list, surroundings.project) => Some(msg!("miss-no-list", list = list)),
                found => expectation::list_miss(list, expected, found.map(Vec::as_slice).unwrap_or_default()),
            };
            if let Some(message) = miss {
                player.miss(message, field!["expect", "state", list]);
            }
        }
    }
    player.play
}

/// Times are microseconds from the play's beginning. Each of these gives the time at which its steps end.
impl<'a> Player<'a> {
    fn in_order(&mut self, steps: &'a [Step], agent: &mut Agent<'a>, start: u64) -> u64 {
        steps.iter().fold(start, |now, step| self.take(step, agent, [now; 2]).0)
    }

    /// Concurrency-safe calls that follow each other start together. Any other waits for all before it, and runs alone.
    fn together(&mut self, steps: &'a [Step], agent: &mut Agent<'a>, start: u64) -> u64 {
        let (mut batch_start, mut end) = (start, start);
        for step in steps {
            let (own_end, is_safe) = self.take(step, agent, [batch_start, end]);
            end = end.max(own_end);
            if !is_safe {
                batch_start = end;
            }
        }
        end
    }

    /// `starts` has the step's start if it may overlap others, and if it may not. Says which it was.
    fn take(&mut self, step: &'a Step, agent: &mut Agent<'a>, starts: [u64; 2]) -> (u64, bool) {
        if self.is_stopped {
            self.miss(msg!("scenario-agent-stopped"), step.at.clone());
            return (starts[0], true);
        }
        let own =
            |tool: &str, input: Value| CallStep { tool: tool.to_owned(), input, approve: true, ..CallStep::default() };
        let made = match &step.action {
            Action::Parallel(steps) => return (self.together(steps, agent, starts[0]), true),
            Action::Call(call) if call.tool.is_empty() => Err(msg!("scenario-unnamed")),
            Action::LoadSkill(name) if name.is_empty() => Err(msg!("scenario-unnamed")),
            Action::Call(call) => {
                self.rendered(call, &step.at).and_then(|call| self.call(&call, &step.at, agent, starts))
            }
            Action::LoadSkill(name) if self.surroundings.project.skill(name).is_none() => {
                Err(msg!("scenario-no-skill", name = name))
            }
            Action::LoadSkill(name) => self.call(&own(SKILL, json!({"skill": name})), &step.at, agent, starts),
            Action::Subagent(subagent) => {
                self.call(&own(AGENT, json!({"subagent_type": subagent.name})), &step.at, agent, starts)
            }
        };
        let (end, trace) = match made {
            Ok(PlayedCall { placement, trace, .. }) => (placement.start_micros + trace.micros(), trace),
            Err(cause) => {
                self.miss(cause, step.at.clone());
                return (starts[0], true);
            }
        };
        let (is_safe, stop) = (trace.risk.concurrency_safe, trace.stop().map(|gate| gate.reason.clone()));
        match &step.action {
            Action::LoadSkill(_) | Action::Subagent(_) if let Some(cause) = stop => {
                self.miss(msg!("scenario-not-started", cause = cause), step.at.clone());
            }
            Action::LoadSkill(name) => agent.call.skills.push(name.clone()),
            Action::Subagent(subagent) => {
                return (self.in_order(&subagent.steps, &mut self.started(subagent, &step.at, agent), end), true);
            }
            Action::Call(_) | Action::Parallel(_) => {}
        }
        (end, is_safe)
    }

    /// With its input worked out from the calls before it.
    fn rendered(&self, call: &CallStep, at: &FieldPath) -> Result<CallStep, Message> {
        let earlier = self.scenario.calls_before(at).into_iter();
        let steps: Value = earlier.filter_map(|(at, call)| Some((&call.id, self.seen.get(at)?.clone()))).collect();
        let scope = Scope::new(&Value::Null, &self.play.state.lists, self.surroundings.today).with(STEPS, &steps);
        let input = scope.render(&call.input).map_err(|cause| match (&*cause.code, cause.args.get("field")) {
            ("jinja-absent-field", Some(field)) => msg!("scenario-no-value", field = field.clone()),
            _ => msg!("scenario-no-input", cause = cause),
        })?;
        Ok(CallStep { input, ..call.clone() })
    }

    fn call(
        &mut self,
        step: &CallStep,
        at: &FieldPath,
        agent: &Agent,
        starts: [u64; 2],
    ) -> Result<&PlayedCall, Message> {
        let tool = find_tool(self.surroundings.project, &step.tool)
            .ok_or_else(|| msg!("scenario-no-tool", name = &step.tool))?;
        let call =
            Call { input: step.input.clone(), approve: Some(step.approve), fault: step.fault, ..agent.call.clone() };
        let surroundings = Surroundings { agent_rules: &agent.rules, ..*self.surroundings };
        let trace = crate::run(&tool, &call, &mut self.play.state, &surroundings);
        self.is_stopped = trace.stops_agent;
        self.seen.insert(at.clone(), seen(&trace));
        let placement = Placement {
            agents: agent.lineage.clone(),
            step: at.clone(),
            start_micros: starts[usize::from(!trace.risk.concurrency_safe)],
            flags: Vec::new(),
            misses: misses(step.expect.as_ref(), &trace),
        };
        Ok(self.play.calls.push_mut(PlayedCall { call, trace, placement }))
    }

    /// A subagent has no tool that its parent lacks, and cannot leave its parent's `bypassPermissions` or `auto`.
    fn started(&self, step: &'a SubagentStep, at: &FieldPath, parent: &Agent<'a>) -> Agent<'a> {
        let mut agent = parent.clone();
        let inherited = parent.call.subagent.as_ref().and_then(|parent| parent.tools.clone());
        let is_inherited = |name: &String| inherited.as_ref().is_none_or(|tools| tools.contains(name));
        let own = step.tools.as_ref().map(|tools| tools.iter().filter(|name| is_inherited(name)).cloned().collect());
        let mode = parent.call.mode.unwrap_or_else(|| default_mode(&self.surroundings.project.settings));
        if !matches!(mode, Mode::BypassPermissions | Mode::Auto) {
            agent.call.mode = step.mode.or(parent.call.mode);
        }
        agent.call.subagent = Some(Subagent { name: step.name.clone(), tools: own.or(inherited) });
        agent.lineage.push(AgentStart { name: step.name.clone(), step: at.clone() });
        agent.rules.push(&step.permissions);
        agent
    }

    fn miss(&mut self, message: Message, field: FieldPath) {
        let location =
            Location { path: self.scenario.path.clone(), line: self.scenario.document.line_of(&field), field };
        self.play.misses.push(Miss { message, location });
    }
}

fn is_recorded_to(list: &str, project: &Project) -> bool {
    project.tools.iter().flat_map(|tool| &tool.contract.run.mock).any(|mock| mock.record.as_deref() == Some(list))
}

fn seen(trace: &Trace) -> Value {
    json!({"result": trace.result, "input": trace.input.original, "outcome": trace.outcome})
}
