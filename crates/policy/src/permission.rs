//! Whether a call is allowed, asked about or denied, by Claude Code's rules and modes.

use serde::{Deserialize, Serialize};
use toolwright_formats::contract::Mode;
use toolwright_formats::named_enum;
use toolwright_formats::settings::{PermissionRule, Settings};
use ts_rs::TS;

named_enum! {
    Decision {
        Allow = "allow",
        Ask = "ask",
        Deny = "deny",
    }
}

/// A call to an MCP tool.
#[derive(Debug, Clone, Copy)]
pub struct Request<'a> {
    /// As it stands in `tool`.
    pub server: &'a str,
    /// `mcp__<server>__<tool>`.
    pub tool: &'a str,
    pub read_only: bool,
    pub mode: Mode,
    /// What the host does when neither a rule nor the mode decides.
    pub host_default: Decision,
    /// A policy asks. Nothing lifts that, and a denial still wins.
    pub must_ask: bool,
}

/// Why a rule that names the tool has no effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ignored {
    /// Settings cannot look at an MCP tool's arguments: `mcp__db__query(env:prod)`.
    Specifier,
    /// An allow rule must spell out its server, which `mcp__*` does not.
    TooWide,
}

/// A rule that names the tool.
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
    Mode,
    Host,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Verdict<'a> {
    pub decision: Decision,
    pub ground: Ground<'a>,
    /// Every rule that names the tool, the strictest first.
    pub matches: Vec<RuleMatch<'a>>,
}

/// The mode in the first of `settings` that sets one.
pub fn default_mode(settings: &[Settings]) -> Mode {
    settings.iter().find_map(|file| file.default_mode).unwrap_or_default()
}

/// Deny, then ask, then allow, over the rules of all files together. Specificity never counts.
pub fn decide<'a>(settings: &'a [Settings], request: &Request) -> Verdict<'a> {
    let matches = matching_rules(settings, request);
    let rule = matches.iter().copied().find(|found| found.ignored.is_none());
    let (decision, ground) = match (rule, request.mode) {
        (Some(found), _) if found.decision == Decision::Deny => (Decision::Deny, Ground::Rule(found)),
        (_, Mode::Plan) if !request.read_only => (Decision::Deny, Ground::Mode),
        _ if request.must_ask => (Decision::Ask, Ground::Policy),
        (Some(found), _) => (found.decision, Ground::Rule(found)),
        (None, Mode::BypassPermissions) => (Decision::Allow, Ground::Mode),
        // A model decides in this mode. That cannot be simulated, so a person stands in for it.
        (None, Mode::Auto) if request.host_default == Decision::Ask => (Decision::Ask, Ground::Mode),
        (None, _) => (request.host_default, Ground::Host),
    };
    if decision == Decision::Ask && request.mode == Mode::DontAsk {
        return Verdict { decision: Decision::Deny, ground: Ground::Mode, matches };
    }
    Verdict { decision, ground, matches }
}

fn matching_rules<'a>(settings: &'a [Settings], request: &Request) -> Vec<RuleMatch<'a>> {
    let server = format!("mcp__{}", request.server);
    let mut matches = Vec::new();
    for decision in [Decision::Deny, Decision::Ask, Decision::Allow] {
        for file in settings {
            let rules = match decision {
                Decision::Deny => &file.deny,
                Decision::Ask => &file.ask,
                Decision::Allow => &file.allow,
            };
            for rule in rules {
                let text = rule.text.trim();
                let name = text.split_once('(').map_or(text, |(name, _)| name);
                if name != server && !glob_matches(name, request.tool) {
                    continue;
                }
                let names_server =
                    name.strip_prefix(&server).is_some_and(|rest| rest.is_empty() || rest.starts_with("__"));
                let too_wide = (decision == Decision::Allow && !names_server).then_some(Ignored::TooWide);
                let ignored = (name != text).then_some(Ignored::Specifier).or(too_wide);
                matches.push(RuleMatch { decision, rule, path: &file.path, ignored });
            }
        }
    }
    matches
}

/// `*` stands for any text.
pub fn glob_matches(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inside = text.strip_prefix(start).and_then(|text| text.strip_suffix(end));
    inside.and_then(|inside| middle.split('*').try_fold(inside, |left, part| Some(left.split_once(part)?.1))).is_some()
}
