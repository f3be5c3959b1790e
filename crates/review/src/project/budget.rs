//! Nothing costs more than a budget that `toolwright.yaml` states. Personal skills differ from one
//! machine to the next, so they count against none.

use toolwright_context::Viewer;
use toolwright_context::budget::DEFAULT_WINDOW;
use toolwright_formats::config::{self, Limit};
use toolwright_formats::skill::Scope;
use toolwright_formats::{Finding, Project, field, msg};

use crate::Review;

const RULE: &str = "budget-exceeded";

pub(super) fn check(review: &Review) -> Vec<Finding> {
    let (project, viewer) = (review.project, review.viewer);
    let limits = project.config.limits;
    let over = |budget: &str, limit: Limit, tokens: usize| {
        let message = || review.with_tokens(msg!("review-budget", budget = budget, limit = limit.tokens), tokens);
        (tokens > limit.tokens).then(message)
    };
    // A token is at least a byte.
    let excess = |budget: &str, limit: Limit, text: &str| {
        (text.len() > limit.tokens).then(|| over(budget, limit, viewer.count(text))).flatten()
    };
    let skills = || project.skills.iter().filter(|skill| skill.scope == Scope::Project);
    let mut findings = Vec::new();
    if let Some(limit) = limits.startup {
        let own = Project { skills: skills().cloned().collect(), ..project.clone() };
        let tokens = Viewer { project: &own, ..viewer }.startup(DEFAULT_WINDOW).tokens();
        let finding =
            |message| Finding::error(RULE, config::PATH, limit.line, message).at(field!["budgets", "startup"]);
        findings.extend(over("startup", limit, tokens).map(finding));
    }
    if let Some(limit) = limits.tool {
        findings.extend(project.tools.iter().filter_map(|tool| {
            let message = over("tool", limit, viewer.tool(tool).tokens)?;
            Some(Finding::error(RULE, &tool.path, 1, message))
        }));
    }
    if let Some(limit) = limits.skill_listing {
        findings.extend(skills().filter_map(|skill| {
            let message = excess("skill_listing", limit, &viewer.listing_entry(skill).0)?;
            let at = field!["description"];
            Some(Finding::error(RULE, &skill.path, skill.frontmatter.line_of(&at), message).at(at))
        }));
    }
    if let Some(limit) = limits.skill_body {
        findings.extend(skills().filter_map(|skill| {
            let message = excess("skill_body", limit, &viewer.body_text(skill))?;
            Some(Finding::error(RULE, &skill.path, skill.body_line(), message).at(field!["body"]))
        }));
    }
    findings
}
