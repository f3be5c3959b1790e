//! The arguments for `sandbox-exec`, on macOS. Of the rules that match, the last decides.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::Reach;

pub fn arguments(reach: &Reach, scratch: &Path) -> Vec<OsString> {
    let mut profile =
        r#"(version 1)(allow default)(deny file-write*)(allow file-write* (literal "/dev/null"))"#.to_owned();
    if !reach.network {
        profile += "(deny network*)";
    }
    let hidden = reach.home.iter().map(|home| ("deny file-read-data", home.as_path()));
    let read = reach.read.iter().map(|path| ("allow file-read-data", path.as_path()));
    let written = reach
        .write
        .iter()
        .map(PathBuf::as_path)
        .chain([scratch])
        .map(|path| ("allow file-read-data file-write*", path));
    let mut arguments = Vec::new();
    // As a parameter, a path needs no quoting.
    for (index, (rule, path)) in hidden.chain(read).chain(written).enumerate() {
        profile += &format!(r#"({rule} (subpath (param "PATH_{index}")))"#);
        let mut definition = OsString::from(format!("PATH_{index}="));
        definition.push(path);
        arguments.extend(["-D".into(), definition]);
    }
    arguments.extend(["-p".into(), profile.into()]);
    arguments
}
