//! The tests that conditions have for commands and paths. What is not text is on the unsafe side.

use minijinja::{Environment, Value};

use crate::{places, shell};

pub const READ_ONLY_COMMAND: &str = "read_only_command";
pub const DESTRUCTIVE_COMMAND: &str = "destructive_command";
pub const INSIDE: &str = "inside";

pub fn add_to(environment: &mut Environment) {
    environment.add_test(READ_ONLY_COMMAND, |line: Value| line.as_str().is_some_and(shell::is_read_only));
    environment.add_test(DESTRUCTIVE_COMMAND, |line: Value| line.as_str().is_none_or(shell::is_destructive));
    environment.add_test(INSIDE, |path: Value, folder: Value| {
        path.as_str().zip(folder.as_str()).is_some_and(|(path, folder)| places::is_inside(path, folder))
    });
}
