//! What a server said, before rmcp reads it into types that drop the fields they do not know.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWriteExt, BufReader, DuplexStream};

use super::MAX_MESSAGE_BYTES;

const MAX_STRAY_LINES: usize = 20;
const MAX_STRAY_CHARACTERS: usize = 300;
const PIPE_BYTES: usize = 64 * 1024;

#[derive(Clone, Default)]
pub struct Overheard(Arc<Mutex<Notes>>);

#[derive(Default)]
struct Notes {
    /// Results of `tools/list`, by the request's id.
    pages: HashMap<String, Value>,
    stray_lines: Vec<String>,
}

impl Overheard {
    fn notes(&self) -> MutexGuard<'_, Notes> {
        self.0.lock().expect("nothing panics under this lock")
    }

    pub fn note_reply(&self, reply: &Value) {
        if reply["result"]["tools"].is_array() {
            let id = toolwright_formats::json::scalar_text(&reply["id"]);
            self.notes().pages.insert(id, reply["result"].clone());
        }
    }

    pub fn take_page(&self, id: &str) -> Option<Value> {
        self.notes().pages.remove(id)
    }

    pub fn stray_lines(&self) -> Vec<String> {
        self.notes().stray_lines.clone()
    }

    /// A program's output without its log lines, some of which rmcp would answer with an error.
    pub fn messages_of(&self, output: impl AsyncRead + Send + Unpin + 'static) -> DuplexStream {
        let (messages, mut passed_on) = tokio::io::duplex(PIPE_BYTES);
        let (overheard, mut output) = (self.clone(), BufReader::new(output));
        tokio::spawn(async move {
            let (mut line, mut is_oversized) = (Vec::new(), false);
            while let Ok(1..) = (&mut output).take(MAX_MESSAGE_BYTES as u64).read_until(b'\n', &mut line).await {
                // A line past the limit goes on in pieces, for rmcp to refuse.
                let is_whole = line.ends_with(b"\n") || line.len() < MAX_MESSAGE_BYTES;
                let passes = is_oversized || !is_whole || overheard.is_message(&line);
                if passes && passed_on.write_all(&line).await.is_err() {
                    break;
                }
                is_oversized = !is_whole;
                line.clear();
            }
        });
        messages
    }

    fn is_message(&self, line: &[u8]) -> bool {
        let line = String::from_utf8_lossy(line);
        let line = line.trim_start_matches(toolwright_formats::text::BOM).trim();
        let message = serde_json::from_str::<Value>(line).ok().filter(|message| message["jsonrpc"].is_string());
        match &message {
            Some(message) => self.note_reply(message),
            None if line.is_empty() || self.notes().stray_lines.len() == MAX_STRAY_LINES => {}
            None => self.notes().stray_lines.push(line.chars().take(MAX_STRAY_CHARACTERS).collect()),
        }
        message.is_some()
    }
}
