//! Conditions and `{{ }}` templates are valid, and read only inputs that will be there.

use serde_json::Value;
use toolwright_formats::contract::{Contract, Executor, Flag, MockAnswer, Tool};
use toolwright_formats::{Edit, FieldPath, Finding, FixAction, field, msg};
use toolwright_policy::builder::{Condition, Purpose, field_choices};
use toolwright_policy::{Problem, inspect_condition, inspect_template, lone_path};

use crate::Review;

/// A text of the contract that is worked out for each call.
struct Expression<'a> {
    at: FieldPath,
    source: &'a str,
    is_condition: bool,
    /// It is reached only when one of these conditions holds. With none, always.
    reached_when: Vec<String>,
}

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    // Without a readable input, every field would be reported as unknown.
    if !tool.document.data["input"].is_object() {
        return Vec::new();
    }
    let findings = |expression: Expression| {
        let problems = expression.problems(&tool.contract.input).into_iter();
        Vec::from_iter(problems.map(|problem| {
            let finding = tool.finding(problem.rule, problem.severity, expression.at.clone(), problem.message);
            match (problem.rule == "unguarded-optional").then(|| expression.guarded(&tool.contract.input)).flatten() {
                Some(source) => {
                    let edit = Edit::Set { at: expression.at.clone(), value: source.into() };
                    finding.fixed_by(msg!("review-fix-guard"), FixAction::Edit(vec![edit]))
                }
                None => finding,
            }
        }))
    };
    conditions(&tool.contract).chain(templates(tool)).flat_map(findings).collect()
}

impl Expression<'_> {
    /// The condition as the form's pickers would write it. An absent field could tip a behaviour
    /// flag to its unsafe side, so those are left to a person.
    fn guarded(&self, input: &Value) -> Option<String> {
        if !self.is_condition || self.at.0.starts_with(&field!["behavior"].0) {
            return None;
        }
        let fields = field_choices(input);
        let source = match self.at.0.starts_with(&field!["rules"].0) {
            true => Condition::parse_for(self.source, Purpose::Rule).to_rule_source(&fields),
            false => Condition::parse_for(self.source, Purpose::When).to_source(&fields),
        };
        inspect_condition(&source, input).is_empty().then_some(source)
    }

    /// An executor leaves out an argument, a header or a field that is just one absent input.
    fn may_be_left_out(&self) -> bool {
        let is_under = |kind: &str| self.at.0.starts_with(&field!["run", kind].0);
        (is_under("command") || is_under("http"))
            && self.at != field!["run", "http", "url"]
            && lone_path(self.source).is_some()
    }

    fn problems(&self, input: &Value) -> Vec<Problem> {
        let (mut problems, text) = match self.is_condition {
            true => (inspect_condition(self.source, input), format!("{{{{ {} }}}}", self.source)),
            false => (inspect_template(self.source, input), self.source.to_owned()),
        };
        // An optional field may have been tested on the way here.
        let is_unguarded = |problem: &Problem| {
            let inside = |way: &String| inspect_template(&format!("{{% if {way} %}}{text}{{% endif %}}"), input);
            self.reached_when.is_empty() || self.reached_when.iter().any(|way| inside(way).contains(problem))
        };
        problems.retain(|problem| {
            problem.rule != "unguarded-optional" || (!self.may_be_left_out() && is_unguarded(problem))
        });
        problems
    }
}

/// The condition under which the mocks before `index` do not answer.
fn past_mocks(contract: &Contract, index: usize) -> String {
    let earlier = contract.run.mock[..index].iter().filter_map(|mock| mock.when.as_ref());
    earlier.map(|when| format!("not ({when}) and ")).collect::<String>() + "true"
}

fn mock_answers(contract: &Contract, index: usize) -> String {
    format!("{} and ({})", past_mocks(contract, index), contract.run.mock[index].when.as_deref().unwrap_or("true"))
}

fn ways_to_error(contract: &Contract, code: &String) -> Vec<String> {
    let rules = contract.rules.iter().filter(|rule| rule.error.as_ref() == Some(code));
    let mocks = contract.run.mock.iter().enumerate();
    let mocks = mocks.filter(|(_, mock)| matches!(&mock.answer, MockAnswer::Error(error) if error == code));
    let of_backend = contract.run.executor.as_ref().and_then(Executor::errors);
    let is_backends = of_backend.is_some_and(|errors| errors.values().any(|mapped| mapped == code));
    rules
        .map(|rule| format!("not ({})", rule.check))
        .chain(mocks.map(|(index, _)| mock_answers(contract, index)))
        .chain(is_backends.then(|| "true".to_owned()))
        .collect()
}

fn conditions(contract: &Contract) -> impl Iterator<Item = Expression<'_>> {
    let mut found: Vec<(FieldPath, Option<&String>, Vec<String>)> = Vec::new();
    for (index, rule) in contract.rules.iter().enumerate() {
        found.push((field!["rules", index, "check"], Some(&rule.check), Vec::new()));
    }
    for (index, policy) in contract.policies.iter().enumerate() {
        found.push((field!["policies", index, "when"], policy.when.as_ref(), Vec::new()));
    }
    for (index, mock) in contract.run.mock.iter().enumerate() {
        found.push((field!["run", "mock", index, "when"], mock.when.as_ref(), vec![past_mocks(contract, index)]));
    }
    let behavior = &contract.behavior;
    let flags = [&behavior.read_only, &behavior.destructive, &behavior.concurrency_safe];
    for (key, flag) in ["read_only", "destructive", "concurrency_safe"].into_iter().zip(flags) {
        if let Flag::When(source) = flag {
            found.push((field!["behavior", key], Some(source), Vec::new()));
        }
    }
    found.into_iter().filter_map(|(at, source, reached_when)| {
        Some(Expression { at, source: source?, is_condition: true, reached_when })
    })
}

fn templates(tool: &Tool) -> Vec<Expression<'_>> {
    let contract = &tool.contract;
    let mut pending = vec![(field!["behavior", "timeout", "check_with", "input"], Vec::new())];
    for (index, policy) in contract.policies.iter().enumerate() {
        pending
            .extend(["set", "reason"].map(|key| (field!["policies", index, key], Vec::from_iter(policy.when.clone()))));
    }
    for index in 0..contract.run.mock.len() {
        pending.extend(
            ["result", "remove"].map(|key| (field!["run", "mock", index, key], vec![mock_answers(contract, index)])),
        );
    }
    pending.push((field!["run", "command", "argv"], Vec::new()));
    pending.extend(["url", "query", "headers", "cookies", "body"].map(|key| (field!["run", "http", key], Vec::new())));
    pending.extend(contract.errors.keys().map(|code| (field!["errors", code], ways_to_error(contract, code))));

    let mut found = Vec::new();
    while let Some((at, reached_when)) = pending.pop() {
        match at.find(&tool.document.data) {
            Some(Value::String(source)) => found.push(Expression { at, source, is_condition: false, reached_when }),
            Some(Value::Array(items)) => {
                pending.extend((0..items.len()).map(|index| (at.join(index), reached_when.clone())))
            }
            Some(Value::Object(map)) => pending.extend(map.keys().map(|key| (at.join(key), reached_when.clone()))),
            _ => {}
        }
    }
    found
}
