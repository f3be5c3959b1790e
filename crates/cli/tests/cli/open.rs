use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::desk::{BINARY, Desk};

/// A script stands in for the window. The binary is run from a folder that has no real one beside it.
#[test]
fn open_starts_the_window_beside_it_or_on_the_path() {
    let (desk, beside) = (Desk::empty(), tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
    let binary = beside.path().join("toolwright");
    fs::hard_link(BINARY, &binary).unwrap();
    let open = || desk.command(&binary).arg("open").env("PATH", desk.path("../bin")).output().unwrap();
    let missing = open();
    assert_eq!(missing.status.code(), Some(2));
    assert!(String::from_utf8(missing.stderr).unwrap().contains("toolwright-desktop is neither beside"));

    // Reading a named pipe waits for the script, with no clock involved.
    assert!(Command::new("mkfifo").arg(desk.path("../started")).status().unwrap().success());
    fs::create_dir(desk.path("../bin")).unwrap();
    for (place, folder) in [("path", desk.path("../bin")), ("beside", beside.path().to_owned())] {
        let window = folder.join("toolwright-desktop");
        fs::write(&window, format!("#!/bin/sh\necho {place} \"$1\" > started\n")).unwrap();
        fs::set_permissions(&window, fs::Permissions::from_mode(0o755)).unwrap();
        assert!(open().status.success());
        assert_eq!(desk.read("../started"), format!("{place} {}\n", desk.path("").canonicalize().unwrap().display()));
    }
    assert!(desk.refusal(&["open", "absent"]).contains("no folder"));
}
