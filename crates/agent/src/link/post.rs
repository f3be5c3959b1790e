//! The server's end.

use std::collections::{HashMap, VecDeque};
use std::io;
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, SystemTime};

use serde_json::Value;
use tokio::sync::oneshot;
use toolwright_formats::Message;

use super::*;
use crate::{is_same_secret, lock, secret};

/// For a visitor to show the secret.
const GREETING_TIME: Duration = Duration::from_secs(5);

pub struct Post {
    board: Arc<Mutex<Board>>,
    card: Option<PathBuf>,
}

#[derive(Default)]
struct Board {
    heading: Heading,
    calls: VecDeque<ServedCall>,
    tallies: Vec<Tally>,
    monitors: HashMap<u64, Sender<News>>,
    askings: HashMap<u64, oneshot::Sender<bool>>,
    introductions: VecDeque<(String, Agent)>,
    last_number: u64,
}

impl Post {
    /// One that no monitor can find, until it is opened.
    pub fn new(heading: Heading) -> Self {
        Self { board: Arc::new(Mutex::new(Board { heading, ..Board::default() })), card: None }
    }

    pub fn open(&mut self, data_folder: &Path) -> io::Result<()> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let card = Card { format: FORMAT, port: listener.local_addr()?.port(), secret: secret() };
        let folder = cards_folder(data_folder);
        std::fs::create_dir_all(&folder)?;
        // Only its owner can read a temporary file, and the rename shows it whole.
        let file = tempfile::NamedTempFile::new_in(data_folder)?;
        serde_json::to_writer(&file, &card)?;
        let path = folder.join(format!("{}-{}.json", std::process::id(), card.port));
        file.persist(&path)?;
        self.card = Some(path);
        let board = Arc::clone(&self.board);
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (board, secret) = (Arc::clone(&board), card.secret.clone());
                thread::spawn(move || attend(&stream, &board, &secret));
            }
        });
        Ok(())
    }

    /// Not left to `Drop`: a call that hangs may outlive the server's end.
    pub(crate) fn close(&self) {
        self.card.iter().for_each(|card| drop(std::fs::remove_file(card)));
    }

    pub(crate) fn introduced(&self, use_id: &str) -> Option<Agent> {
        lock(&self.board).introductions.iter().find(|(id, _)| id == use_id).map(|(_, agent)| agent.clone())
    }

    pub(crate) fn new_call(&self, caller: Caller, tool: &str, input: &Value) -> ServedCall {
        ServedCall {
            id: lock(&self.board).next_number(),
            at: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
            caller,
            tool: tool.to_owned(),
            input: input.clone(),
            progress: Progress::Running,
            gates: Vec::new(),
        }
    }

    pub(crate) fn show(&self, call: &ServedCall, progress: Progress) {
        lock(&self.board).show(ServedCall { progress, ..call.clone() });
    }

    /// The receiver fails at once if no monitor is open, and as soon as the last one closes.
    pub(crate) fn hold(&self, call: &ServedCall, reasons: Vec<Message>, live: bool) -> oneshot::Receiver<bool> {
        let (mut board, (sender, verdict)) = (lock(&self.board), oneshot::channel());
        if !board.monitors.is_empty() {
            let asking = board.next_number();
            board.askings.retain(|_, sender| !sender.is_closed());
            board.askings.insert(asking, sender);
            board.show(ServedCall { progress: Progress::Held { asking, reasons, live }, ..call.clone() });
        }
        verdict
    }
}

impl Board {
    fn next_number(&mut self) -> u64 {
        self.last_number += 1;
        self.last_number
    }

    fn show(&mut self, call: ServedCall) {
        self.tell(&News::Call(call.clone().into()));
        let place = self.tallies.iter().position(|tally| tally.caller == call.caller).unwrap_or_else(|| {
            self.tallies.push(Tally { caller: call.caller.clone(), ..Tally::default() });
            self.tallies.len() - 1
        });
        if let Progress::Ended { tokens, .. } = call.progress {
            self.tallies[place].calls += 1;
            self.tallies[place].tokens += tokens;
        }
        self.tell(&News::Tally(self.tallies[place].clone()));
        call.join(&mut self.calls);
    }

    fn tell(&self, news: &News) {
        self.monitors.values().for_each(|monitor| drop(monitor.send(news.clone())));
    }

    /// Starts a monitor off with all that is remembered.
    fn admit(&mut self, monitor: Sender<News>) -> u64 {
        let calls = self.calls.iter().map(|call| News::Call(call.clone().into()));
        let past =
            [News::Server(self.heading.clone())].into_iter().chain(self.tallies.iter().cloned().map(News::Tally));
        past.chain(calls).for_each(|news| drop(monitor.send(news)));
        let number = self.next_number();
        self.monitors.insert(number, monitor);
        number
    }
}

fn attend(stream: &TcpStream, board: &Mutex<Board>, own_secret: &str) -> io::Result<()> {
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(GREETING_TIME))?;
    let mut words = received::<Word>(stream);
    match words.next() {
        Some(Word::Introduce { secret, use_id, agent }) if is_same_secret(secret.as_bytes(), own_secret) => {
            let introductions = &mut lock(board).introductions;
            introductions.truncate(CALLS_KEPT);
            introductions.push_front((use_id, agent));
        }
        Some(Word::Watch { secret }) if is_same_secret(secret.as_bytes(), own_secret) => {
            stream.set_read_timeout(None)?;
            // A monitor that is slow to read holds up no call.
            let (outgoing, (monitor, news)) = (stream.try_clone()?, channel::<News>());
            thread::spawn(move || news.iter().try_for_each(|news| send(&outgoing, &news)));
            let number = lock(board).admit(monitor);
            while let Some(Word::Verdict { asking, granted }) = words.next() {
                lock(board).askings.remove(&asking).map(|waiting| waiting.send(granted));
            }
            let mut board = lock(board);
            board.monitors.remove(&number);
            if board.monitors.is_empty() {
                board.askings.clear();
            }
        }
        _ => {}
    }
    stream.shutdown(Shutdown::Both)
}
