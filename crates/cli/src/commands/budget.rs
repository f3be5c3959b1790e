use std::collections::HashMap;
use std::num::NonZeroUsize;

use clap::Args;
use serde_json::json;
use toolwright_workbench::ItemChange;
use toolwright_workbench::api::{SkillBudget, ToolBudget};
use toolwright_workbench::model::{Message, msg};

use crate::layout::paragraphs;
use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct Budget {
    #[arg(long, value_name = "TOKENS")]
    window: Option<NonZeroUsize>,
    #[arg(long, value_name = "GIT_REF")]
    against: Option<String>,
}

impl Budget {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let workbench = session.open()?;
        let budget = workbench.budget(self.window.map(NonZeroUsize::get))?;
        let mark = if budget.exact { "" } else { "≈" };
        if let Some(reference) = &self.against {
            let comparison = workbench.compare_budget(&budget, reference)?;
            let mut json = json!(budget);
            json["against"] = json!(comparison);
            let total = msg!(
                "cli-budget-against",
                change = format!("{mark}{:+}", comparison.change),
                reference = reference,
                before = format!("{mark}{}", comparison.startup),
                after = format!("{mark}{}", budget.startup),
            );
            let rows = comparison.items.iter().map(|item| change_row(session, item));
            return Ok(Reply::new(
                json,
                paragraphs([
                    session.table(&["item", "at-start", "on-use", "on-demand", "change"], rows),
                    session.say(total),
                ]),
            ));
        }
        let count = |tokens: usize| if tokens == 0 { "0".to_owned() } else { format!("{mark}{tokens}") };
        let tool = |tool: &ToolBudget| vec![tool.name.clone(), count(tool.start_tokens), count(tool.tokens)];
        let mut namesakes: HashMap<&str, usize> = HashMap::new();
        budget.skills.iter().for_each(|skill| *namesakes.entry(&skill.name).or_default() += 1);
        let skill = |skill: &SkillBudget| {
            let [level1, level2, level3] = [skill.level1, skill.level2, skill.level3].map(count);
            let name = if namesakes[skill.name.as_str()] > 1 { &skill.path } else { &skill.name };
            vec![name.clone(), level1, level2, level3, session.say(msg!("cli-listed", how = skill.listed.name()))]
        };
        let total = msg!(
            "cli-budget-total",
            tokens = session.tokens(budget.startup, budget.tokenizer, budget.exact),
            percent = format!("{:.2}", budget.startup as f64 * 100.0 / budget.window as f64),
            window = budget.window,
            host = budget.host.name(),
        );
        let text = paragraphs([
            session.table(&["tool", "at-start", "on-use"], budget.tools.iter().map(tool)),
            session.table(&["skill", "at-start", "on-use", "on-demand", "listed"], budget.skills.iter().map(skill)),
            session.say(total),
        ]);
        Ok(Reply::new(json!(budget), text))
    }
}

fn change_row(session: &Session, item: &ItemChange) -> Vec<String> {
    let how = match (item.before, item.after) {
        (None, _) => "added",
        (_, None) => "removed",
        _ => "changed",
    };
    let signed = |change: i64| if change == 0 { "0".to_owned() } else { format!("{change:+}") };
    let [at_start, on_use, on_demand] = [item.change.at_start, item.change.on_use, item.change.on_demand].map(signed);
    vec![item.name.clone(), at_start, on_use, on_demand, session.say(msg!("cli-item-change", how = how))]
}
