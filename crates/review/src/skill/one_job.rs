//! A skill does one job. Only its own word that it does several counts: a list of steps looks like a list of jobs.

use toolwright_formats::skill::Skill;
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;
use crate::prose::{find_phrase, is_listed};

const CATCH_ALL_NAMES: &str = "assistant common everything general helper helpers misc stuff tools toolbox utilities \
    util utils 助手 工具箱 杂项 通用";
const CATCH_ALL_PHRASES: &str = "all-in-one|swiss army|swiss-army|various tasks|various other|other tasks|miscellaneous|\
    and much more|and anything else|and everything else|unrelated tasks|万能|各种任务|各类任务|其他任务|其他杂项|什么都";

pub(super) fn check(_: &Review, skill: &Skill) -> Vec<Finding> {
    let problem = match skill.name.split('-').all(|word| is_listed(CATCH_ALL_NAMES, word)) {
        true => Some(("name", skill.name.as_str())),
        false => find_phrase(&skill.description.to_lowercase(), CATCH_ALL_PHRASES).map(|words| ("description", words)),
    };
    Vec::from_iter(problem.map(|(key, words)| {
        skill.finding("many-jobs", Severity::Advice, field![key], msg!("review-many-jobs", words = words))
    }))
}
