//! Anthropic's count, against a stand-in on this computer.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};
use toolwright_workbench::api::Level;
use toolwright_workbench::model::{Anthropic, Language};
use toolwright_workbench::{Options, Workbench};

use crate::desk::{BINARY, Desk};

const TOOL: &str = "tools/get_fare.tool.yaml";

/// Its address, and the head and body of each request that it got. `answer` gives none to hang up.
fn serve(answer: impl Fn(&Value) -> Option<(u16, Value)> + Send + 'static) -> (String, Receiver<(String, Value)>) {
    let (listener, (sender, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let address = format!("http://{}/", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for stream in listener.incoming().map(Result::unwrap) {
            let mut reader = BufReader::new(&stream);
            let head: Vec<_> = (&mut reader).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
            let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
            let body = serde_json::from_reader(reader.take(length.parse().unwrap())).unwrap();
            let reply = answer(&body);
            drop(sender.send((head.join("\n"), body)));
            if let Some((status, reply)) = reply {
                write!(&stream, "HTTP/1.1 {status} X\r\nconnection: close\r\nlocation: /moved\r\n\r\n{reply}").unwrap();
            }
        }
    });
    (address, requests)
}

/// A frame of 7, a token a word, 300 for having tools and 50 for each.
fn count(request: &Value) -> Option<(u16, Value)> {
    let words = request["messages"][0]["content"].as_str()?.split_whitespace().count();
    let tools = request["tools"].as_array().map_or(0, |tools| 300 + 50 * tools.len());
    Some((200, json!({"input_tokens": 7 + words + tools})))
}

fn open(base_url: String, timeout: Duration) -> (Desk, Workbench) {
    let desk = Desk::empty();
    desk.write(TOOL, "name: get_fare\ndescription: Gets a fare.\ninput: {type: object}\n");
    let anthropic = Anthropic { base_url, key: None, timeout };
    let workbench = Workbench::new(Options { data_folder: None, home: None, anthropic, ..Options::command_line() });
    workbench.open(&desk.path("")).unwrap();
    (desk, workbench)
}

#[test]
fn files_are_counted_without_the_frame_and_only_when_asked() {
    let (desk, (address, requests)) = (Desk::empty(), serve(count));
    desk.write("three.md", "one two three");
    desk.write("empty.md", "");
    let run = |arguments: &[&str]| {
        let mut command = desk.command(BINARY);
        command.env("ANTHROPIC_BASE_URL", &address).env("ANTHROPIC_API_KEY", "secret");
        let output = command.args(["--json", "count", "three.md", "empty.md"]).args(arguments).output().unwrap();
        serde_json::from_slice::<Value>(&output.stdout).unwrap()
    };
    assert_eq!(run(&[])["exact"], false);
    assert_eq!(requests.try_iter().count(), 0);

    let files = json!([{"path": "three.md", "tokens": 3}, {"path": "empty.md", "tokens": 0}]);
    assert_eq!(
        run(&["--ask-anthropic", "--model", "m"]),
        json!({"tokenizer": "claude", "exact": true, "model": "m", "files": files})
    );
    let (head, body) = requests.try_iter().last().unwrap();
    assert!(head.starts_with("POST /v1/messages/count_tokens ") && head.contains("x-api-key: secret"), "{head}");
    assert_eq!(body, json!({"model": "m", "messages": [{"role": "user", "content": "one two three"}]}));
}

#[test]
fn a_tool_is_sent_as_a_tool_and_its_deferred_name_as_text() {
    let (address, requests) = serve(count);
    let (_desk, workbench) = open(address, Duration::from_secs(60));
    let ask = |level| workbench.count_with_anthropic(Some(TOOL), level, "", Some(" typed\n")).unwrap().tokens;
    assert_eq!(ask(Level::Use), 50);
    let (head, body) = requests.try_iter().last().unwrap();
    assert!(head.contains("x-api-key: typed"));
    assert_eq!(body["tools"][1]["input_schema"]["type"], "object");
    assert_eq!(ask(Level::Start), 1);
}

#[test]
fn each_failure_is_explained_and_none_shows_the_key() {
    let failure = |address, key, timeout| {
        let message = open(address, timeout).1.count_with_anthropic(Some(TOOL), Level::Use, "m", key).unwrap_err();
        assert!(!message.text(Language::English).contains("secret"));
        message.code
    };
    let patient = Duration::from_secs(60);
    for (status, code) in [
        (401, "anthropic-key-refused"),
        (429, "anthropic-rate-limit"),
        (529, "anthropic-unavailable"),
        (404, "anthropic-refused"),
        (302, "anthropic-refused"),
    ] {
        let (address, requests) = serve(move |_| Some((status, json!({"error": {"message": "no, secret"}}))));
        assert_eq!(failure(address, Some("secret"), patient), code);
        assert_eq!(requests.try_iter().count(), 1);
    }
    assert_eq!(failure(serve(count).0, None, patient), "anthropic-no-key");
    assert_eq!(failure(serve(count).0, Some("secret\nx"), patient), "anthropic-malformed-key");
    assert_eq!(failure(serve(|_| Some((200, json!("hello")))).0, Some("secret"), patient), "anthropic-no-count");
    assert_eq!(failure(serve(|_| None).0, Some("secret"), patient), "request-cut-off");
    assert_eq!(failure("not an address".to_owned(), Some("secret"), patient), "request-bad-address");
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", silent.local_addr().unwrap());
    assert_eq!(failure(address, Some("secret"), Duration::from_millis(50)), "request-timeout");
}
