//! `toolwright import`.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::desk::{BINARY, Desk, each, named};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/import");
const LOUNGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/servers/lounges.mjs");

fn imported(case: &str) -> Desk {
    let desk = Desk::empty();
    desk.json(0, &["import", &format!("{CASES}/{case}")]);
    desk
}

/// The rule and the file's name of each error that `check` finds.
fn errors(desk: &Desk) -> Vec<String> {
    let report: Value = serde_json::from_str(&desk.run(&["--json", "check"]).stdout).unwrap();
    let errors = report["findings"].as_array().unwrap().iter().filter(|finding| finding["severity"] == "error");
    let text = |value: &Value| value.as_str().unwrap().rsplit('/').next().unwrap().to_owned();
    errors.map(|finding| format!("{} {}", text(&finding["rule"]), text(&finding["path"]))).collect()
}

fn exported(desk: &Desk) -> Value {
    desk.json(0, &["export", "mcp"])["tools"].take()
}

#[test]
fn a_recursive_reference_ends_in_defs() {
    let desk = imported("openapi-recursive-ref/openapi.json");
    let input = &exported(&desk)[0]["inputSchema"];
    assert_eq!(input["required"], json!(["city"]));
    assert_eq!(input["properties"]["onward"]["items"]["properties"]["to"], json!({"$ref": "#/$defs/Stop"}));
    assert!(!desk.read("tools/trips/createItinerary.tool.yaml").contains("#/components"));
    let call = |city: Value| {
        let input = json!({"city": "A", "onward": [{"to": {"city": "B", "onward": [{"to": {"city": city}}]}}]});
        desk.run(&["simulate", "createItinerary", "--input", &input.to_string(), "--approve", "yes"]).code
    };
    assert_eq!([call("C".into()), call(3.into())], [0, 1]);
}

#[test]
fn an_apis_keys_are_mapped_and_a_tools_are_flagged() {
    let desk = imported("property-key-pattern/openapi.json");
    let tools = exported(&desk);
    let keys: Vec<&String> = tools[0]["inputSchema"]["properties"].as_object().unwrap().keys().collect();
    assert_eq!(keys, ["depart_lt", "depart_gt", "where_cabin", "skip"]);
    assert!(desk.read("tools/trips/listFlights.tool.yaml").contains("depart<: \"{{ input.depart_lt }}\""));
    assert_eq!(errors(&imported("property-key-pattern/tools.json")), ["property-key list_flights.tool.yaml"; 2]);
}

#[test]
fn a_tool_that_providers_refuse_is_imported_and_flagged() {
    let desk = imported("top-level-union/tools.json");
    assert_eq!(each(&desk.json(0, &["list"])["tools"], "name"), ["find_booking", "list_lounges", "pay_fee"]);
    assert_eq!(errors(&desk), ["input-root-union find_booking.tool.yaml"]);

    let desk = imported("strict-nested-objects/tools.json");
    assert_eq!(each(&desk.json(0, &["list"])["tools"], "name"), ["add_travellers", "ping_desk"]);

    let desk = Desk::empty();
    desk.write("toolwright.yaml", "server: partner-reservations\n");
    let said = desk.text(0, &["import", &format!("{CASES}/name-too-long-with-prefix/partner-reservations.json")]);
    assert!(said.contains("76"), "{said}");
    assert_eq!(
        errors(&desk),
        ["name-too-long-with-prefix recalculate_fare_difference_after_schedule_change.tool.yaml"]
    );
}

#[test]
fn log_lines_on_stdout_are_a_warning() {
    let (desk, lines) = (Desk::empty(), format!("{CASES}/log-lines-on-stdout/stdout.txt"));
    let said = desk.text(0, &["import", "--", "node", LOUNGES, "replay", &lines]);
    let warnings: Vec<&str> = said.lines().filter(|line| line.starts_with("Warning")).collect();
    assert!(matches!(warnings[..], [first, second] if first.ends_with("warming up") && second.contains("cache ready")));
    assert_eq!(each(&exported(&desk), "name"), ["list_lounges"]);
}

#[test]
fn named_items_are_imported_a_dry_run_writes_nothing_and_undo_takes_it_back() {
    let (desk, file) = (Desk::empty(), format!("{CASES}/top-level-union/tools.json"));
    assert_eq!(desk.json(0, &["import", &file, "--dry-run"])["items"].as_array().unwrap().len(), 3);
    assert!(desk.refusal(&["import", &file, "pay_fees"]).contains("pay_fees"));
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 0);
    let reply = desk.json(0, &["import", &file, "pay_fee", "--group", "../My Fees"]);
    assert_eq!(reply["written"], json!(["tools/my-fees/pay_fee.tool.yaml", "tools/my-fees/.toolwright-import.json"]));
    desk.json(0, &["import", "--undo"]);
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 0);
    assert!(desk.refusal(&["import"]).contains("--url"));
}

#[test]
fn a_list_can_be_piped_in() {
    let desk = Desk::empty();
    let mut command = desk.command(BINARY);
    let mut child = command.args(["import", "-"]).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(br#"[{"name": "ping", "inputSchema": {"type": "object"}}]"#).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(exported(&desk), json!([{"name": "ping", "inputSchema": {"type": "object"}}]));
}

#[test]
fn importing_again_says_what_clashed_and_leaves_a_deleted_tool_deleted() {
    let desk = Desk::empty();
    let list = |words: &str| {
        json!(["a", "b"].map(|name| json!({"name": name, "description": words, "inputSchema": {"type": "object"}})))
    };
    desk.write("crew.json", list("Old.").to_string());
    desk.json(0, &["import", "crew.json"]);
    desk.json(0, &["set", "a", "description", "Mine."]);
    fs::remove_file(desk.path("tools/crew/b.tool.yaml")).unwrap();
    desk.write("crew.json", list("New.").to_string());
    assert!(
        desk.text(0, &["import", "crew.json", "--dry-run"])
            .contains("a: Changed on both sides, and yours is kept: description")
    );
    let reply = desk.json(0, &["import", "crew.json", "--theirs"]);
    assert_eq!(each(&reply["items"], "status"), ["clash", "deleted"]);
    assert_eq!(each(&exported(&desk), "description"), ["New."]);
}

fn corpus(folder: &str) -> Vec<String> {
    let folder = format!("{}/{folder}", std::env::var("TOOLWRIGHT_CORPUS").expect("TOOLWRIGHT_CORPUS"));
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    files.map(|path| path.display().to_string()).collect()
}

fn by_name(tools: &Value) -> BTreeMap<String, Value> {
    tools.as_array().unwrap().iter().map(|tool| (tool["name"].as_str().unwrap().to_owned(), tool.clone())).collect()
}

#[test]
#[ignore = "needs TOOLWRIGHT_CORPUS"]
fn every_real_tool_comes_out_as_it_went_in_but_for_its_edits() {
    let (desk, mut expected) = (Desk::empty(), BTreeMap::new());
    for file in corpus("tools") {
        expected.extend(by_name(&serde_json::from_slice::<Value>(&fs::read(&file).unwrap()).unwrap()["tools"]));
        desk.json(0, &["import", &file]);
    }
    assert_eq!(expected.len(), 236);
    assert!(by_name(&exported(&desk)) == expected);

    desk.json(0, &["set", "get_me", "description", "Says who I am."]);
    desk.json(0, &["set", "echo", "input.properties.message.description", "要重复的话"]);
    expected.get_mut("get_me").unwrap()["description"] = "Says who I am.".into();
    expected.get_mut("echo").unwrap()["inputSchema"]["properties"]["message"]["description"] = "要重复的话".into();
    assert!(by_name(&exported(&desk)) == expected);
    for file in corpus("tools") {
        assert_eq!(desk.json(0, &["import", &file])["written"], json!([]), "{file}");
    }
}

#[test]
#[ignore = "needs TOOLWRIGHT_CORPUS"]
fn every_real_api_gives_valid_contracts() {
    let desk = Desk::empty();
    for file in corpus("openapi") {
        desk.json(0, &["import", &file]);
    }
    assert_eq!(errors(&desk), [""; 0]);
    let tools = exported(&desk);
    assert_eq!(tools.as_array().unwrap().len(), 127);
    assert!(!tools.to_string().contains("#/components") && !tools.to_string().contains("#/definitions"));
    assert_eq!(named(&tools, "getPetById")["inputSchema"]["required"], json!(["petId"]));
}

#[test]
fn an_operation_is_chosen_by_its_id_even_if_it_is_renamed_here() {
    let desk = Desk::empty();
    let operations = json!({"get": {"operationId": "trips/list"}, "put": {"operationId": "trips/set"}});
    desk.write("api.json", json!({"openapi": "3.1.0", "paths": {"/trips": operations}}).to_string());
    desk.json(0, &["import", "api.json", "trips/list"]);
    assert_eq!(each(&exported(&desk), "name"), ["trips_list"]);
}
