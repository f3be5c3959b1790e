//! The monitor's end. Its threads sleep until a server starts or speaks.

use std::collections::HashMap;
use std::net::{Shutdown, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use toolwright_formats::{Message, msg};

use super::*;
use crate::lock;

/// One run of a server.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ServerId(pub PathBuf);

/// While it lives, the servers count a monitor as open.
pub struct Lookout {
    lines: Arc<Lines>,
    _watcher: RecommendedWatcher,
}

struct Lines {
    folder: PathBuf,
    /// `None` for a server that could not be followed, or no longer is.
    servers: Mutex<HashMap<ServerId, Option<Arc<TcpStream>>>>,
    on_news: Box<dyn Fn(ServerId, News) + Send + Sync>,
}

impl Lookout {
    /// `on_news` runs on other threads.
    pub fn start(
        data_folder: &Path,
        on_news: impl Fn(ServerId, News) + Send + Sync + 'static,
    ) -> Result<Self, Message> {
        let folder = cards_folder(data_folder);
        let lines = Arc::new(Lines { folder: folder.clone(), servers: Mutex::default(), on_news: Box::new(on_news) });
        let watched = Arc::clone(&lines);
        let watch = || -> notify::Result<RecommendedWatcher> {
            std::fs::create_dir_all(&folder)?;
            let config = Config::default().with_event_kinds(EventKindMask::CORE);
            let mut watcher = RecommendedWatcher::new(move |_| watched.join_new_servers(), config)?;
            watcher.watch(&folder, RecursiveMode::NonRecursive)?;
            Ok(watcher)
        };
        let watcher = watch().map_err(|error| {
            msg!("monitor-cannot-watch", path = folder.display().to_string(), detail = error.to_string())
        })?;
        lines.join_new_servers();
        Ok(Self { lines, _watcher: watcher })
    }

    /// If the server has gone, its `News::Gone` says so.
    pub fn answer(&self, server: &ServerId, asking: u64, granted: bool) {
        if let Some(Some(stream)) = lock(&self.lines.servers).get(server) {
            send(stream, &Word::Verdict { asking, granted }).ok();
        }
    }
}

impl Drop for Lookout {
    fn drop(&mut self) {
        lock(&self.lines.servers).values().flatten().for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
    }
}

impl Lines {
    fn join_new_servers(self: &Arc<Self>) {
        let mut servers = lock(&self.servers);
        for (file, card) in cards(&self.folder) {
            servers.entry(ServerId(file)).or_insert_with_key(|server| self.follow(server.clone(), &card));
        }
    }

    fn follow(self: &Arc<Self>, server: ServerId, card: &Card) -> Option<Arc<TcpStream>> {
        let stream = Arc::new(card.connect(&server.0).ok()?);
        if card.format != FORMAT {
            (self.on_news)(server, News::Unreadable);
            return None;
        }
        send(&stream, &Word::Watch { secret: card.secret.clone() }).ok()?;
        let (lines, incoming) = (Arc::clone(self), Arc::clone(&stream));
        thread::spawn(move || {
            received(&incoming).for_each(|news| (lines.on_news)(server.clone(), news));
            lock(&lines.servers).insert(server.clone(), None);
            (lines.on_news)(server, News::Gone);
        });
        Some(stream)
    }
}
