//! One HTTP request, with its failures in plain words.

use std::io::ErrorKind;
use std::time::Duration;

use serde_json::Value;
use toolwright_formats::{Message, msg};
use ureq::{Agent, Error, Proxy, Timeout};
use url::{Host, Url};

use crate::Failure;
use crate::process::Limits;

const MAX_REPLY_BYTES: usize = 1024 * 1024;

#[derive(Debug, Clone, PartialEq)]
pub struct Request {
    pub method: &'static str,
    pub url: Url,
    pub headers: Vec<(String, String)>,
    /// JSON, unless a header says otherwise.
    pub body: Option<String>,
}

pub struct Response {
    pub status: u16,
    pub location: Option<String>,
    pub body: String,
}

pub struct Reply {
    pub status: u16,
    /// Null if it is not JSON.
    pub body: Value,
}

pub fn address(text: &str) -> Result<Url, Message> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    url.ok_or_else(|| msg!("request-bad-address"))
}

pub fn is_header_name(name: &str) -> bool {
    ureq::http::HeaderName::try_from(name).is_ok()
}

/// A proxy cannot reach it.
pub(crate) fn is_this_computer(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

impl Request {
    /// It follows no redirect, which could carry a key to another host.
    pub fn send(&self, limits: Limits) -> Result<Response, Failure> {
        let agent: Agent = Agent::config_builder()
            .proxy(Proxy::try_from_env().filter(|_| !is_this_computer(&self.url)))
            .timeout_global(Some(limits.time))
            .http_status_as_error(false)
            .max_redirects(0)
            .user_agent(concat!("toolwright/", env!("CARGO_PKG_VERSION")))
            .build()
            .into();
        let mut request = ureq::http::Request::builder().method(self.method).uri(self.url.as_str());
        if self.body.is_some() && !self.headers.iter().any(|(name, _)| name.eq_ignore_ascii_case("content-type")) {
            request = request.header("content-type", "application/json");
        }
        let request = self.headers.iter().fold(request, |request, (name, value)| request.header(name, value));
        let exchange = || -> Result<Response, Error> {
            // An empty body has a length, which some servers want of these methods.
            let mut response = match self.body.as_deref().or(self.method.starts_with('P').then_some("")) {
                Some(body) => agent.run(request.body(body)?),
                None => agent.run(request.body(())?),
            }?;
            let reader = response.body_mut().with_config().limit(limits.output_bytes as u64);
            let body = reader.lossy_utf8(true).read_to_string()?;
            let location = response.headers().get("location").and_then(|value| value.to_str().ok());
            Ok(Response { status: response.status().as_u16(), location: location.map(str::to_owned), body })
        };
        exchange().map_err(|error| self.failure(error))
    }

    /// Errors name only the host, as the rest of an address may hold a password.
    fn failure(&self, error: Error) -> Failure {
        let about = |message: Message| message.with("host", self.host()).with("detail", error.to_string());
        let is_cut_off = |kind: ErrorKind| {
            use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
            matches!(kind, BrokenPipe | ConnectionAborted | ConnectionReset | UnexpectedEof)
        };
        match &error {
            Error::Timeout(Timeout::Resolve | Timeout::Connect) => Failure::NotSent(about(msg!("request-unreachable"))),
            Error::Timeout(_) => Failure::TimedOut,
            Error::BodyExceedsLimit(_) => Failure::TooLarge,
            Error::Io(cause) if is_cut_off(cause.kind()) => Failure::Lost(about(msg!("request-cut-off"))),
            Error::Protocol(_) | Error::LargeResponseHeader(..) => Failure::Lost(about(msg!("request-cut-off"))),
            _ => Failure::NotSent(about(msg!("request-unreachable"))),
        }
    }

    pub fn host(&self) -> &str {
        self.url.host_str().unwrap_or_default()
    }
}

pub(crate) fn post(url: &str, headers: &[(&str, &str)], body: &Value, timeout: Duration) -> Result<Reply, Message> {
    let headers = headers.iter().map(|(name, value)| ((*name).to_owned(), (*value).to_owned())).collect();
    let request = Request { method: "POST", url: address(url)?, headers, body: Some(body.to_string()) };
    match request.send(Limits { time: timeout, output_bytes: MAX_REPLY_BYTES }) {
        Ok(Response { status, body, .. }) => {
            Ok(Reply { status, body: serde_json::from_str(&body).unwrap_or_default() })
        }
        Err(Failure::NotSent(message) | Failure::Lost(message)) => Err(message),
        Err(Failure::TimedOut) => {
            Err(msg!("request-timeout", host = request.host(), seconds = timeout.as_secs() as usize))
        }
        Err(Failure::TooLarge) => Err(msg!("request-too-large", host = request.host())),
    }
}
