use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};
use toolwright_workbench::api::{Lab, LabField};
use toolwright_workbench::model::{Message, msg};

use crate::layout::paragraphs;
use crate::reply::Reply;
use crate::session::Session;

const BAR_WIDTH: f64 = 20.0;

#[derive(Args)]
pub struct Results {
    tool: String,
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Results {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let workbench = session.open()?;
        let path = workbench.find_tool(&self.tool)?;
        let lab = workbench.measure_files(&path, &self.files)?;
        let mut json = json!(lab);
        for (index, result) in lab.results.iter().enumerate() {
            let problem = result.problem.as_ref().map(|problem| problem.text(session.language));
            json["results"][index]["problem"] = Value::from(problem);
        }
        let rows = lab.fields.iter().filter_map(|field| field_row(session, field));
        let table = session.table(&["field", "tokens", "share", "bar"], rows);
        let text = paragraphs([table, summary(session, &lab).join("\n")]);
        Ok(Reply::new(json, text).failed_if(lab.results.iter().any(|result| result.problem.is_some())))
    }
}

fn field_row(session: &Session, field: &LabField) -> Option<Vec<String>> {
    let name = match field.items {
        Some(items) => session.say(msg!("lab-cli-list", name = &field.name, items = format!("{items:.1}"))),
        None => field.name.clone(),
    };
    Some(vec![
        format!("{}{name}", "  ".repeat(field.depth)),
        field.tokens?.to_string(),
        format!("{:>4.0}%", field.share * 100.0),
        "█".repeat((field.share * BAR_WIDTH).round() as usize),
    ])
}

fn summary(session: &Session, lab: &Lab) -> Vec<String> {
    let (Some(average), Some(first)) = (&lab.average, lab.results.first()) else { return Vec::new() };
    let tokens = |count| session.tokens(count, lab.tokenizer, lab.exact);
    let figures = [
        lab.has_more_fields.then(|| msg!("lab-more-fields")),
        Some(msg!("lab-cli-measured", count = average.results, origin = first.origin.name())),
        Some(msg!("lab-cli-before", tokens = tokens(average.before))),
        average.after.map(|after| msg!("lab-cli-after", tokens = tokens(after))),
        average.saved_percent.filter(|saved| *saved > 0).map(|saved| msg!("lab-cli-saved", percent = saved as usize)),
        average.limit.filter(|_| average.over_limit).map(|limit| msg!("lab-over-limit", limit = limit)),
    ];
    let stopped = lab.results.iter().zip(1usize..).filter_map(|(result, number)| {
        Some(msg!("lab-stopped", number = number, reason = result.problem.as_ref()?.text(session.language)))
    });
    figures.into_iter().flatten().chain(stopped).map(|line| session.say(line)).collect()
}
