use clap::Args;
use clap::builder::styling::AnsiColor;
use toolwright_workbench::model::{Decision, Message, PermissionAnswer, msg};
use toolwright_workbench::worded;

use super::simulate::CallArguments;
use crate::layout::{coloured, paragraphs, printable, table};
use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct Permission {
    #[command(flatten)]
    arguments: CallArguments,
}

impl Permission {
    /// A denial is an answer like any other, so the exit code is 0.
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let answer = session.open()?.permission(&self.arguments.tool, &self.arguments.call()?)?;
        Ok(Reply::new(worded(&answer, session.language), to_text(session, &answer)))
    }
}

fn to_text(session: &Session, answer: &PermissionAnswer) -> String {
    let say = |message: &Message| printable(&message.text(session.language));
    let colour = match answer.decision {
        Decision::Allow => AnsiColor::Green,
        Decision::Ask => AnsiColor::Yellow,
        Decision::Deny => AnsiColor::Red,
    };
    let place = answer.location.iter().map(|place| format!("{}:{}", place.path, place.line));
    let decision = session.say(msg!("cli-decision", decision = coloured(answer.decision.name(), colour)));
    let verdict: Vec<String> = [decision, say(&answer.reason)].into_iter().chain(place).collect();
    let parts = answer.parts.iter().filter(|_| answer.parts.len() > 1);
    let parts: Vec<_> =
        parts.map(|part| vec![part.subject.clone(), part.decision.name().to_owned(), say(&part.reason)]).collect();
    let others = answer.details.iter().chain(&answer.hooks).filter(|detail| detail.message != answer.reason);
    let unknown = answer.risk.is_none().then(|| session.say(msg!("cli-tool-not-known", name = &answer.tool)));
    let others: Vec<String> = others.map(|detail| say(&detail.message)).chain(unknown).collect();
    paragraphs([verdict.join("\n"), table(&parts), others.join("\n")])
}
