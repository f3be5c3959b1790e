//! One contract in the specification: its six elements, then its checks and samples.

use serde_json::Value;
use toolwright_context::ToolDefinition;
use toolwright_formats::contract::{Contract, Flag, PolicyAction, Retry, Sample, Tool};
use toolwright_formats::{Message, Project, msg};

use super::fields;
use super::markdown::{Page, code, json, text};

pub fn write(page: &mut Page, project: &Project, tool: &Tool) {
    let (contract, definition) = (&tool.contract, ToolDefinition::new(&tool.contract));
    page.heading(2, &page.say(msg!("spec-tool", name = code(tool.name()))));
    page.add(page.say(msg!("spec-names", name = code(&project.qualified_name(tool.name())), path = code(&tool.path))));
    section(page, "description");
    page.add(format!("> {}", text(&definition.description)));
    section(page, "input");
    fields::write(page, &definition.input_schema);
    checks(page, contract);
    output(page, contract);
    errors(page, contract);
    behaviour(page, contract);
    if !contract.samples.is_empty() {
        section(page, "samples");
        page.table(
            &["case", "input", "given", "expected"],
            contract.samples.iter().map(|one| sample(page, one)).collect(),
        );
    }
}

fn section(page: &mut Page, name: &str) {
    page.heading(3, &page.word(name));
}

fn codes(page: &Page, names: &[String]) -> String {
    Vec::from_iter(names.iter().map(|name| code(name))).join(page.language.list_separator())
}

fn checks(page: &mut Page, contract: &Contract) {
    if !contract.rules.is_empty() {
        section(page, "rules");
        let rows =
            contract.rules.iter().map(|rule| vec![code(&rule.check), code(rule.error.as_deref().unwrap_or_default())]);
        page.table(&["must-hold", "else"], rows.collect());
    }
    if !contract.policies.is_empty() {
        section(page, "policies");
        let rows = contract.policies.iter().map(|policy| {
            let sets = policy.set.iter().map(|(name, value)| match value {
                Value::Null => msg!("spec-policy-removes", field = code(name)),
                value => msg!("spec-policy-sets", field = code(name), value = json(value)),
            });
            let then = policy.then.map(|then| match then {
                PolicyAction::Ask => msg!("spec-policy-asks"),
                PolicyAction::Block => msg!("spec-policy-blocks"),
            });
            vec![
                policy.when.as_deref().map_or_else(|| page.word("always"), code),
                Vec::from_iter(sets.chain(then).map(|message| page.say(message))).join("<br>"),
                text(policy.reason.as_deref().unwrap_or_default()),
            ]
        });
        page.table(&["when", "then", "reason"], rows.collect());
    }
}

fn output(page: &mut Page, contract: &Contract) {
    let output = &contract.output;
    section(page, "output");
    match &output.schema {
        Some(schema) => fields::write(page, schema),
        None => page.add(page.word("output-unstated")),
    }
    let paging = output.page.as_ref().map(|paging| match paging.size {
        Some(size) => msg!("spec-page-sliced", list = code(&paging.list), size = size),
        None => {
            let own = Vec::from_iter([&paging.total, &paging.cursor].into_iter().flatten().cloned());
            msg!("spec-page-backend", list = code(&paging.list), fields = codes(page, &own))
        }
    });
    let facts = [
        (!output.keep.is_empty()).then(|| msg!("spec-keep", fields = codes(page, &output.keep))),
        paging,
        output.max_tokens.map(|cap| msg!("spec-cap", tokens = cap)),
    ];
    page.list(Vec::from_iter(facts.into_iter().flatten().map(|fact| page.say(fact))));
}

fn errors(page: &mut Page, contract: &Contract) {
    section(page, "errors");
    if contract.errors.is_empty() {
        return page.add(page.word("errors-none"));
    }
    let mapped = contract.run.executor.as_ref().and_then(|executor| executor.errors());
    let rows = contract.errors.iter().map(|(name, error)| {
        let retry = error.retry.map(|retry| match retry {
            Retry::Never => "retry-never",
            Retry::Same => "retry-same",
            Retry::WithChanges => "retry-with-changes",
        });
        let statuses =
            mapped.into_iter().flatten().filter(|(_, mapped)| *mapped == name).map(|(status, _)| status.clone());
        vec![
            code(name),
            text(&error.message),
            text(error.next.as_deref().unwrap_or_default()),
            retry.map(|retry| page.word(retry)).unwrap_or_default(),
            codes(page, &Vec::from_iter(statuses)),
        ]
    });
    page.table(&["code", "message", "next", "retry", "status"], rows.collect());
}

fn behaviour(page: &mut Page, contract: &Contract) {
    let behavior = &contract.behavior;
    section(page, "behaviour");
    let flag = |id: &str, flag: &Flag| {
        let value = match flag {
            Flag::Fixed(value) => page.word(if *value { "yes" } else { "no" }),
            Flag::When(condition) => page.say(msg!("spec-when", condition = code(condition))),
        };
        Some(Message::new(id).with("value", value))
    };
    let timeout = behavior.timeout.as_ref();
    let check = timeout.and_then(|timeout| timeout.check_with.as_ref());
    let facts = [
        flag("spec-read-only", &behavior.read_only),
        flag("spec-destructive", &behavior.destructive),
        flag("spec-concurrency-safe", &behavior.concurrency_safe),
        behavior.idempotency_key.as_ref().map(|key| msg!("spec-idempotency", key = code(key))),
        (!behavior.needs.is_empty()).then(|| msg!("spec-needs", tools = codes(page, &behavior.needs))),
        timeout.and_then(|timeout| timeout.after).map(|after| msg!("spec-timeout", seconds = after.as_secs_f64())),
        check.map(|check| msg!("spec-check-with", tool = code(&check.tool), input = json(&check.input.clone().into()))),
        contract
            .run
            .executor
            .as_ref()
            .map(|run| msg!("spec-backend", kind = run.kind(), summary = code(&run.summary()))),
    ];
    page.list(Vec::from_iter(facts.into_iter().flatten().map(|fact| page.say(fact))));
}

fn sample(page: &Page, sample: &Sample) -> Vec<String> {
    let given = [
        (!sample.approve).then(|| page.word("given-refusal")),
        sample.mode.map(|mode| page.say(msg!("spec-given-mode", mode = code(mode.name())))),
        sample.fault.map(|fault| page.say(msg!("spec-given-fault", fault = code(fault.name())))),
    ];
    let expect = sample.expect.clone().unwrap_or_default();
    let expected = [
        expect.outcome.map(|outcome| page.say(outcome.label())),
        expect.error.as_deref().map(code),
        expect.result.as_ref().map(json),
    ];
    let lines = |parts: [Option<String>; 3]| Vec::from_iter(parts.into_iter().flatten()).join("<br>");
    vec![text(&sample.name), json(&sample.input), lines(given), lines(expected)]
}
