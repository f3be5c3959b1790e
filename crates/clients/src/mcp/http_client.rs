//! rmcp's HTTP client, except that the answer to `tools/list` is overheard.

use std::collections::HashMap;
use std::sync::Arc;

use reqwest::header::{ACCEPT, CONTENT_TYPE, HeaderName, HeaderValue};
use rmcp::model::{ClientJsonRpcMessage, ClientRequest};
use rmcp::transport::common::client_side_sse::BoxedSseResponse;
use rmcp::transport::common::http_header::{EVENT_STREAM_MIME_TYPE, HEADER_SESSION_ID, JSON_MIME_TYPE};
use rmcp::transport::streamable_http_client::{
    StreamableHttpClient, StreamableHttpError, StreamableHttpPostResponse, StreamableHttpResponseLimits,
};
use serde_json::Value;

use super::MAX_MESSAGE_BYTES;
use super::overheard::Overheard;

type Headers = HashMap<HeaderName, HeaderValue>;
type Outcome<T> = Result<T, StreamableHttpError<reqwest::Error>>;

#[derive(Clone)]
pub struct HttpClient {
    pub inner: reqwest::Client,
    pub overheard: Overheard,
}

impl StreamableHttpClient for HttpClient {
    type Error = reqwest::Error;

    async fn post_message(
        &self,
        uri: Arc<str>,
        message: ClientJsonRpcMessage,
        session: Option<Arc<str>>,
        token: Option<String>,
        headers: Headers,
    ) -> Outcome<StreamableHttpPostResponse> {
        let lists_tools = matches!(&message, ClientJsonRpcMessage::Request(sent)
            if matches!(sent.request, ClientRequest::ListToolsRequest(_)));
        // A listing that is refused is sent again below, since rmcp knows what each status means.
        if lists_tools && let Some(reply) = self.exchange(&uri, &message, session.as_deref(), &headers).await? {
            self.overheard.note_reply(&reply);
            return Ok(StreamableHttpPostResponse::Json(serde_json::from_value(reply)?, None));
        }
        let mut limits = StreamableHttpResponseLimits::default();
        (limits.max_json_response_size, limits.max_sse_event_size) = (MAX_MESSAGE_BYTES, MAX_MESSAGE_BYTES);
        self.inner.post_message_with_response_limits(uri, message, session, token, headers, limits).await
    }

    async fn delete_session(
        &self,
        uri: Arc<str>,
        session: Arc<str>,
        token: Option<String>,
        headers: Headers,
    ) -> Outcome<()> {
        self.inner.delete_session(uri, session, token, headers).await
    }

    async fn get_stream(
        &self,
        uri: Arc<str>,
        session: Option<Arc<str>>,
        last_event: Option<String>,
        token: Option<String>,
        headers: Headers,
    ) -> Outcome<BoxedSseResponse> {
        self.inner.get_stream_with_max_sse_event_size(uri, session, last_event, token, headers, MAX_MESSAGE_BYTES).await
    }
}

impl HttpClient {
    /// The JSON-RPC reply, whether it comes as the body or as an event.
    async fn exchange(
        &self,
        uri: &str,
        message: &ClientJsonRpcMessage,
        session: Option<&str>,
        headers: &Headers,
    ) -> Outcome<Option<Value>> {
        let mut request = self.inner.post(uri).header(ACCEPT, format!("{JSON_MIME_TYPE}, {EVENT_STREAM_MIME_TYPE}"));
        request = headers.iter().fold(request, |request, (name, value)| request.header(name, value));
        request = session.into_iter().fold(request, |request, session| request.header(HEADER_SESSION_ID, session));
        let mut response = request.json(message).send().await?;
        if !response.status().is_success() {
            return Ok(None);
        }
        let kind = response.headers().get(CONTENT_TYPE);
        let is_stream = kind.is_some_and(|kind| kind.as_bytes().starts_with(EVENT_STREAM_MIME_TYPE.as_bytes()));
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            body.extend(&chunk);
            if body.len() > MAX_MESSAGE_BYTES {
                return Err(StreamableHttpError::ResponseBodyTooLarge { max_size: MAX_MESSAGE_BYTES });
            }
            // A stream may stay open after the reply.
            if let Some(reply) = (is_stream && chunk.contains(&b'\n')).then(|| reply_among_events(&body)).flatten() {
                return Ok(Some(reply));
            }
        }
        Ok(serde_json::from_slice(&body).ok())
    }
}

fn reply_among_events(stream: &[u8]) -> Option<Value> {
    let stream = String::from_utf8_lossy(stream).replace("\r\n", "\n");
    let message = |event: &str| {
        let data: Vec<&str> = event.lines().filter_map(|line| line.strip_prefix("data:")).collect();
        serde_json::from_str::<Value>(&data.join("\n")).ok()
    };
    stream.split("\n\n").filter_map(message).find(|message| message.get("result").or(message.get("error")).is_some())
}
