//! Exports saved items to another repository.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use toolwright_exchange::mcp;
use toolwright_exchange::repo::{File, MCP_TOOLS_FILE, SKILLS_FOLDER, Status};
use toolwright_formats::contract::{MockAnswer, Tool};
use toolwright_formats::diff::Diff;
use toolwright_formats::plan::Step;
use toolwright_formats::text::content_hash;
use toolwright_formats::{Finding, Message, msg};
use toolwright_review::{Review, Silencer};
use toolwright_store::database::{StoredExport, now};
use toolwright_store::{MAX_FILE_BYTES, io_message, is_executable, read_bytes};

use crate::Workbench;
use crate::api::{ExportFile, ExportPreview, ExportRecord, ExportRequest};
use crate::session::{AnyItem, Session};

impl Workbench {
    pub fn preview_export(&self, request: &ExportRequest) -> Result<ExportPreview, Message> {
        self.in_session(|session| {
            let export = session.plan_export(request)?;
            let describe = |file: &File| ExportFile {
                path: file.path.clone(),
                status: file.status(),
                diff: Diff::new(
                    file.present.as_deref().unwrap_or_default(),
                    file.wanted.as_deref().unwrap_or_default(),
                ),
            };
            Ok(ExportPreview {
                files: export.files.values().map(describe).collect(),
                fingerprint: export.fingerprint(),
                notices: export.notices,
            })
        })
    }

    pub fn export(&self, request: &ExportRequest) -> Result<ExportRecord, Message> {
        self.in_session(|session| {
            let export = session.plan_export(request)?;
            if request.fingerprint.as_ref().is_some_and(|seen| *seen != export.fingerprint()) {
                return Err(msg!("export-out-of-date"));
            }
            session.carry_out_export(export, |path| request.overwrite.iter().any(|allowed| allowed == path))
        })
    }

    pub fn exports(&self) -> Result<Vec<ExportRecord>, Message> {
        self.in_session(|session| {
            Ok(session
                .database
                .exports(&session.folder.key())?
                .into_iter()
                .filter(|export| export.plan.is_some())
                .map(record)
                .collect())
        })
    }
}

fn record(StoredExport { target, plan, at, written, kept, undone, .. }: StoredExport) -> ExportRecord {
    ExportRecord { plan, at, target, written, kept, undone }
}

/// An export that is being put together.
pub struct Export {
    target: PathBuf,
    /// The hash of each file as earlier exports left it.
    ledger: BTreeMap<String, Option<String>>,
    files: BTreeMap<String, File>,
    notices: Vec<Message>,
}

impl Export {
    fn add(
        &mut self,
        path: String,
        executable: bool,
        wanted: impl FnOnce(Option<&[u8]>) -> Option<Vec<u8>>,
    ) -> Result<(), Message> {
        let present = read_bytes(&self.target.join(&path), MAX_FILE_BYTES)?;
        let file = File {
            wanted: wanted(present.as_deref()),
            executable,
            present,
            exported: self.ledger.get(&path).cloned().flatten(),
            path,
        };
        if file.wanted.is_some() || file.present.is_some() {
            self.files.insert(file.path.clone(), file);
        }
        Ok(())
    }

    fn copy(&mut self, source: &Path, path: String) -> Result<(), Message> {
        let Some(bytes) = read_bytes(source, MAX_FILE_BYTES)? else { return Ok(()) };
        self.add(path, is_executable(source), |_| Some(bytes))
    }

    pub fn add_tools_file(&mut self, path: &str, tools: Vec<Value>) -> Result<(), Message> {
        let ours = json!({"tools": tools});
        self.add(path.to_owned(), false, |present| Some(mcp::tools_file(present, tools)))?;
        // If this export has nothing to change in their file, it must not pass for ours in the next.
        let is_theirs = |file: &File| {
            let present = file.present.as_deref().unwrap_or_default();
            file.status() == Status::Unchanged
                && file.exported != Some(content_hash(present))
                && serde_json::from_slice::<Value>(present).ok() != Some(ours)
        };
        if self.files.get(path).is_some_and(is_theirs) {
            self.files.remove(path);
        }
        Ok(())
    }

    fn fingerprint(&self) -> String {
        let hash = |bytes: &Option<Vec<u8>>| bytes.as_deref().map(content_hash);
        let files: Vec<_> =
            self.files.values().map(|file| (&file.path, hash(&file.present), hash(&file.wanted))).collect();
        content_hash(format!("{:?}", (&self.target, files)).as_bytes())
    }
}

impl Session {
    pub fn begin_export(&self, target: &Path) -> Result<Export, Message> {
        let target = real_path(target).map_err(|error| io_message(target, &error))?;
        if target.exists() && !target.is_dir() {
            return Err(msg!("not-a-folder", path = target.display().to_string()));
        }
        let earlier = self
            .database
            .exports(&self.folder.key())?
            .into_iter()
            .rev()
            .filter(|export| !export.undone && Path::new(&export.target) == target);
        Ok(Export {
            ledger: earlier.flat_map(|export| export.hashes).collect(),
            target,
            files: BTreeMap::new(),
            notices: Vec::new(),
        })
    }

    fn plan_export(&mut self, request: &ExportRequest) -> Result<Export, Message> {
        self.rescan()?;
        let mut export = self.begin_export(Path::new(&request.target))?;
        let review = Review::new(self.viewer_of(&self.saved));
        let mut tools = Vec::new();
        for path in &request.items {
            let drafted = self.item(path)?;
            let name = drafted.name();
            let Some(item) = AnyItem::find(&self.saved, path) else {
                export.notices.push(msg!("export-unsaved", name = name));
                continue;
            };
            if self.drafts().any(|(path, _)| drafted.owns(path)) {
                export.notices.push(msg!("export-draft-differs", name = name));
            }
            match item {
                AnyItem::Tool(tool) => {
                    let findings = Silencer::new(&self.saved).without_silenced(review.tool(&tool));
                    if let Some(secret) = findings.iter().find(|finding| finding.rule == "secret-in-contract") {
                        export.notices.push(msg!("export-has-secret", name = name, line = secret.line.to_string()));
                        continue;
                    }
                    self.add_contract(&mut export, &tool)?;
                    match definition(&review, &tool) {
                        Ok(_) if !self.saved.exposes(&tool) => {}
                        Ok(definition) => tools.push(definition),
                        Err(notice) => export.notices.push(notice),
                    }
                }
                AnyItem::Skill(skill) => {
                    let folder = format!("{SKILLS_FOLDER}/{}/", skill.folder_name);
                    if export.files.keys().any(|path| path.starts_with(&folder)) {
                        export.notices.push(msg!("export-folder-taken", path = path));
                        continue;
                    }
                    export.notices.extend(
                        review
                            .skill(&skill)
                            .iter()
                            .any(Finding::is_error)
                            .then(|| msg!("export-skill-has-errors", name = name)),
                    );
                    let stale: Vec<String> = export
                        .ledger
                        .iter()
                        .filter(|(path, hash)| hash.is_some() && path.starts_with(&folder))
                        .map(|(path, _)| path.clone())
                        .collect();
                    stale.into_iter().try_for_each(|path| export.add(path, false, |_| None))?;
                    for path in skill.files.iter().map(|file| skill.path_of(file)).chain([skill.path.clone()]) {
                        export
                            .copy(&self.folder.resolve(&path)?, format!("{folder}{}", &path[skill.folder().len()..]))?;
                    }
                }
            }
        }
        if !tools.is_empty() {
            export.add_tools_file(MCP_TOOLS_FILE, tools)?;
        }
        Ok(export)
    }

    /// With the files that its mocks answer from.
    fn add_contract(&self, export: &mut Export, tool: &Tool) -> Result<(), Message> {
        let results = tool.contract.run.mock.iter().filter_map(|mock| {
            if let MockAnswer::ResultFile(file) = &mock.answer { Some(tool.path_of(file)) } else { None }
        });
        let mut paths = results.filter(|path| path.starts_with("tools/")).chain([tool.path.clone()]);
        paths.try_for_each(|path| export.copy(&self.folder.resolve(&path)?, path))
    }

    pub fn carry_out_export(
        &mut self,
        export: Export,
        may_overwrite: impl Fn(&str) -> bool,
    ) -> Result<ExportRecord, Message> {
        let mut stored = StoredExport {
            target: export.target.display().to_string(),
            plan: None,
            at: now(),
            written: Vec::new(),
            kept: Vec::new(),
            hashes: BTreeMap::new(),
            undone: false,
        };
        let mut plan = Vec::new();
        for file in export.files.into_values() {
            let status = file.status();
            if status == Status::ChangedThere && !may_overwrite(&file.path) {
                stored.kept.push(file.path);
                continue;
            }
            stored.hashes.insert(file.path.clone(), file.wanted.as_deref().map(content_hash));
            if status != Status::Unchanged {
                plan.push(Step::Write {
                    path: export.target.join(&file.path),
                    before: file.present,
                    after: file.wanted,
                    executable: file.executable,
                });
                stored.written.push(file.path);
            }
        }
        stored.plan = (!plan.is_empty()).then(|| self.carry_out(&plan, &[])).transpose()?;
        self.database.add_export(&self.folder.key(), &stored)?;
        Ok(record(stored))
    }
}

/// The tool for MCP, or why it is left out.
pub fn definition(review: &Review, tool: &Tool) -> Result<Value, Message> {
    match review.tool(tool).iter().find(|finding| finding.is_error()) {
        Some(error) => {
            Err(msg!("export-tool-has-errors", name = tool.name(), path = &error.path, line = error.line.to_string()))
        }
        None => Ok(mcp::tool(&tool.contract)),
    }
}

/// Resolves links as far as the path exists, so that a target has one name before and after it is made.
fn real_path(path: &Path) -> std::io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let existing = path.ancestors().find(|folder| folder.exists()).unwrap_or(&path);
    Ok(existing.canonicalize()?.components().chain(path.components().skip(existing.components().count())).collect())
}
