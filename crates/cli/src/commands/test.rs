use clap::Args;
use clap::builder::styling::AnsiColor;
use toolwright_workbench::api::TestCase;
use toolwright_workbench::model::{Message, msg};
use toolwright_workbench::{Options, worded};

use crate::layout::{coloured, paragraphs, printable};
use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct Test {
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    #[arg(long)]
    live: bool,
    #[arg(long, requires = "live")]
    no_sandbox: bool,
}

impl Test {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let workbench = session.open_with(Options { unsandboxed: self.no_sandbox, ..Options::command_line() })?;
        let report = workbench.test(&self.names, self.live)?;
        let lines: Vec<String> = report.cases.iter().flat_map(|case| lines(session, case)).collect();
        let provisional = report.cases.iter().filter(|case| case.provisional).count();
        let total = match report.cases.len() {
            0 => msg!("cli-test-none"),
            _ => msg!("cli-test-total", passed = report.passed, failed = report.failed),
        };
        let remarks =
            [total].into_iter().chain((provisional > 0).then(|| msg!("cli-test-provisional", count = provisional)));
        let remarks: Vec<String> = remarks.map(|remark| session.say(remark)).collect();
        Ok(Reply::new(worded(&report, session.language), paragraphs([lines.join("\n"), remarks.join("\n")]))
            .failed_if(report.failed > 0))
    }
}

fn lines(session: &Session, case: &TestCase) -> Vec<String> {
    let status = session.say(msg!("cli-test-status", passed = case.passed.to_string()));
    let status = coloured(&status, if case.passed { AnsiColor::Green } else { AnsiColor::Red });
    let name = case.tool.as_ref().map_or_else(|| case.name.clone(), |tool| format!("{tool}: {}", case.name));
    let misses = case
        .misses
        .iter()
        .map(|miss| format!("{}:{}: {}", miss.location.path, miss.location.line, miss.message.text(session.language)));
    let warnings = case.warnings.iter().map(|warning| session.say(msg!("cli-call-warning", warning = warning.clone())));
    let below = misses.chain(warnings).map(|line| format!("      {}", printable(&line)));
    [format!("{status}  {}", printable(&name))].into_iter().chain(below).collect()
}
