//! Sends one HTTP request, to the contract's host and no other. Each value is encoded for its place.

use std::time::Instant;

use serde_json::{Map, Value};
use toolwright_clients::Failure;
use toolwright_clients::http::{Request, Response, address, is_header_name};
use toolwright_clients::process::Limits;
use toolwright_formats::contract::{HttpExecutor, Outcome};
use toolwright_formats::json::scalar_text;
use toolwright_formats::{FieldPath, msg};
use toolwright_policy::percent_encoded;
use url::Url;

use super::{Ending, Execution};
use crate::passage::Step;

const MAX_REDIRECTS: usize = 5;
const GATEWAY_TIMEOUT: u16 = 504;

pub fn run(execution: &mut Execution, executor: &HttpExecutor) -> Step<Ending> {
    let headers = headers(execution, &executor.headers)?;
    let body = body(execution, executor.body.as_ref(), &headers)?;
    let mut request = Request { method: executor.method, url: url(execution, executor)?, headers, body };
    execution.passage.live = true;
    let began = Instant::now();
    for hop in 0..=MAX_REDIRECTS {
        let limits = Limits { time: execution.limits.time.saturating_sub(began.elapsed()), ..execution.limits };
        let response = match request.send(limits) {
            Ok(response) => response,
            // The first request did arrive.
            Err(Failure::NotSent(cause)) if hop > 0 => return execution.unanswered(Failure::Lost(cause)),
            Err(failure) => return execution.unanswered(failure),
        };
        let next = response.location.as_ref().filter(|_| (300..400).contains(&response.status));
        let Some(next) = next.and_then(|location| request.url.join(location).ok()) else {
            return ending(execution, executor, &response);
        };
        if next.origin() != request.url.origin() {
            let reason = msg!("chain-redirect-elsewhere", origin = next.origin().ascii_serialization());
            return Err(execution.cut_short(Outcome::SandboxFailed, reason, msg!("tell-sandbox-stopped")));
        }
        if response.status == 303 || (response.status < 303 && request.method == "POST") {
            (request.method, request.body) = ("GET", None);
        }
        request.url = next;
    }
    let reason = msg!("chain-redirect-loop", limit = MAX_REDIRECTS);
    Err(execution.cut_short(Outcome::ExecutionFailed, reason, msg!("tell-execution-failed")))
}

fn ending(execution: &mut Execution, executor: &HttpExecutor, response: &Response) -> Step<Ending> {
    let status = response.status.to_string();
    let cause = msg!("chain-http-status", status = &status);
    match response.status {
        200..300 => Ok(execution.answered(&response.body, cause)),
        GATEWAY_TIMEOUT if !executor.errors.contains_key(&status) => Ok(Ending::Silent(cause)),
        _ => Err(execution.refused(
            &executor.errors,
            &[status, format!("{}xx", response.status / 100)],
            cause,
            &response.body,
        )?),
    }
}

fn url(execution: &mut Execution, executor: &HttpExecutor) -> Step<Url> {
    let at = execution.at.join("url");
    let written = execution.with_variables(&executor.url, &at)?;
    if !HttpExecutor::fixes_host(&written) {
        return Err(execution.mistake(msg!("executor-host-not-fixed"), at));
    }
    let rendered = execution.scope.render_url(&written).map_err(|cause| execution.mistake(cause, at.clone()))?;
    // No encoding keeps `..` from climbing, or an empty value from naming the whole collection.
    let vanishing = |url: &str| {
        let path = url.split(['?', '#']).next().unwrap_or_default();
        path.split('/').filter(|segment| ["", ".", ".."].contains(segment)).count()
    };
    if vanishing(&rendered) > vanishing(&written) {
        return Err(execution.not_data(msg!("chain-path-vanishes"), at));
    }
    let mut url = address(&rendered).map_err(|cause| execution.mistake(cause, at))?;
    let added = encoded_pairs(execution, &executor.query, &execution.at.join("query"))?;
    let query: Vec<String> = url.query().map(str::to_owned).into_iter().chain(added).collect();
    url.set_query(Some(query.join("&")).filter(|query| !query.is_empty()).as_deref());
    Ok(url)
}

/// Each `name=value`. A list repeats its name.
fn encoded_pairs(execution: &mut Execution, fields: &Map<String, Value>, at: &FieldPath) -> Step<Vec<String>> {
    let mut pairs = Vec::new();
    for (name, written) in fields {
        for value in execution.texts(written, &at.join(name))?.iter().map(scalar_text) {
            execution.passage.secrets().hide_if_secret(name, &value);
            pairs.push(format!("{}={}", percent_encoded(name), percent_encoded(&value)));
        }
    }
    Ok(pairs)
}

fn headers(execution: &mut Execution, fields: &Map<String, Value>) -> Step<Vec<(String, String)>> {
    let mut headers = Vec::new();
    for (name, written) in fields {
        let at = execution.at.join("headers").join(name);
        let values: Vec<String> = execution.texts(written, &at)?.iter().map(scalar_text).collect();
        let value = values.join(", ");
        if value.contains(char::is_control) {
            return Err(execution.not_data(msg!("chain-header-breaks", header = name), at));
        }
        execution.passage.secrets().hide_if_secret(name, &value);
        if !is_header_name(name) {
            return Err(execution.mistake(msg!("executor-header-name", header = name), at));
        }
        // A header holds ASCII only.
        let encoded = value.chars().map(|c| if c.is_ascii() { c.into() } else { percent_encoded(&c.to_string()) });
        headers.extend((!values.is_empty()).then(|| (name.clone(), encoded.collect::<String>())));
    }
    Ok(headers)
}

/// JSON, unless the headers name another type.
fn body(execution: &mut Execution, written: Option<&Value>, headers: &[(String, String)]) -> Step<Option<String>> {
    let Some(written) = written else { return Ok(None) };
    let at = execution.at.join("body");
    let kind = headers.iter().find(|(name, _)| name.eq_ignore_ascii_case("content-type"));
    let kind = kind.map_or("json".to_owned(), |(_, kind)| kind.to_ascii_lowercase());
    if let Some(fields) = written.as_object().filter(|_| kind.contains("x-www-form-urlencoded")) {
        return Ok(Some(encoded_pairs(execution, fields, &at)?.join("&")));
    }
    let body = execution.render(written, &at)?;
    Ok(body.map(|body| if kind.contains("json") { body.to_string() } else { scalar_text(&body) }))
}
