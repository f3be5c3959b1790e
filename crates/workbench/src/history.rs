//! A file's earlier versions.

use toolwright_formats::diff::Diff;
use toolwright_formats::text::plain;
use toolwright_formats::{Message, msg};
use toolwright_store::database::StoredVersion;

use crate::Workbench;
use crate::api::{Version, VersionOrigin};
use crate::session::Session;

impl Workbench {
    pub fn history(&self, path: &str) -> Result<Vec<Version>, Message> {
        self.in_session(|session| {
            let mut on_disk = session.file(path)?.disk.clone();
            let describe = |version: StoredVersion<VersionOrigin>| Version {
                id: version.id,
                at: version.at,
                origin: version.origin,
                tokens: session.viewer().count(&plain(&version.text)),
                is_current: on_disk.take_if(|text| *text == version.text).is_some(),
            };
            Ok(session.versions(path)?.into_iter().map(describe).collect())
        })
    }

    pub fn compare_version(&self, path: &str, version: i64) -> Result<Diff, Message> {
        self.in_session(|session| {
            let earlier = session.version_text(path, version)?;
            Ok(Diff::new(session.file(path)?.text.as_bytes(), earlier.as_bytes()))
        })
    }
}

impl Session {
    fn versions(&self, path: &str) -> Result<Vec<StoredVersion<VersionOrigin>>, Message> {
        self.database.versions(&self.folder.key(), path)
    }

    pub fn version_text(&self, path: &str, id: i64) -> Result<String, Message> {
        self.versions(path)?
            .into_iter()
            .find(|version| version.id == id)
            .map(|version| version.text)
            .ok_or_else(|| msg!("no-such-version"))
    }
}
