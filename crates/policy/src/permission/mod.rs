//! Whether a call is allowed, asked about or denied, by Claude Code's rules and modes.
//!
//! A call is taken apart into acts: one for most tools, and for `Bash` one for each command and
//! each file. Every act is judged alone, and the strictest judgement stands.

mod acts;
mod defaults;
mod paths;
mod rule;
mod wildcards;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolwright_formats::contract::Mode;
use toolwright_formats::named_enum;
use toolwright_formats::settings::{PermissionRule, Settings};
use ts_rs::TS;

use acts::Act;
pub use defaults::Usual;
pub use rule::{Ignored, Rule};
pub use wildcards::glob_matches;

use crate::places::Places;

named_enum! {
    /// From the loosest to the strictest.
    #[derive(PartialOrd, Ord)]
    Decision {
        Allow = "allow",
        Ask = "ask",
        Deny = "deny",
    }
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// As the host names it: `Bash`, or `mcp__<server>__<tool>`.
    pub tool: &'a str,
    pub input: &'a Value,
    pub places: Places<'a>,
    pub mode: Mode,
    /// Of an MCP tool. What a built-in tool does is known here.
    pub read_only: bool,
    /// What the host does with an MCP tool when neither a rule nor the mode decides.
    pub host_default: Decision,
    /// A policy asks, or the tool always does. Nothing lifts that, and a denial still wins.
    pub must_ask: bool,
    /// What the PreToolUse hooks said, short of a denial.
    pub hook: Option<Decision>,
}

/// A rule that applies to the call, or that names its tool and is ignored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RuleMatch<'a> {
    pub decision: Decision,
    pub rule: &'a PermissionRule,
    /// Of its settings file.
    pub path: &'a str,
    pub ignored: Option<Ignored>,
}

/// What decided.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ground<'a> {
    Rule(RuleMatch<'a>),
    /// [`Request::must_ask`].
    Policy,
    Hook,
    Mode,
    /// [`Request::host_default`].
    Host,
    Usual(Usual),
}

/// How one act of the call is judged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part<'a> {
    /// A command, a file or a host. Empty for the call as a whole.
    pub subject: String,
    pub decision: Decision,
    pub ground: Ground<'a>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Verdict<'a> {
    pub decision: Decision,
    pub ground: Ground<'a>,
    pub parts: Vec<Part<'a>>,
    /// The strictest first.
    pub matches: Vec<RuleMatch<'a>>,
}

/// The mode in the first of `settings` that sets one.
pub fn default_mode(settings: &[Settings]) -> Mode {
    settings.iter().find_map(|file| file.default_mode).unwrap_or_default()
}

/// Deny, then ask, then allow, over the rules of all `files` together. Specificity never counts.
pub fn decide<'a>(files: &[&'a Settings], request: &Request) -> Verdict<'a> {
    let rules = pooled(files);
    let folders = paths::working_folders(files, request.places);
    let acts = acts::of(request);
    let applies = |(found, rule): &(RuleMatch, Rule), act: &Act| {
        found.ignored.is_none() && rule.covers(found.decision, found.path, act, request)
    };
    let judge = |act: &Act| {
        let found = rules.iter().find(|rule| applies(rule, act)).map(|(found, _)| *found);
        let (decision, ground) = judge(act, found, request, &folders)?;
        Some(Part { subject: act.subject(request.places), decision, ground })
    };
    let parts: Vec<Part> = acts.iter().filter_map(judge).collect();
    let rank = |part: &&Part| (part.decision, matches!(part.ground, Ground::Rule(_)));
    let strictest = parts.iter().rev().max_by_key(rank).expect("the first act of a call is always judged");
    let (decision, ground) = match (strictest.decision, request.mode) {
        (Decision::Ask, Mode::DontAsk) => (Decision::Deny, Ground::Mode),
        _ => (strictest.decision, strictest.ground),
    };
    let is_listed = |entry: &&(RuleMatch, Rule)| match entry.0.ignored {
        Some(_) => entry.1.names(request.tool),
        None => acts.iter().any(|act| applies(entry, act)),
    };
    let matches = rules.iter().filter(is_listed).map(|(found, _)| *found).collect();
    Verdict { decision, ground, matches, parts }
}

/// The rule that denies the whole of `tool`, so that the model is not even offered it.
pub fn hiding_rule<'a>(files: impl IntoIterator<Item = &'a Settings>, tool: &str) -> Option<RuleMatch<'a>> {
    let hides = |written: &&PermissionRule| {
        let rule = Rule::read(&written.text);
        rule.ignored(Decision::Deny).is_none() && rule.is_whole() && rule.names(tool)
    };
    files.into_iter().find_map(|file| {
        let rule = file.deny.iter().find(hides)?;
        Some(RuleMatch { decision: Decision::Deny, rule, path: &file.path, ignored: None })
    })
}

/// The three lists of `file`, the strictest first.
pub fn lists(file: &Settings) -> [(Decision, &[PermissionRule]); 3] {
    [(Decision::Deny, &file.deny), (Decision::Ask, &file.ask), (Decision::Allow, &file.allow)]
}

/// Whether a hook's `if`, written in the file `path`, holds. It does for a command that is not understood.
pub fn rule_matches(text: &str, path: &str, request: &Request) -> bool {
    let rule = Rule::read(text);
    let holds = |act: &Act| match act {
        Act::Unclear(_) => rule.names(request.tool),
        _ => rule.covers(Decision::Ask, path, act, request),
    };
    rule.names(request.tool) && acts::of(request).iter().any(holds)
}

fn pooled<'a>(files: &[&'a Settings]) -> Vec<(RuleMatch<'a>, Rule<'a>)> {
    let mut rules = Vec::new();
    for file in files {
        for (decision, list) in lists(file) {
            rules.extend(list.iter().map(|written| {
                let rule = Rule::read(&written.text);
                (RuleMatch { decision, rule: written, path: &file.path, ignored: rule.ignored(decision) }, rule)
            }));
        }
    }
    rules.sort_by_key(|(found, _)| std::cmp::Reverse(found.decision));
    rules
}

/// `found` is the strictest rule that applies. `None` for an act that nothing has a say about.
fn judge<'a>(
    act: &Act,
    found: Option<RuleMatch<'a>>,
    request: &Request,
    folders: &[std::path::PathBuf],
) -> Option<(Decision, Ground<'a>)> {
    let by_rule = |decision: Decision| {
        found.filter(|found| found.decision == decision).map(|found| (decision, Ground::Rule(found)))
    };
    if matches!(act, Act::Mention(_)) {
        return by_rule(Decision::Deny).or_else(|| by_rule(Decision::Ask));
    }
    let usual = defaults::usual(act, request, folders);
    let when = |holds: bool, decision: Decision, ground: Ground<'a>| holds.then_some((decision, ground));
    let unruled = usual.map_or((request.host_default, Ground::Host), |usual| (usual.decision(), Ground::Usual(usual)));
    by_rule(Decision::Deny)
        .or_else(|| when(request.mode == Mode::Plan && !act.only_reads(request), Decision::Deny, Ground::Mode))
        .or_else(|| when(request.must_ask, Decision::Ask, Ground::Policy))
        .or_else(|| by_rule(Decision::Ask))
        .or_else(|| request.hook.map(|decision| (decision, Ground::Hook)))
        .or_else(|| by_rule(Decision::Allow).filter(|_| usual != Some(Usual::Protected)))
        .or_else(|| when(request.mode == Mode::BypassPermissions, Decision::Allow, Ground::Mode))
        // A model decides in this mode. That cannot be simulated, so a person stands in for it.
        .or_else(|| when(request.mode == Mode::Auto && unruled.0 == Decision::Ask, Decision::Ask, Ground::Mode))
        .or(Some(unruled))
}
