//! A skill's script, as the call of `Bash` that a model would make to run it.

use serde_json::json;
use toolwright_formats::skill::Skill;
use toolwright_formats::{Message, msg};

use crate::{Call, Surroundings};

const INTERPRETERS: [(&str, &str); 8] = [
    ("py", "python3"),
    ("sh", "bash"),
    ("bash", "bash"),
    ("js", "node"),
    ("mjs", "node"),
    ("cjs", "node"),
    ("rb", "ruby"),
    ("pl", "perl"),
];

fn interpreter(name: &str) -> Option<&'static str> {
    let (_, extension) = name.rsplit_once('.')?;
    INTERPRETERS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known)).map(|(_, program)| *program)
}

pub fn is_script(name: &str) -> bool {
    interpreter(name).is_some()
}

/// `name` is relative to the skill. `arguments` are split as a shell would, and then stay text.
pub fn script_call(skill: &Skill, name: &str, arguments: &str, surroundings: &Surroundings) -> Result<Call, Message> {
    let program = interpreter(name).ok_or_else(|| msg!("script-unknown-kind", name = name))?;
    let file = surroundings.folder_of(skill).join(name).to_string_lossy().into_owned();
    let arguments = shlex::split(arguments).ok_or_else(|| msg!("script-open-quote"))?;
    let words = [program, &file].into_iter().chain(arguments.iter().map(String::as_str));
    let command = shlex::try_join(words).map_err(|_| msg!("script-open-quote"))?;
    Ok(Call {
        input: json!({"command": command}),
        live: true,
        skills: vec![skill.name.clone()],
        script: Some(format!("{}{name}", skill.folder())),
        ..Call::default()
    })
}
