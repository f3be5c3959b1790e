//! Writes and lists the silences of `toolwright.yaml`.

use toolwright_formats::silence::{self, Silence};
use toolwright_formats::{Message, msg};
use toolwright_review::Silencer;
use toolwright_review::rules::{Rule, can_be_silenced};

use super::find_rule;
use crate::Workbench;
use crate::api::{Applied, Silenced};
use crate::session::{AnyItem, Role, Session};

impl Workbench {
    pub fn silence(&self, path: &str, rule: &str, reason: &str) -> Result<Applied, Message> {
        let (rule, reason) = (find_rule(rule)?.name, reason.trim());
        if reason.is_empty() {
            return Err(msg!("silence-needs-reason"));
        }
        self.in_session(|session| {
            session.rescan()?;
            let owner = Role::of(&session.drafted, path).item();
            let item = owner.as_ref().map_or(path, |owner| session.known_as(owner)).to_owned();
            let mut found = session.findings_with_silenced();
            found.retain(|finding| {
                finding.rule == rule
                    && (finding.path == path || owner.as_ref().is_some_and(|owner| owner.owns(&finding.path)))
            });
            if found.is_empty() {
                return Err(msg!("silence-not-found", item = item, name = rule));
            }
            if !found.iter().any(can_be_silenced) {
                return Err(msg!("silence-not-allowed"));
            }
            session.change_config(|text| silence::added(text, rule, &item, reason))
        })
    }

    pub fn unsilence(&self, item: &str, rule: &str) -> Result<Applied, Message> {
        self.in_session(|session| {
            session.rescan()?;
            if !session.drafted.config.silenced.iter().any(|old| old.rule == rule && old.item == item) {
                return Err(msg!("silence-not-listed", item = item, name = rule));
            }
            session.change_config(|text| silence::removed(text, rule, item))
        })
    }

    pub fn silences(&self) -> Result<Vec<Silenced>, Message> {
        let entry = |(silence, path): (&Silence, Option<&str>)| Silenced {
            rule: silence.rule.clone(),
            title: Rule::named(&silence.rule).and_then(|rule| rule.explanation().into_iter().next()),
            item: silence.item.clone(),
            path: path.map(str::to_owned),
            reason: silence.reason.clone(),
        };
        self.in_session(|session| Ok(Silencer::new(&session.drafted).listed().map(entry).collect()))
    }
}

impl Session {
    /// Its name, or its path if another item has that name too.
    fn known_as<'a>(&self, item: &'a AnyItem) -> &'a str {
        let namesakes = AnyItem::all(&self.drafted).iter().filter(|other| other.name() == item.name()).count();
        if namesakes > 1 { item.path() } else { item.name() }
    }
}
