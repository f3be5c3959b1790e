//! A tool that the skill names has a contract, unless it plainly comes from elsewhere.

use toolwright_formats::mention::{Mention, is_name_part};
use toolwright_formats::project::ItemKind;
use toolwright_formats::skill::Skill;
use toolwright_formats::{Finding, Severity, field, msg};

use super::claims;
use crate::Review;

/// Hosts' own tools that are not written as Claude Code writes its own (`Read`, `WebFetch`).
const HOST_TOOLS: &str = "apply_patch ask_user bash code_execution computer create edit editFiles exec_command glob \
    grep image_gen present_files read read_file run_shell_command shell spawn_agent task update_plan view view_image \
    web web_fetch web_search write write_file";
/// Programs that prose calls tools.
const PROGRAMS: &str = "aws az cargo curl docker ffmpeg gcloud gh git jq kubectl make node npm npx pandoc pip python \
    rg sed terraform uv wget yq";

pub(super) fn check(review: &Review, skill: &Skill) -> Vec<Finding> {
    let is_missing = |mention: &Mention| !review.tools.has(&mention.name) && is_ours(review, skill, mention);
    let finding = |mention: Mention| {
        let message = msg!("review-missing-tool", name = mention.name);
        Finding::new("missing-tool", Severity::Warning, &skill.path, mention.line, message).at(mention.field)
    };
    claims(review, skill, ItemKind::Tool).filter(is_missing).map(finding).collect()
}

/// Whether the mention claims a tool of this project, and not of a host, another server or the shell.
fn is_ours(review: &Review, skill: &Skill, mention: &Mention) -> bool {
    let (project, name) = (review.project, mention.name.as_str());
    if mention.field != field!["body"] || skill.text.contains(&format!("`{}`", project.qualified_name(name))) {
        return true;
    }
    let designs_tools = !project.tools.is_empty() || project.config.server.is_some();
    let is_listed = |names: &str| names.split_whitespace().any(|listed| listed == name);
    let is_elsewhere = name.starts_with(|c: char| c.is_ascii_uppercase())
        || name.starts_with("mcp_")
        || skill.text.contains(&format!("__{name}"))
        || is_listed(HOST_TOOLS)
        || is_listed(PROGRAMS);
    designs_tools && !is_elsewhere && !is_run_as_command(skill, name)
}

/// As in `` `pdftotext -layout` ``, `Bash(pdftotext *)`, or a line of a code block.
fn is_run_as_command(skill: &Skill, name: &str) -> bool {
    skill.text.match_indices(name).any(|(start, _)| {
        let (before, after) = (&skill.text[..start], &skill.text[start + name.len()..]);
        let takes_arguments = after.starts_with(' ') && (before.ends_with(['`', '\n']) || before.ends_with("$ "));
        (takes_arguments && !name.contains('_')) || (before.ends_with("Bash(") && !after.starts_with(is_name_part))
    })
}
