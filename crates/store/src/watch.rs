//! Says when a project's folders may have changed. What changed is for a rescan to find.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use notify::{Config, ErrorKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::Folder;

/// A checkout is a storm of events: wait for this much quiet, but no longer than `MAX_WAIT`.
const QUIET: Duration = Duration::from_millis(25);
const MAX_WAIT: Duration = Duration::from_millis(400);
const POLL_INTERVAL: Duration = Duration::from_secs(2);

/// Real folders, each with a number that changes when the folder is replaced.
pub type WatchList = BTreeMap<PathBuf, u128>;

enum Signal {
    Changed,
    StartPolling,
}

/// Stops when it is dropped.
pub struct Watcher {
    /// `None` once the system has refused, and the disk is polled.
    native: Option<RecommendedWatcher>,
    watched: WatchList,
    signals: Sender<Signal>,
}

impl Watcher {
    /// `on_change` runs on a thread of its own.
    pub fn start(folder: &Folder, on_change: impl Fn() + Send + 'static) -> Self {
        let (signals, received) = channel();
        std::thread::spawn(move || debounce(&received, &on_change));
        let (sender, folder) = (signals.clone(), folder.clone());
        let handler = move |event: notify::Result<notify::Event>| {
            let is_noise = event
                .is_ok_and(|event| !event.paths.is_empty() && event.paths.iter().all(|path| is_noise(&folder, path)));
            if !is_noise {
                sender.send(Signal::Changed).ok();
            }
        };
        // Without the mask, our own reads would come back as events.
        let native = RecommendedWatcher::new(handler, Config::default().with_event_kinds(EventKindMask::CORE)).ok();
        let mut watcher = Self { native, watched: WatchList::new(), signals };
        if watcher.native.is_none() {
            watcher.start_polling();
        }
        watcher
    }

    pub fn is_polling(&self) -> bool {
        self.native.is_none()
    }

    pub fn update(&mut self, wanted: WatchList) {
        let Some(native) = &mut self.native else { return };
        for (folder, _) in self.watched.iter().filter(|(folder, identity)| wanted.get(*folder) != Some(identity)) {
            // The watch on a folder that was removed has already ended.
            native.unwatch(folder).ok();
        }
        for (folder, _) in wanted.iter().filter(|(folder, identity)| self.watched.get(*folder) != Some(identity)) {
            if native
                .watch(folder, RecursiveMode::NonRecursive)
                .is_err_and(|error| matches!(error.kind, ErrorKind::MaxFilesWatch))
            {
                return self.start_polling();
            }
        }
        if wanted != self.watched {
            // A file may have been written between the scan and the new watch.
            self.signals.send(Signal::Changed).ok();
        }
        self.watched = wanted;
    }

    fn start_polling(&mut self) {
        self.native = None;
        self.signals.send(Signal::StartPolling).ok();
    }
}

/// The home folder and `~/.claude` are busy with other things.
fn is_noise(folder: &Folder, path: &Path) -> bool {
    let Some(home) = folder.home.as_ref().filter(|_| !path.starts_with(&folder.root)) else { return false };
    let is_in = |parent: &Path, wanted: &[&str]| {
        path.parent() == Some(parent) && !wanted.iter().any(|name| path.ends_with(name))
    };
    is_in(home, &[".claude"]) || is_in(&home.join(".claude"), &["skills", "settings.json"])
}

fn debounce(signals: &Receiver<Signal>, on_change: &dyn Fn()) {
    let mut patience = Duration::MAX;
    loop {
        let mut signal = signals.recv_timeout(patience);
        let deadline = Instant::now() + MAX_WAIT;
        loop {
            match signal {
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => break,
                Ok(Signal::StartPolling) => patience = POLL_INTERVAL,
                Ok(Signal::Changed) if Instant::now() > deadline => break,
                Ok(Signal::Changed) => {}
            }
            signal = signals.recv_timeout(QUIET);
        }
        on_change();
    }
}
