use clap::Args;
use clap::builder::styling::AnsiColor;
use serde_json::{Value, json};
use toolwright_workbench::find_rule;
use toolwright_workbench::model::{Message, RULES, Rule, msg};

use crate::findings::severity_name;
use crate::layout::{coloured, paragraphs};
use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct Explain {
    rule: Option<String>,
}

impl Explain {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let Some(name) = self.rule else { return Ok(list(session)) };
        let rule = find_rule(&name)?;
        let [title, why, bad, good] = rule.explanation().map(|part| session.say(part));
        let example = |label, colour, text: String| {
            format!("{}\n    {}", coloured(&session.say(label), colour), text.replace('\n', "\n    "))
        };
        let mut facts = vec![session.say(rule.subject.title()), severity_name(session, rule.severity)];
        facts.extend(rule.has_fix.then(|| session.say(msg!("cli-explain-fixable"))));
        let text = paragraphs([
            format!("{}: {title}\n{}", rule.name, facts.join(" · ")),
            why,
            example(msg!("explain-bad"), AnsiColor::Red, bad),
            example(msg!("explain-good"), AnsiColor::Green, good),
        ]);
        Ok(Reply::new(to_json(session, rule), text))
    }
}

fn list(session: &Session) -> Reply {
    let mut rules: Vec<&Rule> = RULES.iter().collect();
    rules.sort_by_key(|rule| rule.subject);
    let row = |rule: &&Rule| {
        vec![rule.name.to_owned(), severity_name(session, rule.severity), rule.explanation()[0].text(session.language)]
    };
    let tables = rules.chunk_by(|a, b| a.subject == b.subject).map(|group| {
        let heading = coloured(&session.say(group[0].subject.title()), AnsiColor::Blue);
        format!("{heading}\n{}", session.table(&["rule", "severity", "finds"], group.iter().map(row)))
    });
    Reply::new(json!({"rules": rules.iter().map(|rule| to_json(session, rule)).collect::<Value>()}), paragraphs(tables))
}

fn to_json(session: &Session, rule: &Rule) -> Value {
    let [title, why, bad, good] = rule.explanation().map(|part| session.say(part));
    json!({
        "rule": rule.name,
        "applies_to": rule.subject,
        "severity": rule.severity,
        "has_fix": rule.has_fix,
        "title": title,
        "why": why,
        "bad": bad,
        "good": good,
    })
}
