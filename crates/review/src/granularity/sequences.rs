//! Too fine: one outcome takes five calls or more, as `needs` or a skill's steps show.

use std::collections::{HashMap, HashSet};

use toolwright_formats::contract::Tool;
use toolwright_formats::mention;
use toolwright_formats::project::ItemKind;
use toolwright_formats::skill::{Scope, Skill};
use toolwright_formats::{Project, field, msg};

use super::{Evidence, Miscut, MiscutKind};

const TOO_MANY_CALLS: usize = 5;
/// A step that turns to the user ends a run of calls.
const CONSULTS: [&str; 8] = ["ask", "offer", "wait", "agrees", "confirms", "chosen", "picked", "approves"];
const CONSULTS_IN_CHINESE: [&str; 8] = ["询问", "问用户", "用户确认", "用户选", "等待", "征得", "请用户", "让用户"];
/// A step that starts so is not always taken.
const CONDITIONS: [&str; 10] =
    ["if ", "otherwise", "unless ", "only if", "optional", "如果", "若", "否则", "如需", "可选"];
const THEN: [&str; 4] = ["then ", "然后", "接着", "再调用"];

type ByName<'a> = HashMap<&'a str, &'a Tool>;

struct Sequence<'a> {
    calls: Vec<&'a Tool>,
    evidence: Vec<Evidence>,
    /// The skill that is named for its outcome.
    skill: Option<&'a str>,
}

impl Sequence<'_> {
    fn includes(&self, other: &Self) -> bool {
        other.calls.iter().all(|call| self.calls.iter().any(|own| own.name() == call.name()))
    }
}

pub(super) fn find<'a>(project: &'a Project, tools: &[&'a Tool]) -> Vec<Miscut> {
    if tools.len() < TOO_MANY_CALLS {
        return Vec::new();
    }
    let by_name: ByName = tools.iter().map(|tool| (tool.name(), *tool)).collect();
    let skills = project.skills.iter().filter(|skill| skill.scope == Scope::Project);
    let mut found: Vec<Sequence> = tools.iter().map(|tool| needed_for(tool, &by_name)).collect();
    found.extend(skills.flat_map(|skill| runs_in(skill, project, &by_name)));
    found.retain(|sequence| sequence.calls.len() >= TOO_MANY_CALLS);
    found.sort_by_key(|sequence| std::cmp::Reverse(sequence.calls.len()));

    let mut distinct: Vec<Sequence> = Vec::new();
    for sequence in found {
        match distinct.iter_mut().find(|longer| longer.includes(&sequence)) {
            Some(longer) if sequence.skill.is_some() => {
                longer.skill = longer.skill.or(sequence.skill);
                longer.evidence.splice(..0, sequence.evidence);
            }
            Some(_) => {}
            None => distinct.push(sequence),
        }
    }
    distinct.into_iter().map(miscut).collect()
}

fn miscut(Sequence { calls, evidence, skill }: Sequence) -> Miscut {
    let (first, last) = (calls[0].name(), calls[calls.len() - 1].name());
    let action = skill.map(|skill| {
        let words = skill.split('-').filter(|word| !["a", "an", "the"].contains(word));
        words.collect::<Vec<_>>().join("_")
    });
    let suggestion = match action.filter(|action| action.is_ascii()) {
        Some(action) => msg!("granularity-sequence-named-suggestion", name = action, count = calls.len()),
        None => msg!("granularity-sequence-suggestion", last = last, count = calls.len()),
    };
    let title = msg!("granularity-sequence", count = calls.len());
    Miscut::new(MiscutKind::LongSequence, title, &calls, evidence, suggestion.with("first", first))
}

/// `goal`, after all that it needs, directly or not.
fn needed_for<'a>(goal: &'a Tool, by_name: &ByName<'a>) -> Sequence<'a> {
    let needs =
        |tool: &'a Tool| tool.contract.behavior.needs.iter().filter_map(|name| by_name.get(name.as_str()).copied());
    let (mut calls, mut seen, mut pending) = (Vec::new(), HashSet::from([goal.name()]), vec![goal]);
    while let Some(&tool) = pending.last() {
        match needs(tool).find(|needed| seen.insert(needed.name())) {
            Some(needed) => pending.push(needed),
            None => calls.extend(pending.pop()),
        }
    }
    let link = |tool: &&'a Tool| {
        let needed = needs(tool).map(Tool::name).collect::<Vec<_>>().join(", ");
        let message = msg!("granularity-needs", needed = &needed);
        (!needed.is_empty()).then(|| Evidence::in_tool(tool, field!["behavior", "needs"], message))
    };
    Sequence { evidence: calls.iter().filter_map(link).collect(), calls, skill: None }
}

/// The runs of calls in the skill's steps that nothing interrupts.
fn runs_in<'a>(skill: &'a Skill, project: &Project, by_name: &ByName<'a>) -> Vec<Sequence<'a>> {
    let mut calls_on: HashMap<usize, Vec<&Tool>> = HashMap::new();
    for found in mention::in_skill(skill, project).iter().filter(|found| found.kind != Some(ItemKind::Skill)) {
        calls_on.entry(found.line).or_default().extend(by_name.get(found.name.as_str()));
    }
    let mut runs: Vec<Vec<(usize, &Tool)>> = vec![Vec::new()];
    let mut under_step_heading = false;
    for (number, line) in (skill.body_line()..).zip(skill.body().to_lowercase().lines()) {
        let words = line.trim_start_matches(|c: char| !c.is_alphabetic());
        let is_numbered = line.trim_start_matches(['#', ' ']).starts_with(|c: char| c.is_ascii_digit());
        let is_heading = line.starts_with('#');
        if is_heading {
            under_step_heading = is_numbered || ["step ", "第", "步骤 "].iter().any(|start| words.starts_with(start));
        }
        let starts_over = line.starts_with("1.") && !under_step_heading;
        if (is_heading && !under_step_heading) || starts_over || consults(line) {
            runs.push(Vec::new());
        }
        let is_step = is_numbered || under_step_heading || THEN.iter().any(|then| line.contains(then));
        if is_step && !CONDITIONS.iter().any(|condition| words.starts_with(condition)) {
            let run = runs.last_mut().expect("there is always a run");
            for tool in calls_on.remove(&number).unwrap_or_default() {
                if !run.iter().any(|(_, earlier)| earlier.name() == tool.name()) {
                    run.push((number, tool));
                }
            }
        }
    }
    let sequence = |run: Vec<(usize, &'a Tool)>| {
        let message = msg!("granularity-steps", skill = &skill.name, count = run.len());
        let evidence = Evidence { message, path: skill.path.clone(), line: run.first()?.0, field: field!["body"] };
        let calls = run.into_iter().map(|(_, tool)| tool).collect();
        Some(Sequence { calls, evidence: vec![evidence], skill: Some(&skill.name) })
    };
    runs.into_iter().filter_map(sequence).collect()
}

fn consults(line: &str) -> bool {
    line.split([' ', ',', '.', ':', ';', '*']).any(|word| CONSULTS.contains(&word))
        || CONSULTS_IN_CHINESE.iter().any(|word| line.contains(word))
}
