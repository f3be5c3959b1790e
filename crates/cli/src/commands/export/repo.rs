use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use toolwright_workbench::Workbench;
use toolwright_workbench::api::{ExportFile, ExportRecord, ExportRequest};
use toolwright_workbench::model::{ExportStatus, Message, Scope, msg};

use crate::layout::{paragraphs, table};
use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct ExportRepo {
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[arg(long)]
    force: bool,
    #[arg(long)]
    dry_run: bool,
}

impl ExportRepo {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let workbench = session.open()?;
        let target = session.resolve(&self.out).to_string_lossy().into_owned();
        let request =
            ExportRequest { target, items: self.items(&workbench)?, overwrite: Vec::new(), fingerprint: None };
        let preview = workbench.preview_export(&request)?;
        let changed_there = preview.files.iter().filter(|file| file.status == ExportStatus::ChangedThere);
        let (overwrite, kept): (Vec<_>, Vec<_>) = changed_there.map(|file| file.path.clone()).partition(|_| self.force);
        let request = ExportRequest { overwrite, fingerprint: Some(preview.fingerprint), ..request };
        let record = (!self.dry_run).then(|| workbench.export(&request)).transpose()?;

        let json = json!({
            "target": record.as_ref().map_or(&request.target, |record| &record.target),
            "files": Vec::from_iter(preview.files.iter().map(|file| json!({"path": file.path, "status": file.status}))),
            "written": record.as_ref().map(|record| record.written.as_slice()).unwrap_or_default(),
            "kept": kept,
            "notices": Vec::from_iter(preview.notices.iter().map(|notice| notice.text(session.language))),
        });
        let rows: Vec<_> = preview.files.iter().filter_map(|file| self.row(session, file)).collect();
        let text = paragraphs([table(&rows), closing_words(session, record.as_ref(), &kept)]);
        Ok(Reply::new(json, text).with_problems(preview.notices).failed_if(!kept.is_empty()))
    }

    /// Those named, or else all but personal skills.
    fn items(&self, workbench: &Workbench) -> Result<Vec<String>, Message> {
        if !self.names.is_empty() {
            return self.names.iter().map(|name| Ok(workbench.find(name)?.path)).collect();
        }
        let items = workbench.library()?.items.into_iter();
        Ok(items.filter(|item| item.scope == Scope::Project).map(|item| item.path).collect())
    }

    fn row(&self, session: &Session, file: &ExportFile) -> Option<Vec<String>> {
        let status = match file.status {
            ExportStatus::Unchanged => return None,
            ExportStatus::ChangedThere if !self.force => return None,
            status => status.name(),
        };
        Some(vec![session.say(msg!("cli-export-status", status = status)), file.path.clone()])
    }
}

/// What was written, and the files that were left. With no `record`, it was a dry run.
pub fn closing_words(session: &Session, record: Option<&ExportRecord>, kept: &[String]) -> String {
    let done = match record {
        Some(record) => msg!("cli-exported", count = record.written.len(), path = &record.target),
        None => msg!("cli-export-dry-run"),
    };
    let kept = kept.iter().map(|path| msg!("cli-export-kept", path = path));
    std::iter::once(done).chain(kept).map(|message| session.say(message)).collect::<Vec<_>>().join("\n")
}
