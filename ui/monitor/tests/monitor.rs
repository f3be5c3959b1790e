//! The monitor's own widgets, in this process, with a real `toolwright serve` in another.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use serde_json::{Value, json};
use tempfile::TempDir;
use toolwright_monitor::Monitor;
use toolwright_workbench::api::Preferences;
use toolwright_workbench::model::{Language, Tokenizer};
use toolwright_workbench::{Options, Workbench};

/// It only ends a test that has failed.
const PATIENCE: Duration = Duration::from_secs(60);

type Window = Harness<'static, Option<Monitor>>;

fn airline() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../samples/airline")
}

fn toolwright(data: &TempDir) -> Command {
    let name = format!("toolwright{}", std::env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_BIN_EXE_toolwright-monitor")).with_file_name(name);
    assert!(program.exists(), "run `cargo build -p toolwright` first");
    let mut command = Command::new(program);
    command.current_dir(airline()).env("HOME", data.path()).env("TOOLWRIGHT_HOME", data.path());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

fn workbench(data: &TempDir) -> Workbench {
    Workbench::new(Options { data_folder: Some(data.path().to_owned()), home: None, ..Options::command_line() })
}

fn open_window(data: &TempDir, language: Language) -> Window {
    workbench(data).set_preferences(&Preferences { language: Some(language), ..Preferences::default() }).unwrap();
    let draw = |ui: &mut eframe::egui::Ui, monitor: &mut Option<Monitor>| {
        if let Some(monitor) = monitor {
            monitor.listen(ui.ctx());
            monitor.draw(ui);
        }
    };
    let mut window = Harness::builder().with_size([400.0, 900.0]).build_ui_state(draw, None);
    *window.state_mut() = Some(Monitor::new(&window.ctx, workbench(data)));
    window
}

#[track_caller]
fn until(window: &mut Window, what: &str, holds: impl Fn(&Window) -> bool) {
    let began = Instant::now();
    loop {
        window.step();
        if holds(window) {
            return;
        }
        assert!(began.elapsed() < PATIENCE, "never: {what}\n{:#?}", window.root());
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[track_caller]
fn see(window: &mut Window, text: &str) {
    until(window, text, |window| window.query_all_by_label_contains(text).next().is_some());
}

#[track_caller]
fn press(window: &mut Window, button: &str) {
    until(window, button, |window| {
        window.query_by_label(button).is_some_and(|node| !node.accesskit_node().is_disabled())
    });
    window.get_by_label(button).click();
    window.run_steps(2);
}

fn initialize(capabilities: Value) -> Value {
    let client = json!({"name": "Desk agent", "version": "1"});
    let params = json!({"protocolVersion": "2025-11-25", "capabilities": capabilities, "clientInfo": client});
    json!({"id": 0, "method": "initialize", "params": params})
}

/// An agent's end of the server's pipes.
struct Agent {
    server: Child,
    messages: Receiver<Value>,
}

impl Agent {
    fn start(data: &TempDir, capabilities: Value) -> Self {
        let mut server = toolwright(data).arg("serve").spawn().unwrap();
        let (lines, (sender, messages)) = (BufReader::new(server.stdout.take().unwrap()).lines(), channel());
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line.parse().unwrap())));
        let mut agent = Self { server, messages };
        agent.send(initialize(capabilities));
        agent.next();
        agent.send(json!({"method": "notifications/initialized"}));
        agent
    }

    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        writeln!(self.server.stdin.as_mut().unwrap(), "{message}").unwrap();
    }

    fn next(&self) -> Value {
        self.messages.recv_timeout(PATIENCE).unwrap()
    }

    fn call(&mut self, id: &str, tool: &str, arguments: Value, meta: Value) {
        self.send(
            json!({"id": id, "method": "tools/call", "params": {"name": tool, "arguments": arguments, "_meta": meta}}),
        );
    }

    fn hold(&mut self, seat: &str) {
        self.call(seat, "hold_seat", json!({"flight": "TW101", "seat": seat, "request_id": seat}), json!({}));
    }

    fn answer(&self) -> String {
        self.next()["result"]["content"][0]["text"].as_str().unwrap().to_owned()
    }

    fn is_held(&mut self, seat: &str) -> bool {
        self.call("status", "get_hold_status", json!({"request_id": seat}), json!({}));
        self.answer().contains(&format!("H-{seat}"))
    }
}

impl Drop for Agent {
    fn drop(&mut self) {
        self.server.kill().ok();
        self.server.wait().ok();
    }
}

fn watched(capabilities: Value) -> (TempDir, Window, Agent) {
    let data = TempDir::new().unwrap();
    let mut window = open_window(&data, Language::English);
    see(&mut window, "No server is running");
    let agent = Agent::start(&data, capabilities);
    see(&mut window, "No calls yet");
    (data, window, agent)
}

#[test]
fn a_held_call_runs_when_it_is_approved_and_not_when_it_is_denied() {
    let (data, mut window, mut agent) = watched(json!({"elicitation": {}}));
    agent.hold("1A");
    see(&mut window, "Front-row seats need a supervisor.");
    assert!(window.get_by_label("Approve").accesskit_node().is_disabled(), "a click on its way would answer it");
    agent.hold("1C");
    see(&mut window, "1 more waiting");
    assert!(!agent.is_held("1A"));

    press(&mut window, "Approve");
    assert_eq!(agent.answer(), r#"{"hold_id":"H-1A","seat":"1A"}"#);
    until(&mut window, "the second call", |window| window.query_by_label("1A").is_none());
    press(&mut window, "Deny");
    assert!(agent.answer().contains("declined"));
    see(&mut window, "Not permitted");
    assert!(
        window.query_by_label("Permission: stopped the call").is_some() && window.query_by_label("Approve").is_none()
    );
    assert!(agent.is_held("1A") && !agent.is_held("1C"));

    let editor = workbench(&data);
    editor.open(&airline()).unwrap();
    let runs = editor.runs(Some("tools/hold_seat.tool.yaml")).unwrap();
    assert_eq!(Vec::from_iter(runs.iter().map(|run| run.outcome.name())), ["permission_denied", "ok"]);
}

#[test]
fn a_call_that_the_agent_gives_up_can_no_longer_be_approved() {
    let (_data, mut window, mut agent) = watched(json!({}));
    agent.hold("1A");
    see(&mut window, "Desk agent needs your approval");
    agent.send(json!({"method": "notifications/cancelled", "params": {"requestId": "1A"}}));
    until(&mut window, "its end", |window| window.query_by_label("Needs approval").is_some());
    assert!(window.query_by_label("Approve").is_none() && !agent.is_held("1A"));

    agent.hold("1C");
    see(&mut window, "Waiting for you");
    drop(agent);
    see(&mut window, "Never ran");
    assert!(window.query_by_label("Approve").is_none() && window.query_by_label("Ended").is_some());
    press(&mut window, "Clear");
    see(&mut window, "No server is running");
}

#[test]
fn a_call_whose_client_has_left_can_no_longer_be_approved_and_is_recorded() {
    let (data, mut window, mut agent) = watched(json!({}));
    agent.hold("1A");
    see(&mut window, "Waiting for you");
    drop(agent.server.stdin.take());
    assert!(agent.answer().contains("approv") && agent.server.wait().unwrap().success());

    let mut server = toolwright(&data).args(["serve", "--json", "--http", "0"]).spawn().unwrap();
    let door: Value = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap().parse().unwrap();
    let agent = Agent { server, messages: channel().1 };
    see(&mut window, "No calls yet");
    let address = door["url"].as_str().unwrap().split('/').nth(2).unwrap();
    let post = |session: &str, mut message: Value| {
        message["jsonrpc"] = "2.0".into();
        let (mut stream, body, token) =
            (TcpStream::connect(address).unwrap(), message.to_string(), door["token"].as_str().unwrap());
        let kinds = "content-type: application/json\r\naccept: application/json, text/event-stream";
        let head = format!(
            "host: {address}\r\nauthorization: Bearer {token}\r\n{kinds}\r\n{session}content-length: {}",
            body.len()
        );
        write!(stream, "POST /mcp HTTP/1.1\r\n{head}\r\n\r\n{body}").unwrap();
        BufReader::new(stream).lines().map(Result::unwrap)
    };
    let mut greeting = post("", initialize(json!({})));
    let session = greeting.find(|line| line.starts_with("mcp-session-id")).unwrap() + "\r\n";
    post(&session, json!({"method": "notifications/initialized"})).next();
    let params = json!({"name": "hold_seat", "arguments": {"flight": "TW101", "seat": "1C", "request_id": "r"}});
    let stream = post(&session, json!({"id": 1, "method": "tools/call", "params": params}));
    see(&mut window, "Waiting for you");
    drop(stream);
    until(&mut window, "its end", |window| window.query_all_by_label("Needs approval").count() == 2);
    assert!(window.query_by_label("Approve").is_none());

    let editor = workbench(&data);
    editor.open(&airline()).unwrap();
    until(&mut window, "both records", |_| editor.runs(None).unwrap().len() == 2);
    drop(agent);
}

#[test]
fn a_long_value_hides_no_other_field_from_the_person_who_approves() {
    let (_data, mut window, mut agent) = watched(json!({}));
    let input = json!({"request_id": "line\n".repeat(200), "flight": "TW101", "seat": "1A"});
    agent.call("long", "hold_seat", input, json!({"toolwright/agents": ["a-very-long-name-".repeat(9)]}));
    agent.call("wrong", "fly_plane", json!({}), json!({}));
    see(&mut window, "No such tool");
    see(&mut window, "Show all 1000 characters");
    let (seat, approve) = (window.get_by_label("1A").rect(), window.get_by_label("Approve").rect());
    assert!(seat.bottom() < approve.top() && window.get_by_label("Mocks answer").rect().right() < 400.0);
    press(&mut window, "Show all 1000 characters");
    see(&mut window, &"line\n".repeat(199));
}

#[test]
fn when_the_monitor_closes_the_question_goes_to_the_client() {
    let (_data, mut window, mut agent) = watched(json!({"elicitation": {}}));
    agent.hold("1A");
    see(&mut window, "Waiting for you");
    drop(window);
    let question = agent.next();
    assert_eq!(question["method"], "elicitation/create");
    agent.send(json!({"id": question["id"], "result": {"action": "accept", "content": {"approve": true}}}));
    assert!(agent.answer().contains("H-1A"));
}

#[test]
fn a_monitor_that_opens_later_shows_the_agent_tree_and_then_rests() {
    let data = TempDir::new().unwrap();
    let mut agent = Agent::start(&data, json!({}));
    let mut hook = toolwright(&data).args(["monitor", "--hook"]).spawn().unwrap();
    write!(hook.stdin.take().unwrap(), "{}", json!({"tool_use_id": "u1", "agent_id": "a1", "agent_type": "Explore"}))
        .unwrap();
    assert!(hook.wait_with_output().is_ok_and(|output| output.status.success() && output.stdout.is_empty()));
    for meta in [
        json!({"toolwright/agents": ["planner", "pricer"]}),
        json!({"claudecode/toolUseId": "u1"}),
        json!({"toolwright/agents": ["planner", "checker"]}),
    ] {
        agent.call("map", "get_seat_map", json!({"flight": "TW101"}), meta);
        agent.answer();
    }
    agent.hold("13A");
    agent.answer();

    let mut window = open_window(&data, Language::English);
    see(&mut window, "Broke a rule");
    let place = |name: &str| window.get_by_label(name).rect().min;
    let [main, planner, pricer, checker, explore] =
        ["Desk agent", "planner", "pricer", "checker", "Explore"].map(place);
    assert!([main, planner, pricer, checker, explore].is_sorted_by_key(|corner| corner.y));
    assert!(main.x < planner.x && planner.x < pricer.x && pricer.x == checker.x && explore.x == planner.x);
    let editor = workbench(&data);
    editor.open(&airline()).unwrap();
    let last = editor.runs(None).unwrap().remove(0);
    let tokens = last.tokens + Tokenizer::Claude.count(&last.input.to_string());
    assert_eq!(window.query_all_by_label(&format!("≈{tokens} tokens")).count(), 2, "on the call, and on its agent");

    press(&mut window, "Details of hold_seat");
    see(&mut window, "Pick one from get_seat_map");
    window.remove_cursor();
    until(&mut window, "rest", |window| !window.ctx.has_requested_repaint());
}

/// The harness panics at a character that no font has.
#[test]
fn it_speaks_the_editors_language() {
    let data = TempDir::new().unwrap();
    let mut window = open_window(&data, Language::Chinese);
    let mut agent = Agent::start(&data, json!({}));
    see(&mut window, "还没有调用");
    agent.hold("1A");
    press(&mut window, "批准");
    see(&mut window, "成功");
}
