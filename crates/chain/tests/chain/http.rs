use serde_json::{Value, json};
use toolwright_chain::Trace;
use toolwright_formats::contract::Outcome;

use crate::loopback::{Reply, Server};
use crate::{Desk, assert_has, english, live, stopped, stored, tool};

const KEY: &str = "k/1234+5678";

fn send_as(behavior: Value, http: Value, input: Value) -> Trace {
    let contract = json!({
        "input": {"properties": {"a": {}, "b": {}}},
        "errors": {"GONE": {"message": "No such hold."}, "REFUSED": {"message": "Refused."}},
        "behavior": behavior,
        "run": {"http": http},
    });
    Desk::default().with_variable("FARE_KEY", KEY).run(&tool(contract), &live(input))
}

fn send(http: Value, input: Value) -> Trace {
    send_as(json!({}), http, input)
}

#[test]
fn each_value_is_encoded_for_its_place() {
    let server = Server::answering(201, "{\"id\": 7}");
    let text = "../座 ?x=1&y#\"${FARE_KEY}";
    let http = json!({
        "method": "POST",
        "url": server.url("/holds/{{ input.a }}?v=2"),
        "query": {"q": "{{ input.a }}", "absent": "{{ input.b }}"},
        "body": {"note": "{{ input.a }}", "absent": "{{ input.b }}"},
    });
    assert_eq!(send(http, json!({"a": text})).result, json!({"id": 7}));
    let (request, encoded) = (&server.requests()[0], "..%2F%E5%BA%A7%20%3Fx%3D1%26y%23%22%24%7BFARE_KEY%7D");
    assert_eq!(request.line, format!("POST /holds/{encoded}?v=2&q={encoded}"));
    assert_eq!(request.body, json!({"note": text}).to_string());
    assert!(request.headers.contains(&"content-type: application/json".to_owned()));
}

#[test]
fn text_that_no_encoding_keeps_in_its_place_is_not_sent() {
    let server = Server::answering(200, "");
    let http = json!({"url": server.url("/holds/{{ input.a }}"), "headers": {"x-note": "{{ input.b }}"}});
    for input in [json!({"a": ".."}), json!({"a": ""}), json!({"a": "1", "b": "x\r\nx-admin: 1"})] {
        assert_eq!(send(http.clone(), input).outcome, Outcome::SandboxFailed);
    }
    let open_host = json!({"url": server.url("{{ input.a }}")});
    assert_eq!(send(open_host, json!({"a": "/x"})).outcome, Outcome::ContractError);
    assert!(server.requests().is_empty());
}

#[test]
fn a_status_maps_to_the_most_exact_error() {
    for (status, outcome, error) in [
        (204, Outcome::Ok, None),
        (404, Outcome::BusinessError, Some("GONE")),
        (409, Outcome::BusinessError, Some("REFUSED")),
        (500, Outcome::ExecutionFailed, None),
        (504, Outcome::OutcomeUnknown, None),
    ] {
        let http = json!({"url": Server::answering(status, "").url("/"), "errors": {"4xx": "REFUSED", "404": "GONE"}});
        let trace = send(http, json!({}));
        assert_eq!((trace.outcome, trace.error.as_deref()), (outcome, error), "{status}");
    }
}

#[test]
fn a_redirect_is_followed_only_on_the_contracts_host() {
    let other = Server::answering(200, "elsewhere");
    let away = other.url("/");
    let server = Server::start(move |request| match request.line.as_str() {
        "POST /old" => Reply::Redirect(303, "/new".to_owned()),
        "GET /new" => Reply::Status(200, "here".to_owned()),
        "POST /away" => Reply::Redirect(307, away.clone()),
        _ => Reply::Redirect(307, "/round".to_owned()),
    });
    let post = |path: &str| send(json!({"method": "POST", "url": server.url(path)}), json!({}));
    assert_eq!(post("/old").result, "here");
    assert_eq!((post("/away").outcome, other.requests().len()), (Outcome::SandboxFailed, 0));
    assert_has(&english(&stopped(&post("/round")).reason), "more than 5 times");
}

#[test]
fn a_secret_is_sent_and_is_nowhere_in_the_trace_even_when_it_comes_back() {
    for status in [200, 401] {
        let server = Server::start(move |request| Reply::Status(status, format!("{request:?}")));
        let headers = json!({"authorization": "Bearer ${FARE_KEY}"});
        let trace = send(json!({"url": server.url("/"), "query": {"k": "${FARE_KEY}"}, "headers": headers}), json!({}));
        assert!(server.requests()[0].headers.contains(&format!("authorization: Bearer {KEY}")));
        assert_has(&trace.model_sees, "GET /?k=${FARE_KEY}");
        assert!(!stored(&trace).contains("1234+") && !stored(&trace).contains("1234%2B"), "{}", stored(&trace));
    }
}

#[test]
fn an_unset_variable_is_named() {
    let server = Server::answering(200, "");
    let trace = send(json!({"url": server.url("/"), "headers": {"x-key": "${UNSET_KEY}"}}), json!({}));
    assert_eq!((trace.outcome, server.requests().len()), (Outcome::ExecutionFailed, 0));
    assert_has(&english(&stopped(&trace).reason), "UNSET_KEY is not set");
}

#[test]
fn with_no_answer_a_write_is_unknown_and_a_read_is_not() {
    let (silent, rude) = (Server::start(|_| Reply::Never), Server::start(|_| Reply::HangUp));
    for (server, after, read_only, outcome) in [
        (&silent, "300ms", true, Outcome::TimedOut),
        (&silent, "300ms", false, Outcome::OutcomeUnknown),
        (&rude, "60s", true, Outcome::ExecutionFailed),
        (&rude, "60s", false, Outcome::OutcomeUnknown),
    ] {
        let behavior = json!({"read_only": read_only, "timeout": {"after": after}});
        assert_eq!(send_as(behavior, json!({"url": server.url("/")}), json!({})).outcome, outcome);
    }
}

#[test]
fn an_answer_past_the_limit_is_cut_off() {
    let trace = send(json!({"url": Server::answering(200, &"a".repeat(3 << 20)).url("/")}), json!({}));
    assert_eq!(trace.outcome, Outcome::ExecutionFailed);
    assert_has(&english(&stopped(&trace).reason), "limit of 2 MB");
}

#[test]
fn a_header_carries_chinese_and_a_bad_name_is_the_contracts_mistake() {
    let server = Server::answering(200, "");
    let with =
        |name: &str| send(json!({"url": server.url("/"), "headers": {name: "{{ input.a }}"}}), json!({"a": "座 1/2"}));
    assert_eq!([with("x-note").outcome, with("x-note：").outcome], [Outcome::Ok, Outcome::ContractError]);
    assert!(server.requests()[0].headers.contains(&"x-note: %E5%BA%A7 1/2".to_owned()));
}

#[test]
fn an_answer_is_read_in_the_charset_that_it_names() {
    let server = Server::start(|_| Reply::Typed("text/plain; charset=gbk", b"\xd7\xf9\xce\xbb"));
    assert_eq!(send(json!({"url": server.url("/")}), json!({})).result, "座位");
}
