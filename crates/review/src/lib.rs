//! Checks on skills and contracts, and their fixes. Nothing here touches the disk.
//!
//! A check is one file in `skill/` or `tool/` with a `check` function, one line in that folder's
//! `CHECKS`, its messages in `review.ftl`, and a row in `docs/checks.md`.

mod cut_text;
mod names;
mod skill;
mod tool;

use toolwright_formats::contract::Tool;
use toolwright_formats::skill::Skill;
use toolwright_formats::{Finding, FixAction, Project};

use names::Names;

type Check<Item> = fn(&Review, &Item) -> Vec<Finding>;

/// After one of these, too little of the file is known for a check to be right about it.
const UNREVIEWABLE: [&str; 6] = ["not-utf8", "unreadable", "too-large", "newer-format", "yaml-syntax", "frontmatter"];

/// Reviews items against the project that they are in. Making one costs nothing.
pub struct Review<'a> {
    project: &'a Project,
    skills: Names<'a, Skill>,
    tools: Names<'a, Tool>,
}

impl<'a> Review<'a> {
    pub fn new(project: &'a Project) -> Self {
        Self {
            project,
            skills: Names::new(&project.skills, |skill| &skill.name),
            tools: Names::new(&project.tools, Tool::name),
        }
    }

    /// Everything that is wrong with `skill`, by line, including what was met while reading it.
    pub fn skill(&self, skill: &Skill) -> Vec<Finding> {
        self.run(skill, skill::CHECKS, &skill.findings, skill.is_editable())
    }

    /// Everything that is wrong with `tool`, by line, including what was met while reading it.
    pub fn tool(&self, tool: &Tool) -> Vec<Finding> {
        self.run(tool, tool::CHECKS, &tool.findings, tool.is_editable)
    }

    fn run<Item>(&self, item: &Item, checks: &[Check<Item>], read: &[Finding], is_editable: bool) -> Vec<Finding> {
        let mut findings = read.to_vec();
        if !read.iter().any(|finding| UNREVIEWABLE.contains(&finding.rule)) {
            for mut finding in checks.iter().flat_map(|check| check(self, item)) {
                finding.fix.take_if(|fix| !is_editable && matches!(fix.action, FixAction::Edit(_)));
                if !read.iter().any(|cause| follows_from(&finding, cause)) {
                    findings.push(finding);
                }
            }
        }
        findings.sort_by_key(|finding| (finding.line, finding.severity));
        findings
    }
}

/// A field that could not be read looks empty to a check, and so does the group that holds it.
fn follows_from(finding: &Finding, cause: &Finding) -> bool {
    let (field, unread) = (&finding.field.0, &cause.field.0);
    let is_misread = cause.rule == "field-type" || cause.rule == "missing-field" || cause.rule == "unknown-field";
    is_misread && !unread.is_empty() && (field.starts_with(unread) || unread.starts_with(field))
}
