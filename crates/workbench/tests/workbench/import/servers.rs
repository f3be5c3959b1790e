use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use toolwright_workbench::api::{ImportSource, ImportStatus};
use toolwright_workbench::model::Outcome;

use super::english;
use crate::support::{Bench, SETTINGS};

const SERVERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/servers");
const EVERYTHING: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../node_modules/@modelcontextprotocol/server-everything/dist/index.js");

fn node(script: &str, arguments: &str) -> ImportSource {
    ImportSource::Server { target: format!("node '{SERVERS}/{script}' {arguments}"), settings: Vec::new() }
}

/// The server ends when the child is waited for, as that closes its input.
fn listening(script: &str, arguments: &[&str]) -> (String, Child) {
    let mut command = Command::new("node");
    command.arg(format!("{SERVERS}/{script}")).args(arguments);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let port = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (format!("http://127.0.0.1:{port}/mcp"), child)
}

fn assert_everything_works(source: &ImportSource) {
    let bench = Bench::with(&[]);
    let (preview, _) = bench.import_all(source);
    assert_eq!((preview.group.as_deref(), preview.items.len()), (Some("everything"), 13));
    assert!(preview.items.iter().all(|item| item.errors.is_empty() && item.tokens > 0));
    assert_eq!(bench.as_mcp("echo")["execution"], json!({"taskSupport": "forbidden"}));
    assert_eq!(bench.call_live("echo", json!({"message": "你好"})).result, "Echo: 你好");
    assert!(
        bench.call_live("get-structured-content", json!({"location": "Chicago"})).result["temperature"].is_number()
    );
    bench.rename(&bench.find("get-sum").unwrap().path, "add_up").unwrap();
    assert_eq!(bench.call_live("add_up", json!({"a": 2, "b": 3})).result, "The sum of 2 and 3 is 5.");
    let (again, record) = bench.import_all(source);
    assert!(again.items.iter().all(|item| item.status == ImportStatus::Unchanged) && record.plan.is_none());
}

#[test]
fn the_real_everything_server_is_imported_and_called_on_stdio() {
    assert_everything_works(&ImportSource::Command { argv: vec!["node".into(), EVERYTHING.into()], env: Vec::new() });
}

#[test]
fn the_real_everything_server_is_imported_and_called_over_http() {
    let (url, mut child) = listening("everything-http.mjs", &[]);
    assert_everything_works(&ImportSource::Link { url, headers: Vec::new() });
    child.wait().unwrap();
}

#[test]
fn the_newest_revision_is_spoken_and_a_typed_secret_is_used_but_never_written() {
    let (url, mut child) = listening("crew.mjs", &["http", "newest"]);
    let own = "{\r\n\t\"mcpServers\": {\r\n\t\t\"crew\":   {\"command\": \"other\"}\r\n\t}\r\n}\r\n";
    for (target, setting, answer) in [
        (
            format!("{url}?api_key=k-1234"),
            "Authorization: Bearer t-5678",
            "You are Bearer ${TOOLWRIGHT_CREW_2_AUTHORIZATION}",
        ),
        (
            format!("node '{SERVERS}/crew.mjs' stdio newest --token k-1234"),
            "CREW_TOKEN=t-5678",
            "You are ${TOOLWRIGHT_CREW_2_CREW_TOKEN}",
        ),
    ] {
        let bench = Bench::with(&[(".mcp.json", own)]);
        bench.trust_all();
        let (preview, record) = bench.import_all(&ImportSource::Server { target, settings: vec![setting.into()] });
        assert!(english(&preview.notes).contains("2026-07-28") && preview.files[0].path == ".mcp.json");
        let written: String = record.written.iter().map(|path| bench.read(path)).collect();
        assert!(
            !written.contains("1234") && !written.contains("5678") && !format!("{preview:?}").contains("t-5678"),
            "{written}"
        );
        assert!(bench.read(".mcp.json").contains("\r\n\t\t\"crew\":   {\"command\": \"other\"},\r\n\t\t\"crew-2\""));
        assert_eq!(bench.call_live("whoami", json!({})).result, answer);
        bench.undo_plan(record.plan.unwrap()).unwrap();
        assert_eq!(bench.read(".mcp.json"), own);
    }
    child.wait().unwrap();
}

#[test]
fn every_page_is_followed_and_a_list_with_no_end_is_refused() {
    let bench = Bench::with(&[]);
    bench.import_all(&node("lounges.mjs", "pages"));
    assert_eq!(bench.names(), ["first", "last"]);
    assert_eq!(bench.as_mcp("last")["x-own"], 1);
    assert_eq!(bench.refusal(&node("lounges.mjs", "loop")), "server-list-loops");
    assert_eq!(bench.refusal(&node("lounges.mjs", "endless")), "server-list-endless");
    assert_eq!(bench.read_import(&node("lounges.mjs", "silent"), Some(1)).unwrap_err().code, "server-silent");
    assert_eq!(bench.refusal(&node("no-such-script.mjs", "")), "server-not-started");
}

#[test]
fn a_listed_server_is_started_only_in_a_trusted_folder() {
    let entry = json!({"command": "sh", "args": ["-c", format!("touch started; node '{SERVERS}/crew.mjs' stdio")]});
    let listed = json!({"mcpServers": {"Our Crew": entry}}).to_string();
    let (bench, source) = (Bench::with(&[(".mcp.json", &listed)]), ImportSource::Listed { server: "Our Crew".into() });
    assert_eq!(bench.refusal(&source), "import-needs-trust");
    assert!(!bench.file("started").exists());
    bench.trust_all();
    assert_eq!(bench.import_all(&source).0.group.unwrap(), "our-crew");
    assert_eq!(bench.read(".mcp.json"), listed);
    assert_eq!(bench.call_live("say", json!({"words": "Hello"})).result, "Hello");
}

#[test]
fn a_typed_server_does_not_make_the_folders_own_hooks_trusted() {
    let hooks: Value = json!({"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "touch hooked"}]}]}});
    let bench = Bench::with(&[(SETTINGS, &hooks.to_string())]);
    bench.import_all(&node("crew.mjs", "stdio"));
    assert_eq!(bench.call_live("say", json!({"words": "Hello"})).outcome, Outcome::SandboxFailed);
    assert!(!bench.file("hooked").exists());
}

#[test]
fn a_server_typed_with_other_arguments_keeps_its_entrys_settings_and_says_so() {
    let bench = Bench::with(&[]);
    bench.import_all(&node("crew.mjs", "stdio"));
    let mut listed: Value = serde_json::from_str(&bench.read(".mcp.json")).unwrap();
    let name = listed["mcpServers"].as_object().unwrap().keys().next().unwrap().clone();
    listed["mcpServers"][&name]["env"] = json!({"REGION": "eu"});
    bench.write(".mcp.json", listed.to_string());

    let (preview, _) = bench.import_all(&node("crew.mjs", "stdio again"));
    assert!(english(&preview.notes).contains("that entry is changed to what you typed"));
    listed["mcpServers"][&name]["args"].as_array_mut().unwrap().push("again".into());
    assert_eq!(serde_json::from_str::<Value>(&bench.read(".mcp.json")).unwrap(), listed);
}
