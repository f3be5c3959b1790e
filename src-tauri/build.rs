//! Builds the editor that the window embeds, so that plain `cargo build` and `cargo install` work.

use std::path::Path;
use std::process::Command;
use std::time::SystemTime;
use std::{env, fs};

const SKIP: &str = "TOOLWRIGHT_SKIP_EDITOR_BUILD";
const DIST: &str = "ui/editor/dist";
const LOCK: &str = "package-lock.json";
const SOURCES: [&str; 5] = ["ui/editor/src", "ui/editor/index.html", "ui/editor/vite.config.ts", "locales", LOCK];

fn main() {
    // Cargo runs a build script in its package's folder.
    let root = Path::new("..");
    println!("cargo::rerun-if-env-changed={SKIP}");
    watch(&root.join(DIST));
    if env::var_os(SKIP).is_some() {
        fs::create_dir_all(root.join(DIST)).expect("cannot create the editor's output folder");
    } else {
        build_editor_if_stale(root);
    }
    tauri_build::build();
}

fn build_editor_if_stale(root: &Path) {
    let changed = |path: &str| last_change(&root.join(path));
    for source in SOURCES {
        watch(&root.join(source));
    }
    let built = last_change(&root.join(DIST).join("index.html"));
    if SOURCES.iter().all(|source| changed(source) <= built) {
        return;
    }
    if changed("node_modules/.package-lock.json") < changed(LOCK) {
        npm(root, &["ci", "--include=dev", "--no-audit", "--no-fund"]);
    }
    npm(root, &["run", "build"]);
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

/// The newest change to a file, or anywhere in a folder. `None`, for a missing path, sorts first.
fn last_change(path: &Path) -> Option<SystemTime> {
    let own = fs::metadata(path).and_then(|meta| meta.modified()).ok();
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    entries.map(|entry| last_change(&entry.path())).fold(own, Option::max)
}

fn npm(root: &Path, args: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program)
        .args(args)
        .current_dir(root)
        // Cargo reads this script's stdout as instructions.
        .stdout(std::io::stderr())
        .status()
        .unwrap_or_else(|error| panic!("cannot run npm ({error}); the editor needs Node 20.19 or later to build"));
    assert!(status.success(), "`npm {}` failed", args.join(" "));
}
