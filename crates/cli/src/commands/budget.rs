use std::num::NonZeroUsize;

use clap::Args;
use serde_json::json;
use toolwright_workbench::api::{SkillBudget, ToolBudget};
use toolwright_workbench::model::{Message, msg};

use crate::layout::paragraphs;
use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct Budget {
    #[arg(long, value_name = "TOKENS")]
    window: Option<NonZeroUsize>,
}

impl Budget {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let workbench = session.open()?;
        let library = workbench.library()?;
        let budget = workbench.budget(self.window.map(NonZeroUsize::get))?;
        let tool = |tool: &ToolBudget| vec![tool.name.clone(), tool.start_tokens.to_string(), tool.tokens.to_string()];
        let skill = |skill: &SkillBudget| {
            let [level1, level2, level3] = [skill.level1, skill.level2, skill.level3].map(|tokens| tokens.to_string());
            vec![skill.name.clone(), level1, level2, level3, session.say(msg!("cli-listed", how = skill.listed.name()))]
        };
        let total = msg!(
            "cli-budget-total",
            tokens = session.tokens(budget.startup, budget.tokenizer),
            percent = format!("{:.2}", budget.startup as f64 * 100.0 / budget.window as f64),
            window = budget.window,
            host = library.host.name(),
        );
        let text = paragraphs([
            session.table(&["tool", "at-start", "on-use"], budget.tools.iter().map(tool)),
            session.table(&["skill", "at-start", "on-use", "on-demand", "listed"], budget.skills.iter().map(skill)),
            session.say(total),
        ]);
        Ok(Reply::new(json!(budget), text))
    }
}
