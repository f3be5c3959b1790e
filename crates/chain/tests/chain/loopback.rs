//! An HTTP server on this computer, which keeps what it is sent.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};

#[derive(Debug)]
pub struct Request {
    /// Such as `GET /fares?day=3`.
    pub line: String,
    pub headers: Vec<String>,
    pub body: String,
}

pub enum Reply {
    Status(u16, String),
    Typed(&'static str, &'static [u8]),
    Redirect(u16, String),
    HangUp,
    Never,
}

pub struct Server {
    pub port: u16,
    requests: Receiver<Request>,
}

impl Server {
    pub fn start(answer: impl Fn(&Request) -> Reply + Send + 'static) -> Self {
        let (listener, (sender, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
        let port = listener.local_addr().unwrap().port();
        std::thread::spawn(move || {
            let mut waiting = Vec::new();
            for stream in listener.incoming().map(Result::unwrap) {
                let Some(request) = read(BufReader::new(&stream)) else { continue };
                let reply = answer(&request);
                drop(sender.send(request));
                let (head, body) = match &reply {
                    Reply::Status(status, body) => (format!("{status} X"), body.as_bytes()),
                    Reply::Typed(kind, body) => (format!("200 X\r\ncontent-type: {kind}"), *body),
                    Reply::Redirect(status, to) => (format!("{status} X\r\nlocation: {to}"), &[][..]),
                    Reply::HangUp => continue,
                    Reply::Never => {
                        waiting.push(stream);
                        continue;
                    }
                };
                drop(
                    (&stream).write_all(
                        &[format!("HTTP/1.1 {head}\r\nconnection: close\r\n\r\n").as_bytes(), body].concat(),
                    ),
                );
            }
        });
        Self { port, requests }
    }

    pub fn answering(status: u16, body: &str) -> Self {
        let body = body.to_owned();
        Self::start(move |_| Reply::Status(status, body.clone()))
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.port)
    }

    /// Since it was last asked.
    pub fn requests(&self) -> Vec<Request> {
        self.requests.try_iter().collect()
    }
}

fn read(mut reader: impl BufRead) -> Option<Request> {
    let mut headers: Vec<_> = (&mut reader).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let line = headers.drain(..headers.len().min(1)).next()?.replace(" HTTP/1.1", "");
    let length = headers.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let mut body = String::new();
    reader.take(length.unwrap_or(0)).read_to_string(&mut body).ok()?;
    Some(Request { line, headers, body })
}
