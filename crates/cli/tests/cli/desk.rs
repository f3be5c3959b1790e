//! A temporary home with one project in it, and the real binary to run there.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_toolwright");

pub struct Desk {
    home: TempDir,
    pub locale: &'static str,
}

pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn empty() -> Self {
        let desk = Self { home: TempDir::new().unwrap(), locale: "en_US.UTF-8" };
        fs::create_dir(desk.path("")).unwrap();
        desk
    }

    pub fn sample(name: &str) -> Self {
        Self::copy(&format!("../../samples/{name}"), "")
    }

    /// The skills of a fixture, in `.claude/skills`.
    pub fn case(name: &str) -> Self {
        Self::copy(&format!("tests/fixtures/{name}"), ".claude/skills")
    }

    pub fn copy(from: &str, to: &str) -> Self {
        let (desk, from) = (Self::empty(), Path::new(env!("CARGO_MANIFEST_DIR")).join(from));
        for entry in WalkDir::new(&from).into_iter().map(Result::unwrap) {
            let target = desk.path(to).join(entry.path().strip_prefix(&from).unwrap());
            match entry.file_type().is_dir() {
                true => fs::create_dir_all(target).unwrap(),
                false => drop(fs::copy(entry.path(), target).unwrap()),
            }
        }
        desk
    }

    /// `name` is relative to the project, so `../` is the home folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join("project").join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// It runs in the home folder, so that every test also exercises `-C`.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let (home, mut command) = (self.home.path(), Command::new(program.as_ref()));
        command.current_dir(home).args(["-C", "project"]).stdin(Stdio::null());
        command.env("HOME", home).env("USERPROFILE", home).env("TOOLWRIGHT_HOME", home.join("data"));
        command.env_remove("LANGUAGE").env("LC_ALL", self.locale);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        let output = self.command(BINARY).args(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Runs with `--json`, and checks the exit code.
    #[track_caller]
    pub fn json(&self, code: i32, arguments: &[&str]) -> Value {
        let stdout = self.text(code, &[&["--json"], arguments].concat());
        serde_json::from_str(&stdout).unwrap_or_else(|error| panic!("{error}: {stdout}"))
    }

    #[track_caller]
    pub fn text(&self, code: i32, arguments: &[&str]) -> String {
        let ran = self.run(arguments);
        assert_eq!(ran.code, code, "{arguments:?}\n{}{}", ran.stdout, ran.stderr);
        ran.stdout
    }

    /// The message of a command that could not run.
    #[track_caller]
    pub fn refusal(&self, arguments: &[&str]) -> String {
        self.json(2, arguments)["error"]["message"].as_str().unwrap().to_owned()
    }
}

/// The text `key` of each item of `list`.
#[track_caller]
pub fn each<'a>(list: &'a Value, key: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|item| item[key].as_str().unwrap()).collect()
}

#[track_caller]
pub fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    list.as_array().unwrap().iter().find(|item| item["name"] == name).unwrap()
}
