//! Between servers and monitors on one computer.
//!
//! Each server listens on a loopback port, and leaves a card with the port and a secret in the data folder, where
//! only the user can read it. A monitor watches for cards, and the two then exchange lines of JSON.

mod news;
mod post;
mod watch;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::{Path, PathBuf};

pub use news::*;
pub use post::Post;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use watch::{Lookout, ServerId};

/// A monitor of another version says so, and does not guess.
const FORMAT: u32 = 1;
/// Well above the largest input that a server takes.
const MAX_LINE_BYTES: u64 = 32 * 1024 * 1024;

#[derive(Serialize, Deserialize)]
struct Card {
    format: u32,
    port: u16,
    secret: String,
}

/// What is said to a server. The first word is `Watch` or `Introduce`.
#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Word {
    Watch {
        secret: String,
    },
    Introduce {
        secret: String,
        use_id: String,
        agent: Agent,
    },
    /// `asking` is that of the `Progress::Held` that was shown.
    Verdict {
        asking: u64,
        granted: bool,
    },
}

fn cards_folder(data_folder: &Path) -> PathBuf {
    data_folder.join("servers")
}

fn cards(folder: &Path) -> impl Iterator<Item = (PathBuf, Card)> + use<> {
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    files.filter_map(|file| {
        let card = serde_json::from_slice(&std::fs::read(&file).ok()?).ok()?;
        Some((file, card))
    })
}

impl Card {
    /// A server that was killed has left its card behind, which is then cleared away.
    fn connect(&self, file: &Path) -> io::Result<TcpStream> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).inspect_err(|error| {
            if error.kind() == io::ErrorKind::ConnectionRefused {
                std::fs::remove_file(file).ok();
            }
        })?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }
}

/// Tells every running server that the call `use_id` will come from `agent`, and waits until each has heard.
pub fn introduce(data_folder: &Path, use_id: &str, agent: &Agent) {
    for (file, card) in cards(&cards_folder(data_folder)) {
        let word = Word::Introduce { secret: card.secret.clone(), use_id: use_id.to_owned(), agent: agent.clone() };
        let told = card.connect(&file).and_then(|mut stream| {
            stream.set_read_timeout(Some(std::time::Duration::from_secs(1)))?;
            send(&stream, &word)?;
            stream.read(&mut [0])
        });
        // The call goes ahead either way, and then shows under the main agent.
        told.ok();
    }
}

fn send(mut stream: &TcpStream, message: &impl Serialize) -> io::Result<()> {
    stream.write_all((serde_json::to_string(message)? + "\n").as_bytes())
}

/// It ends with the stream, or at the first line that is not a `T`.
fn received<T: DeserializeOwned>(stream: &TcpStream) -> impl Iterator<Item = T> {
    let mut reader = BufReader::new(stream);
    std::iter::from_fn(move || {
        let mut line = String::new();
        reader.by_ref().take(MAX_LINE_BYTES).read_line(&mut line).ok()?;
        serde_json::from_str(&line).ok()
    })
}
