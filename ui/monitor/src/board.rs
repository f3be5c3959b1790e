//! All that the servers have said, arranged for drawing.

use std::collections::VecDeque;

use toolwright_workbench::link::{Caller, Heading, News, Progress, ServedCall, ServerId, Tally};

/// Each start of an agent brings a new server, so the ones that have ended would pile up.
const ENDED_SERVERS_KEPT: usize = 3;
/// More would push the calls out of sight.
const SUBAGENTS_SHOWN: usize = 8;

#[derive(Default)]
pub struct Board {
    pub servers: Vec<Server>,
    pub has_unreadable: bool,
}

pub struct Server {
    pub id: ServerId,
    pub heading: Heading,
    pub has_ended: bool,
    calls: VecDeque<ServedCall>,
    tallies: Vec<Tally>,
}

impl Board {
    pub fn take(&mut self, id: ServerId, news: News) {
        match (news, self.servers.iter_mut().find(|server| server.id == id)) {
            (News::Server(heading), _) => {
                self.servers.push(Server {
                    id,
                    heading,
                    has_ended: false,
                    calls: VecDeque::new(),
                    tallies: Vec::new(),
                });
            }
            (News::Unreadable, _) => self.has_unreadable = true,
            (_, None) => {}
            (News::Call(call), Some(server)) => call.join(&mut server.calls),
            (News::Tally(tally), Some(server)) => {
                match server.tallies.iter_mut().find(|earlier| earlier.caller == tally.caller) {
                    Some(earlier) => *earlier = tally,
                    None => server.tallies.push(tally),
                }
            }
            (News::Gone, Some(server)) => {
                server.has_ended = true;
                for call in server.calls.iter_mut().filter(|call| !is_over(call)) {
                    call.progress =
                        if call.progress == Progress::Running { Progress::Lost } else { Progress::Withdrawn };
                }
                self.servers.retain(|server| !server.has_ended || !server.calls.is_empty());
                let mut ended = self.servers.iter().enumerate().filter(|(_, server)| server.has_ended).rev();
                if let Some((oldest, _)) = ended.nth(ENDED_SERVERS_KEPT) {
                    self.servers.remove(oldest);
                }
            }
        }
    }

    /// Oldest first.
    pub fn calls(&self) -> impl DoubleEndedIterator<Item = (&Server, &ServedCall)> {
        let calls = self.servers.iter().flat_map(|server| server.calls.iter().map(move |call| (server, call)));
        let mut calls = Vec::from_iter(calls);
        calls.sort_by_key(|(_, call)| call.at);
        calls.into_iter()
    }

    pub fn held(&self) -> impl Iterator<Item = (&Server, &ServedCall)> {
        self.calls().filter(|(_, call)| matches!(call.progress, Progress::Held { .. }))
    }

    pub fn has_past(&self) -> bool {
        self.servers.iter().any(|server| server.calls.iter().any(is_over))
    }

    /// The tallies stay: what has entered a context is still there.
    pub fn clear_past(&mut self) {
        self.servers.retain(|server| !server.has_ended);
        self.servers.iter_mut().for_each(|server| server.calls.retain(|call| !is_over(call)));
    }
}

fn is_over(call: &ServedCall) -> bool {
    matches!(call.progress, Progress::Ended { .. } | Progress::NoSuchTool | Progress::Withdrawn | Progress::Lost)
}

impl Server {
    /// How many are left out of the tree.
    pub fn earlier_subagents(&self) -> usize {
        self.tallies.iter().filter(|tally| !tally.caller.agents.is_empty()).count().saturating_sub(SUBAGENTS_SHOWN)
    }

    /// Every agent before those that it started, even if it has made no call itself.
    pub fn agent_tree(&self) -> Vec<Tally> {
        let mut tree: Vec<Tally> = Vec::new();
        let earlier = self.earlier_subagents();
        let subagents = self.tallies.iter().filter(|tally| !tally.caller.agents.is_empty());
        let clients = self.tallies.iter().filter(|tally| tally.caller.agents.is_empty());
        for Tally { caller, .. } in clients.chain(subagents.skip(earlier)) {
            for depth in 0..=caller.agents.len() {
                let node = Caller { client: caller.client.clone(), agents: caller.agents[..depth].to_vec() };
                if tree.iter().any(|other| other.caller == node) {
                    continue;
                }
                let parent = &caller.agents[..depth.saturating_sub(1)];
                let is_kin =
                    |other: &Tally| other.caller.client == node.client && other.caller.agents.starts_with(parent);
                let place = tree.iter().rposition(is_kin).map_or(tree.len(), |last| last + 1);
                let own = self.tallies.iter().find(|tally| tally.caller == node).cloned();
                tree.insert(place, own.unwrap_or(Tally { caller: node, ..Tally::default() }));
            }
        }
        tree
    }
}
