//! A scenario's steps name what exists, and read only calls that come before them.

use toolwright_formats::mention::strings;
use toolwright_formats::scenario::{Action, CallStep, Scenario, Step};
use toolwright_formats::{FieldPath, Finding, Message, Severity, msg};
use toolwright_policy::{STEPS, is_template, paths_read};

use crate::project::permission_rule;
use crate::project::tool_names::BUILT_IN;
use crate::{Check, Review};

pub(crate) const CHECKS: &[Check<Scenario>] = &[missing_items, unknown_steps, idle_rules];

fn missing_items(review: &Review, scenario: &Scenario) -> Vec<Finding> {
    let no_tool = |name: &String| {
        let is_known = review.project.tool_called(name).is_some() || BUILT_IN.contains(&name.as_str());
        (!is_known)
            .then(|| if name.is_empty() { msg!("scenario-unnamed") } else { msg!("scenario-no-tool", name = name) })
    };
    let problems = |step: &Step| -> Vec<(FieldPath, Message)> {
        match &step.action {
            Action::Call(call) => Vec::from_iter(no_tool(&call.tool).map(|problem| (step.at.join("call"), problem))),
            Action::LoadSkill(name) if name.is_empty() => vec![(step.at.join("load_skill"), msg!("scenario-unnamed"))],
            Action::LoadSkill(name) if !review.skills.has(name) => {
                vec![(step.at.join("load_skill"), msg!("scenario-no-skill", name = name))]
            }
            Action::Subagent(subagent) => subagent
                .tools
                .iter()
                .flatten()
                .filter_map(no_tool)
                .map(|problem| (step.at.join("tools"), problem))
                .collect(),
            Action::LoadSkill(_) | Action::Parallel(_) => Vec::new(),
        }
    };
    let problems = scenario.all_steps().into_iter().flat_map(problems);
    problems.map(|(at, message)| scenario.finding("scenario-missing-item", Severity::Error, at, message)).collect()
}

fn idle_rules(review: &Review, scenario: &Scenario) -> Vec<Finding> {
    let of_step = |step: &Step| match &step.action {
        Action::Subagent(subagent) => permission_rule::of_file(review, &subagent.permissions),
        _ => Vec::new(),
    };
    scenario.all_steps().into_iter().flat_map(of_step).collect()
}

fn unknown_steps(_: &Review, scenario: &Scenario) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (step, call) in scenario.all_steps().into_iter().filter_map(|step| Some((step, step.call()?))) {
        for (at, text) in strings(&call.input).filter(|(_, text)| is_template(text)) {
            let at = FieldPath([step.at.join("input").0, at.0].concat());
            let problem = problem(text, &scenario.calls_before(&step.at));
            findings
                .extend(problem.map(|message| scenario.finding("scenario-unknown-step", Severity::Error, at, message)));
        }
    }
    findings
}

fn problem(text: &str, earlier: &[(&FieldPath, &CallStep)]) -> Option<Message> {
    let unknown = |path: &Vec<String>| match path.as_slice() {
        [variable, id, ..] if variable == STEPS && !earlier.iter().any(|(_, call)| call.id == *id) => {
            Some(msg!("scenario-not-earlier", id = id))
        }
        _ => None,
    };
    paths_read(text).map_or_else(Some, |paths| paths.iter().find_map(unknown))
}
