//! What came of one export, for programs and for people.

use serde_json::{Value, json};
use toolwright_workbench::api::{Adaptation, ExportFile, ExportFormat, ExportPreview, ExportRecord, ItemAdaptations};
use toolwright_workbench::model::{ExportStatus, Message, msg};

use crate::layout::{paragraphs, printable, table};
use crate::reply::Reply;
use crate::session::Session;

pub enum Mode {
    /// No folder was given.
    Printed,
    Checked,
    DryRun,
    Written(ExportRecord),
}

pub struct Outcome {
    pub format: ExportFormat,
    pub preview: ExportPreview,
    pub mode: Mode,
    /// The files changed there that are left as they are.
    pub kept: Vec<String>,
    pub is_remembered: bool,
}

impl Outcome {
    pub fn reply(self, session: &Session) -> Reply {
        let reply = Reply::new(self.json(session), self.text(session)).failed_if(self.has_failed());
        let changes = self.preview.changes.iter().filter(|_| !matches!(self.mode, Mode::Checked));
        let note = paragraphs(changes.map(|item| listed(session, item)));
        if note.is_empty() { reply } else { reply.with_note(note) }.with_problems(self.preview.notices)
    }

    pub fn has_failed(&self) -> bool {
        if matches!(self.mode, Mode::Checked) { self.stale().next().is_some() } else { !self.kept.is_empty() }
    }

    fn stale(&self) -> impl Iterator<Item = &ExportFile> {
        self.preview.files.iter().filter(|file| file.status != ExportStatus::Unchanged)
    }

    pub fn json(&self, session: &Session) -> Value {
        let preview = &self.preview;
        let mut json = match &preview.text {
            Some(text) if self.format.is_definitions() => text.parse().unwrap_or_default(),
            Some(text) => json!({"text": text}),
            None => json!({}),
        };
        if !preview.changes.is_empty() {
            json["changes"] = preview.changes.iter().map(|item| changes(session, item)).collect();
        }
        let Some(target) = &preview.target else { return json };
        let worded =
            |messages: &[Message]| Vec::from_iter(messages.iter().map(|message| message.text(session.language)));
        json["format"] = self.format.name().into();
        json["target"] = target.as_str().into();
        json["files"] = preview.files.iter().map(|file| json!({"path": file.path, "status": file.status})).collect();
        json["written"] = if let Mode::Written(record) = &self.mode { json!(record.written) } else { json!([]) };
        json["kept"] = json!(self.kept);
        json["notices"] = json!(worded(&preview.notices));
        json["next_steps"] = json!(worded(&preview.next_steps));
        if matches!(self.mode, Mode::Checked) {
            json["stale"] = self.stale().map(|file| file.path.as_str()).collect();
        }
        json
    }

    pub fn text(&self, session: &Session) -> String {
        let (preview, target) = (&self.preview, self.preview.target.as_deref().unwrap_or_default());
        let mut closing = vec![match &self.mode {
            Mode::Printed => return preview.text.clone().unwrap_or_default(),
            Mode::Checked => {
                msg!("cli-export-checked", count = self.stale().count(), format = self.format.name(), path = target)
            }
            Mode::DryRun => msg!("cli-export-dry-run"),
            Mode::Written(record) => msg!("cli-exported", count = record.written.len(), path = target),
        }];
        let (status, kept) = match self.mode {
            Mode::Checked => ("cli-export-stale", &[][..]),
            _ => ("cli-export-status", &self.kept[..]),
        };
        closing.extend(kept.iter().map(|path| msg!("cli-export-kept", path = path)));
        closing.extend(self.is_remembered.then(|| msg!("cli-export-remembered")));
        closing.extend(preview.next_steps.iter().filter(|_| matches!(self.mode, Mode::Written(_))).cloned());
        let row = |file: &ExportFile| {
            vec![session.say(Message::new(status).with("status", file.status.name())), file.path.clone()]
        };
        let rows = Vec::from_iter(self.stale().filter(|file| !kept.contains(&file.path)).map(row));
        paragraphs([
            table(&rows),
            Vec::from_iter(closing.into_iter().map(|line| printable(&session.say(line)))).join("\n"),
        ])
    }
}

/// The code and arguments let a program map names back.
fn changes(session: &Session, item: &ItemAdaptations) -> Value {
    let note = |Adaptation { effect, message }: &Adaptation| json!({"effect": effect, "message": message.text(session.language), "code": message.code, "args": message.args});
    json!({"kind": item.kind, "name": item.name, "folders": item.folders, "notes": Vec::from_iter(item.adaptations.iter().map(note))})
}

fn listed(session: &Session, item: &ItemAdaptations) -> String {
    let row = |adaptation: &Adaptation| {
        let effect = session.say(msg!("cli-export-effect", effect = adaptation.effect.name()));
        vec![format!("  {effect}"), adaptation.message.text(session.language)]
    };
    let folders = if item.folders.is_empty() { String::new() } else { format!(" → {}", item.folders.join(", ")) };
    format!("{}{folders}\n{}", printable(&item.name), table(&Vec::from_iter(item.adaptations.iter().map(row))))
}
