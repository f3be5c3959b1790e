//! Streamable HTTP, for this computer only.

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::{AUTHORIZATION, ORIGIN, WWW_AUTHENTICATE};
use axum::http::{StatusCode, Uri};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;
use rmcp::transport::streamable_http_server::session::local::LocalSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};
use toolwright_formats::{Message, msg};

use super::{Handler, Line, failed, until_stopped};
use crate::{Desk, is_same_secret, secret};

const SHORTEST_TOKEN: usize = 16;
const OWN_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

/// A loopback port that is taken, and the token that opens it.
pub struct HttpDoor {
    listener: TcpListener,
    address: SocketAddr,
    pub token: String,
}

impl HttpDoor {
    /// `written` is a port, with or without a host. With no `token`, one is made up.
    pub fn open(written: &str, token: Option<&str>) -> Result<Self, Message> {
        let port = written.strip_prefix("localhost").unwrap_or(written).trim_start_matches(':').parse::<u16>();
        let address = port.map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port))).or_else(|_| written.parse());
        let address = address.ok().filter(|address| address.ip().is_loopback());
        let address = address.ok_or_else(|| msg!("serve-address", address = written))?;
        if token.is_some_and(|token| token.len() < SHORTEST_TOKEN || !token.bytes().all(|c| c.is_ascii_graphic())) {
            return Err(msg!("serve-token-weak", length = SHORTEST_TOKEN));
        }
        let bound = TcpListener::bind(address).and_then(|listener| Ok((listener.local_addr()?, listener)));
        let (address, listener) = bound
            .map_err(|error| msg!("serve-cannot-listen", address = address.to_string(), detail = error.to_string()))?;
        Ok(Self { listener, address, token: token.map_or_else(secret, str::to_owned) })
    }

    pub fn url(&self) -> String {
        format!("http://{}/mcp", self.address)
    }
}

pub fn serve_http(desk: &Arc<Desk>, door: HttpDoor) -> Result<(), Message> {
    let config = StreamableHttpServerConfig::default()
        .with_allowed_origins(
            ["http", "https"].iter().flat_map(|scheme| OWN_HOSTS.map(|host| format!("{scheme}://{host}:*"))),
        )
        .with_allowed_hosts(OWN_HOSTS.map(String::from).into_iter().chain([door.address.to_string()]))
        .enforce_origin_validation();
    until_stopped(desk, async {
        let handler = Handler::new(desk);
        let service =
            StreamableHttpService::new(move || Ok(handler.clone()), Arc::new(LocalSessionManager::default()), config);
        let routes = axum::Router::new()
            .fallback_service(service)
            .layer(from_fn(watch_line))
            .layer(from_fn_with_state(door.token, check_token));
        door.listener.set_nonblocking(true).map_err(failed)?;
        axum::serve(tokio::net::TcpListener::from_std(door.listener).map_err(failed)?, routes).await.map_err(failed)
    })
}

/// With a handshake, rmcp keeps a call going when its stream is dropped, in case the client comes back.
async fn watch_line(mut request: Request, next: Next) -> Response {
    let (open, line) = Line::open();
    request.extensions_mut().insert(line);
    let keeping_it_open = move |frame| {
        let _ = &open;
        frame
    };
    next.run(request).await.map(|body| Body::new(body.map_frame(keeping_it_open)))
}

async fn check_token(State(token): State<String>, request: Request, next: Next) -> Response {
    let given = request.headers().get(AUTHORIZATION).and_then(|header| header.to_str().ok()?.split_once(' '));
    if given.is_some_and(|(scheme, given)| {
        scheme.eq_ignore_ascii_case("bearer") && is_same_secret(given.as_bytes(), &token)
    }) {
        return next.run(request).await;
    }
    // The protocol wants 403 for a foreign page, token or not.
    let is_own = |origin: Uri| origin.host().is_some_and(|host| OWN_HOSTS.contains(&host));
    let is_foreign =
        request.headers().get(ORIGIN).is_some_and(|origin| !Uri::try_from(origin.as_bytes()).is_ok_and(is_own));
    let status = if is_foreign { StatusCode::FORBIDDEN } else { StatusCode::UNAUTHORIZED };
    (status, [(WWW_AUTHENTICATE, "Bearer")], "Send the token of `toolwright serve` as `Authorization: Bearer TOKEN`.\n")
        .into_response()
}
