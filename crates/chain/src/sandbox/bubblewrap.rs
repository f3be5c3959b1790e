//! The arguments for `bwrap`, on Linux. Nothing is there unless it is put there.

use std::ffi::OsString;
use std::path::Path;

use super::Reach;

/// What programs need in order to start. The last is where `/etc/resolv.conf` often leads.
pub const SYSTEM: [&str; 10] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc",
    "/opt",
    "/nix",
    "/run/systemd/resolve/stub-resolv.conf",
];
const EMPTY: &str = "--tmpfs";

/// They end with `--`.
pub fn arguments(reach: &Reach, scratch: &Path) -> Vec<OsString> {
    let mut arguments =
        Vec::from(["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"].map(OsString::from));
    arguments.extend(reach.network.then(|| "--share-net".into()));
    arguments.extend(["--proc", "/proc", "--dev", "/dev"].map(OsString::from));

    let is_given = |home: &&Path| reach.read.iter().chain(&reach.write).any(|path| path == home);
    let hidden = reach.home.as_deref().filter(|home| !is_given(home) && home.parent().is_some());
    let mut mounts: Vec<(&str, &Path)> = SYSTEM.iter().map(|folder| ("--ro-bind-try", Path::new(folder))).collect();
    mounts.extend(hidden.map(|home| (EMPTY, home)));
    mounts.extend(reach.read.iter().map(|path| ("--ro-bind", path.as_path())));
    mounts.extend(reach.write.iter().map(|path| path.as_path()).chain([scratch]).map(|path| ("--bind", path)));
    // A mount covers those that came before it at or below its path.
    mounts.sort_by_key(|(_, path)| path.components().count());
    for (kind, path) in mounts {
        arguments.extend([kind.into(), path.into()]);
        arguments.extend((kind != EMPTY).then(|| path.into()));
    }
    for folder in hidden.into_iter().chain([Path::new("/")]) {
        arguments.extend(["--remount-ro".into(), folder.into()]);
    }
    arguments.extend(["--chdir".into(), reach.project.as_deref().unwrap_or(scratch).into(), "--".into()]);
    arguments
}
