//! Gate 4: the settings, the mode, the host and, if need be, a person allow the call.

use toolwright_formats::config::Host;
use toolwright_formats::contract::{Mode, Outcome};
use toolwright_formats::{Message, msg};
use toolwright_policy::permission::{Decision, Ground, Ignored, Request, RuleMatch, Verdict, decide, default_mode};

use super::{hooks, risk};
use crate::passage::{Pass, Passage, Step, Stop};
use crate::{GateDetail, GateStatus, Location};

pub fn run(passage: &mut Passage) -> Step {
    risk::settle(passage)?;
    let project = passage.surroundings.project;
    let mode = passage.call.mode.unwrap_or_else(|| default_mode(&project.settings));
    let (host_default, host_reason) = host_default(passage);
    let request = Request {
        server: &project.server(),
        tool: &project.qualified_name(passage.tool.name()),
        read_only: passage.risk.read_only,
        mode,
        host_default,
        must_ask: !passage.asks.is_empty(),
    };
    let verdict = decide(&project.settings, &request);
    list_rules(passage, &verdict);

    let grounds = match verdict.ground {
        Ground::Rule(found) => vec![rule_ground(&found)],
        Ground::Mode => vec![(mode_reason(mode), None)],
        Ground::Host => vec![(host_reason, None)],
        Ground::Policy => {
            let ask_rule =
                verdict.matches.iter().find(|found| found.decision == Decision::Ask && found.ignored.is_none());
            passage.asks.iter().cloned().chain(ask_rule.map(rule_ground)).collect()
        }
    };
    let (reason, location) = grounds[0].clone();
    match verdict.decision {
        Decision::Allow => Ok(Pass::because(reason, location)),
        Decision::Ask => ask(passage, grounds),
        Decision::Deny => {
            let told = passage.say([msg!("tell-denied"), msg!("tell-do-not-bypass")]);
            Err(Stop::new(Outcome::PermissionDenied, reason, location, told))
        }
    }
}

/// `grounds` has at least one.
fn ask(passage: &mut Passage, grounds: Vec<(Message, Option<Location>)>) -> Step {
    let (question, location) = grounds[0].clone();
    let status = if passage.call.approve == Some(true) { GateStatus::Passed } else { GateStatus::Stopped };
    for (message, location) in grounds {
        passage.details.retain(|detail| detail.message != message);
        passage.questions.push(message.clone());
        passage.details.push(GateDetail { message, status, location });
    }
    hooks::note_not_run(passage, "PermissionRequest");
    match passage.call.approve {
        Some(true) => Ok(Pass::because(msg!("chain-approved"), location)),
        Some(false) => {
            let told = passage.say([msg!("tell-declined"), msg!("tell-do-not-bypass")]);
            Err(Stop::new(Outcome::PermissionDenied, msg!("chain-declined"), location, told))
        }
        None => {
            Err(Stop::new(Outcome::ApprovalNeeded, question, location, passage.say([msg!("tell-approval-needed")])))
        }
    }
}

fn host_default(passage: &Passage) -> (Decision, Message) {
    match passage.surroundings.host {
        Host::ClaudeCode => (Decision::Ask, msg!("chain-host-claude-code")),
        // Codex goes by the exported `readOnlyHint`, which cannot depend on the input. It would
        // also pass a closed-world tool that destroys nothing, but no contract claims to be one.
        Host::Codex if passage.contract.behavior.read_only.or(false) => {
            (Decision::Allow, msg!("chain-host-codex-reads"))
        }
        Host::Codex => (Decision::Ask, msg!("chain-host-codex-writes")),
        _ if passage.risk.read_only => (Decision::Allow, msg!("chain-host-api-reads")),
        _ => (Decision::Ask, msg!("chain-host-api-writes")),
    }
}

fn mode_reason(mode: Mode) -> Message {
    msg!("chain-mode-decides", mode = mode.name())
}

fn rule_ground(found: &RuleMatch) -> (Message, Option<Location>) {
    let reason =
        msg!("chain-permission-rule", decision = found.decision.name(), rule = &found.rule.text, path = found.path);
    (reason, Some(Location::in_file(found.path, found.rule.line)))
}

/// Every rule that names the tool and what came of it, and any file whose rules could not be read.
fn list_rules(passage: &mut Passage, verdict: &Verdict) {
    for finding in passage.surroundings.project.settings.iter().flat_map(|file| &file.findings) {
        let message = msg!("chain-settings-unread", path = &finding.path);
        passage.settings_detail(GateStatus::Skipped, message, &finding.path, finding.line);
    }
    for found in &verdict.matches {
        let rule = &found.rule.text;
        let (status, message) = match found.ignored {
            Some(Ignored::Specifier) => (GateStatus::Skipped, msg!("chain-permission-specifier", rule = rule)),
            Some(Ignored::TooWide) => (GateStatus::Skipped, msg!("chain-permission-too-wide", rule = rule)),
            None if found.decision != verdict.decision => {
                (GateStatus::Skipped, msg!("chain-permission-outranked", rule = rule, decision = found.decision.name()))
            }
            None if found.decision == Decision::Deny => (GateStatus::Stopped, rule_ground(found).0),
            None => (GateStatus::Passed, rule_ground(found).0),
        };
        passage.settings_detail(status, message, found.path, found.rule.line);
    }
}
