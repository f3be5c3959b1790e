//! A skill as a zip for claude.ai and Anthropic's API.

use std::io::{Cursor, Read, Write};

use serde_json::{Map, Value};
use toolwright_formats::skill::{MAX_UPLOAD_MEGABYTES, RESERVED_WORDS, Skill};
use toolwright_formats::{Message, msg};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter};

use super::{Files, Packed};
use crate::adaptation::Adaptation;

/// Whether skill-creator's packer would take this file of a skill.
pub fn takes(path: &str) -> bool {
    let is_clutter = |part: &str| ["__pycache__", "node_modules", ".DS_Store"].contains(&part);
    !path.starts_with("evals/") && !path.ends_with(".pyc") && !path.split('/').any(is_clutter)
}

/// Known before any of its files is read.
pub fn size_problem(skill: &Skill) -> Option<Message> {
    let bytes: u64 = skill.files.iter().filter(|file| takes(&file.name)).map(|file| file.size).sum();
    (bytes + skill.text.len() as u64 > (MAX_UPLOAD_MEGABYTES as u64) << 20)
        .then(|| msg!("review-upload-size", limit = MAX_UPLOAD_MEGABYTES))
}

pub(super) fn fit_for_upload(name: &str, fields: &mut Map<String, Value>) -> Result<Option<Adaptation>, Message> {
    if let Some(word) = RESERVED_WORDS.into_iter().find(|word| name.contains(word)) {
        return Err(msg!("review-upload-reserved", word = word));
    }
    if !name.is_ascii() {
        return Err(msg!("review-upload-ascii"));
    }
    let description = fields.get("description").and_then(Value::as_str).filter(|text| text.contains(['<', '>']));
    let Some(safe) = description.map(|text| text.replace('<', "‹").replace('>', "›")) else { return Ok(None) };
    fields.insert("description".into(), safe.into());
    Ok(Some(Adaptation::changed(msg!("adapt-angle-brackets"))))
}

/// The same skill gives the same bytes: the entries are sorted, and all have one date.
pub fn zipped(skill: &Packed) -> Result<Vec<u8>, Message> {
    let write = || -> ZipResult<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, file) in &skill.files {
            let options = SimpleFileOptions::default()
                .compression_method(CompressionMethod::Deflated)
                .last_modified_time(DateTime::default())
                .unix_permissions(if file.executable { 0o755 } else { 0o644 });
            archive.start_file(format!("{}/{path}", skill.name), options)?;
            archive.write_all(&file.bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    };
    write().map_err(|error| msg!("io-failed", path = &skill.name, detail = error.to_string()))
}

/// Whether `archive` holds just `files` under the folder `name`. Another computer may compress them differently.
pub fn holds(archive: &[u8], name: &str, files: &Files) -> bool {
    let Ok(mut archive) = ZipArchive::new(Cursor::new(archive)) else { return false };
    archive.len() == files.len()
        && files.iter().all(|(path, file)| {
            let mut bytes = Vec::new();
            let entry = archive.by_name(&format!("{name}/{path}"));
            entry.is_ok_and(|entry| entry.take(2 * file.bytes.len() as u64 + 1).read_to_end(&mut bytes).is_ok())
                && file.is_up_to_date(&bytes)
        })
}
