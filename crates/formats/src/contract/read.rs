//! From a document to a [`Contract`].

use serde_json::{Value, json};

use super::keys::{self, KEYS};
use super::model::*;
use super::{Imported, executor};
use crate::msg;
use crate::reader::{Cursor, boolean};

pub(super) fn contract(root: Cursor) -> Contract {
    let root = root.group(&KEYS);
    let granularities =
        [("primitive", Granularity::Primitive), ("action", Granularity::Action), ("workflow", Granularity::Workflow)];
    let triggers = root.get("triggers").group(keys::TRIGGERS);
    Contract {
        name: root.get("name").required().text().unwrap_or_default(),
        group: root.get("group").filled_text(),
        description: description(root.get("description").required()),
        granularity: root.get("granularity").choice(&granularities),
        load: root.get("load").choice(Loading::NAMES),
        input: root
            .get("input")
            .required()
            .map()
            .map_or_else(|| json!({"type": "object"}), |schema| schema.clone().into()),
        rules: root.get("rules").items().into_iter().map(rule).collect(),
        policies: root.get("policies").items().into_iter().map(policy).collect(),
        output: output(root.get("output")),
        errors: root.get("errors").entries().into_iter().map(|(code, at)| (code, error(at))).collect(),
        behavior: behavior(root.get("behavior")),
        run: run(root.get("run")),
        requires_interaction: root
            .get("imported")
            .value
            .is_some_and(|imported| imported["_meta"]["anthropic/requiresUserInteraction"] == true),
        samples: root.get("samples").items().into_iter().map(sample).collect(),
        triggers: Triggers { should: triggers.get("should").texts(), should_not: triggers.get("should_not").texts() },
        imported: Imported::read(&root),
    }
}

fn is_group(at: &Cursor) -> bool {
    at.value.is_some_and(Value::is_object)
}

fn description(at: Cursor) -> Description {
    if !is_group(&at) {
        return Description { does: at.text().unwrap_or_default(), ..Description::default() };
    }
    let at = at.group(keys::DESCRIPTION);
    let not_for = |item: Cursor| {
        if !is_group(&item) {
            return NotFor { when: item.text().unwrap_or_default(), instead: None };
        }
        let item = item.group(keys::NOT_FOR);
        NotFor { when: item.get("when").text().unwrap_or_default(), instead: item.get("instead").filled_text() }
    };
    Description {
        does: at.get("does").text().unwrap_or_default(),
        use_when: at.get("use_when").text().unwrap_or_default(),
        not_for: at.get("not_for").items().into_iter().map(not_for).collect(),
    }
}

fn condition(at: Cursor) -> Option<String> {
    at.value.and_then(boolean).map(|fixed| fixed.to_string()).or_else(|| at.filled_text())
}

fn rule(at: Cursor) -> Rule {
    let at = at.group(keys::RULE);
    Rule { check: condition(at.get("check").required()).unwrap_or_default(), error: at.get("error").filled_text() }
}

fn policy(at: Cursor) -> Policy {
    let at = at.group(keys::POLICY);
    Policy {
        when: condition(at.get("when")),
        set: at.get("set").map().cloned().unwrap_or_default(),
        then: at.get("then").choice(&[("ask", PolicyAction::Ask), ("block", PolicyAction::Block)]),
        reason: at.get("reason").filled_text(),
    }
}

fn output(at: Cursor) -> Output {
    let at = at.group(keys::OUTPUT);
    let page = at.get("page").group(keys::PAGE).present().map(|page| Page {
        list: page.get("list").required().text().unwrap_or_default(),
        size: page.get("size").count(),
        total: page.get("total").filled_text(),
        cursor: page.get("cursor").filled_text(),
    });
    Output {
        schema: at.get("schema").map().map(|schema| schema.clone().into()),
        keep: at.get("keep").texts(),
        max_tokens: at.get("max_tokens").count(),
        page,
    }
}

fn error(at: Cursor) -> ErrorSpec {
    if !is_group(&at) {
        return ErrorSpec { message: at.text().unwrap_or_default(), ..ErrorSpec::default() };
    }
    let at = at.group(keys::ERROR);
    ErrorSpec {
        message: at.get("message").text().unwrap_or_default(),
        next: at.get("next").filled_text(),
        retry: at.get("retry").choice(&[
            ("never", Retry::Never),
            ("same", Retry::Same),
            ("with_changes", Retry::WithChanges),
        ]),
    }
}

fn behavior(at: Cursor) -> Behavior {
    let at = at.group(keys::BEHAVIOR);
    let flag = |key: &str| {
        let at = at.get(key);
        at.value.and_then(boolean).map(Flag::Fixed).or_else(|| at.filled_text().map(Flag::When))
    };
    let unstated = Behavior::default();
    let read_only = flag("read_only").unwrap_or(unstated.read_only);
    Behavior {
        // As in MCP, what only reads destroys nothing.
        destructive: flag("destructive").unwrap_or(Flag::Fixed(!read_only.or(false))),
        read_only,
        concurrency_safe: flag("concurrency_safe").unwrap_or(unstated.concurrency_safe),
        idempotency_key: at.get("idempotency_key").filled_text(),
        needs: at.get("needs").texts(),
        timeout: at.get("timeout").present().map(timeout),
    }
}

fn timeout(at: Cursor) -> Timeout {
    if !is_group(&at) {
        return Timeout { after: at.duration(), check_with: None };
    }
    let at = at.group(keys::TIMEOUT);
    let check_with = at.get("check_with").group(&["tool", "input"]).present().map(|check| CheckWith {
        tool: check.get("tool").required().text().unwrap_or_default(),
        input: check.get("input").map().cloned().unwrap_or_default(),
    });
    Timeout { after: at.get("after").duration(), check_with }
}

fn run(at: Cursor) -> Run {
    let at = at.group(keys::RUN);
    Run {
        mock: at.get("mock").items().into_iter().map(mock).collect(),
        executor: executor::read(&at),
        sandbox: executor::grants(at.get("sandbox")),
    }
}

fn mock(at: Cursor) -> Mock {
    let at = at.group(keys::MOCK);
    let answers = [
        at.get("result").value.cloned().map(MockAnswer::Result),
        at.get("result_file").filled_text().map(MockAnswer::ResultFile),
        at.get("error").filled_text().map(MockAnswer::Error),
    ];
    let mut answers = answers.into_iter().flatten();
    let answer = answers.next().unwrap_or_default();
    if answers.next().is_some() {
        at.reject::<()>("field-type", msg!("mock-several-answers"));
    }
    Mock {
        when: condition(at.get("when")),
        answer,
        delay: at.get("delay").duration(),
        record: at.get("record").filled_text(),
        remove: at.get("remove").present().map(removal),
    }
}

fn removal(at: Cursor) -> Removal {
    if !is_group(&at) {
        return Removal { from: at.text().unwrap_or_default(), ..Removal::default() };
    }
    let at = at.group(&["from", "where"]);
    Removal {
        from: at.get("from").required().text().unwrap_or_default(),
        matching: at.get("where").map().cloned().unwrap_or_default(),
    }
}

fn sample(at: Cursor) -> Sample {
    let at = at.group(keys::SAMPLE);
    Sample {
        name: at.get("name").text().unwrap_or_default(),
        input: at.get("input").value.cloned().unwrap_or_else(|| json!({})),
        approve: at.get("approve").boolean().unwrap_or(true),
        mode: at.get("mode").choice(Mode::NAMES),
        fault: at.get("fault").choice(Fault::NAMES),
        expect: at.get("expect").present().map(expectation),
    }
}

pub fn expectation(at: Cursor) -> Expectation {
    if !is_group(&at) {
        return Expectation { outcome: at.choice(Outcome::NAMES), ..Expectation::default() };
    }
    let at = at.group(&["outcome", "error", "result"]);
    Expectation {
        outcome: at.get("outcome").choice(Outcome::NAMES),
        error: at.get("error").filled_text(),
        result: at.get("result").value.cloned(),
    }
}
