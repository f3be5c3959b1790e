use clap::Args;
use serde_json::{Value, json};
use toolwright_workbench::api::{self, Cost, Level};
use toolwright_workbench::model::{Fate, Message, Note, msg};

use crate::arguments::one_of;
use crate::layout::excerpt;
use crate::reply::Reply;
use crate::session::Session;

const CUT_COLUMNS: usize = 50;
const REMARKS_SHOWN: usize = 20;

#[derive(Args)]
pub struct Preview {
    name: Option<String>,
    #[arg(long, value_parser = one_of(&[("1", Level::Start), ("2", Level::Use), ("3", Level::Demand)]))]
    level: Option<Level>,
    #[arg(long, value_name = "TEXT", requires = "name", allow_hyphen_values = true)]
    arguments: Option<String>,
}

impl Preview {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let workbench = session.open()?;
        let path = self.name.map(|name| workbench.find(&name)).transpose()?.map(|item| item.path);
        let mut preview = workbench.preview(path.as_deref(), self.level.unwrap_or(Level::Whole))?;
        if let Some((path, arguments)) = path.zip(self.arguments) {
            let Cost { text, tokens, passages, notes, .. } = workbench.loaded_skill(&path, &arguments)?;
            preview = api::Preview { text, tokens, passages, notes, ..preview };
        }
        let worded = |note: &Note| json!({"message": note.message.text(session.language), "assumed": note.assumed});
        let passages = preview.passages.iter().map(
            |passage| json!({"text": passage.text, "fate": passage.fate, "why": passage.why.as_ref().map(worded)}),
        );
        let mut json = json!(preview);
        json["passages"] = passages.collect::<Value>();
        json["notes"] = preview.notes.iter().map(worded).collect();
        let mut lines = remarks(session, &preview);
        lines.push(session.tokens(preview.tokens, preview.tokenizer, preview.exact));
        Ok(Reply::new(json, preview.text).with_note(lines.join("\n")))
    }
}

/// What the host cuts or runs, and why.
fn remarks(session: &Session, preview: &api::Preview) -> Vec<String> {
    let say = |note: &Note| {
        session.say(msg!(
            "cli-host-note",
            note = note.message.text(session.language),
            assumed = note.assumed.to_string()
        ))
    };
    let of_passages = preview.passages.iter().filter_map(|passage| match (passage.fate, passage.why.as_ref()?) {
        (Fate::Cut, why) => {
            Some(session.say(msg!("cli-host-cut", text = excerpt(passage.text.trim(), CUT_COLUMNS), why = say(why))))
        }
        (Fate::Command, why) => Some(format!("{}: {}", excerpt(&passage.text, CUT_COLUMNS), say(why))),
        (Fate::Kept | Fate::Argument, _) => None,
    });
    let mut remarks: Vec<String> = preview.notes.iter().map(say).chain(of_passages).take(REMARKS_SHOWN + 1).collect();
    if let Some(one_too_many) = remarks.get_mut(REMARKS_SHOWN) {
        *one_too_many = "…".to_owned();
    }
    remarks
}
