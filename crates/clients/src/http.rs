//! One JSON request, with its failures in plain words.

use std::time::Duration;

use serde_json::Value;
use toolwright_formats::{Message, msg};
use ureq::http::Uri;
use ureq::{Agent, Error, Proxy};

const MAX_REPLY_BYTES: u64 = 1024 * 1024;

pub struct Reply {
    pub status: u16,
    /// Null if it is not JSON.
    pub body: Value,
}

pub fn post(url: &str, headers: &[(&str, &str)], body: &Value, timeout: Duration) -> Result<Reply, Message> {
    let uri = url.parse::<Uri>().ok().filter(|uri| matches!(uri.scheme_str(), Some("http" | "https")));
    let uri = uri.ok_or_else(|| msg!("request-bad-address"))?;
    // Errors name only the host, as the rest of an address may hold a password.
    let host = uri.host().unwrap_or_default().to_owned();
    let is_this_computer = matches!(host.as_str(), "localhost" | "127.0.0.1" | "[::1]");
    let agent: Agent = Agent::config_builder()
        .proxy(Proxy::try_from_env().filter(|_| !is_this_computer))
        .timeout_global(Some(timeout))
        .http_status_as_error(false)
        // A redirect would carry the key to another host.
        .max_redirects(0)
        .user_agent(concat!("toolwright/", env!("CARGO_PKG_VERSION")))
        .build()
        .into();
    let request = agent.post(uri).content_type("application/json");
    let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
    let reply = request.send(body.to_string()).and_then(|mut response| {
        let bytes = response.body_mut().with_config().limit(MAX_REPLY_BYTES).read_to_vec()?;
        Ok(Reply { status: response.status().as_u16(), body: serde_json::from_slice(&bytes).unwrap_or_default() })
    });
    reply.map_err(|error| match error {
        Error::Timeout(_) => msg!("request-timeout", host = &host, seconds = timeout.as_secs() as usize),
        error => msg!("request-unreachable", host = &host, detail = error.to_string()),
    })
}
