//! New scenarios.

use toolwright_formats::scenario::{SUFFIX, Scenario};
use toolwright_formats::{Edit, Message, field, msg};

use crate::Workbench;

const EMPTY: &str = "format: 1\nname: New\nsteps: []\n";
const FILE_NAME_LENGTH: usize = 60;

impl Workbench {
    pub fn create_scenario(&self, name: &str, like: Option<&str>) -> Result<String, Message> {
        let name = name.trim();
        self.in_session(|session| {
            let project = &session.drafted;
            if name.is_empty() {
                return Err(msg!("scenario-needs-name"));
            }
            if project.scenarios.iter().any(|scenario| scenario.name == name) {
                return Err(msg!("scenario-name-in-use", name = name));
            }
            let text = match like {
                Some(path) => &project.scenario_at(path).ok_or_else(|| msg!("no-such-file", path = path))?.text,
                None => EMPTY,
            };
            let stem = file_stem(name);
            let paths = (1..).map(|number| match number {
                1 => format!("tools/scenarios/{stem}{SUFFIX}"),
                _ => format!("tools/scenarios/{stem}-{number}{SUFFIX}"),
            });
            let is_free =
                |path: &String| project.scenario_at(path).is_none() && !session.folder.root.join(path).exists();
            let path = paths.into_iter().find(is_free).expect("the numbers do not end");
            let text = Scenario::read(&path, text.to_owned())
                .edited(&[Edit::Set { at: field!["name"], value: name.into() }])?;
            session.add_draft(&path, text).map(|()| path)
        })
    }
}

fn file_stem(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(FILE_NAME_LENGTH).collect();
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "scenario".to_owned() } else { words.join("-") }
}
