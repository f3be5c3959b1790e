//! Reads a `.zip` or `.skill` file into memory, within limits.

use std::io::{Cursor, Read};

use toolwright_formats::{Message, msg};
use zip::ZipArchive;

use super::{MAX_BYTES, MAX_FILES, SourceFile, Tree};

impl Tree {
    pub fn unzip(bytes: &[u8]) -> Result<Self, Message> {
        let broken = |error: &dyn std::error::Error| msg!("import-archive-broken", detail = error.to_string());
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| broken(&error))?;
        if archive.len() > MAX_FILES {
            return Err(Self::too_many_files());
        }
        if archive.decompressed_size().is_some_and(|size| size > MAX_BYTES.into()) {
            return Err(Self::too_large());
        }
        let (mut tree, mut room) = (Self::default(), MAX_BYTES);
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index).map_err(|error| broken(&error))?;
            // macOS writes names in UTF-8 without saying so, and PowerShell writes backslashes.
            let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
            if name.starts_with('/') || name.get(1..2) == Some(":") || name.split('/').any(|part| part == "..") {
                return Err(msg!("import-archive-escapes", path = name));
            }
            let path = name.split('/').filter(|part| !["", "."].contains(part)).collect::<Vec<_>>().join("/");
            if entry.is_symlink() {
                tree.notes.push(msg!("import-link-left-out", path = path));
            } else if !name.ends_with('/') {
                // The sizes that an archive states may be false.
                let mut bytes = Vec::new();
                (&mut entry).take(room + 1).read_to_end(&mut bytes).map_err(|error| broken(&error))?;
                room = room.checked_sub(bytes.len() as u64).ok_or_else(Self::too_large)?;
                let executable = entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0);
                tree.files.push(SourceFile { path, bytes, executable });
            }
        }
        Ok(tree)
    }

    pub fn too_many_files() -> Message {
        msg!("import-too-many-files", limit = MAX_FILES)
    }

    pub fn too_large() -> Message {
        msg!("import-skills-too-large", limit = (MAX_BYTES >> 20) as usize)
    }
}
