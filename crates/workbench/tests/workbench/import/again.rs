use std::fs;

use serde_json::{Value, json};
use toolwright_workbench::api::{Change, ImportRequest, ImportStatus};

use super::{english, file, item};
use crate::support::Bench;

const HOLD: &str = "tools/seats/hold.tool.yaml";
const RECORD: &str = "tools/seats/.toolwright-import.json";

fn first() -> Value {
    let text = |words: &str| json!({"type": "string", "description": words});
    let properties = json!({"flight": text("Flight."), "seat": text("Seat."), "note": text("Note.")});
    json!([
        {"name": "hold", "description": "Holds.", "inputSchema": {"type": "object", "properties": properties, "required": ["flight"]}},
        {"name": "free", "description": "Frees.", "inputSchema": {"type": "object"}},
        {"name": "show", "description": "Shows.", "inputSchema": {"type": "object"}},
    ])
}

fn imported() -> Bench {
    let bench = Bench::with(&[("seats.json", &first().to_string())]);
    bench.import_all(&file("seats.json"));
    bench
}

fn upstream(bench: &Bench, name: &str, change: impl FnOnce(&mut Value)) {
    let mut list = first();
    change(&mut list);
    bench.write(name, list.to_string());
}

#[test]
fn a_teammate_with_only_the_files_keeps_every_edit_even_after_a_rename() {
    let author = imported();
    author.write(
        HOLD,
        author
            .read(HOLD)
            .replace("description: Holds.", "# Ours\ndescription: {does: Holds., use_when: Asked.}")
            .replace("Seat.", "Like 12C.")
            .replace("Flight.", "Mine."),
    );
    let renamed = author.rename(HOLD, "hold_seat").unwrap().path.unwrap();
    let paths = [&renamed, "tools/seats/free.tool.yaml", "tools/seats/show.tool.yaml", RECORD];
    let texts = paths.map(|path| author.read(path).replace('\n', "\r\n"));
    let bench = Bench::with(&Vec::from_iter(paths.into_iter().zip(texts.iter().map(String::as_str))));
    upstream(&bench, "seats (2).json", |list| {
        list[0]["description"] = "Holds a seat.".into();
        list[0]["inputSchema"]["properties"]["flight"]["description"] = "Theirs.".into();
        list[0]["inputSchema"]["properties"]["minutes"] = json!({"type": "integer"});
        list[1]["name"] = "release".into();
    });

    let (preview, record) = bench.import_all(&file("seats (2).json"));
    let statuses = ["hold", "release", "show", "free"].map(|id| item(&preview, id).status);
    assert_eq!(statuses, [ImportStatus::Clash, ImportStatus::New, ImportStatus::Unchanged, ImportStatus::Vanished]);
    assert_eq!(item(&preview, "hold").updated, ["description.does", "input.properties.minutes"]);
    assert_eq!(item(&preview, "hold").clashes, ["input.properties.flight.description"]);
    assert_eq!(bench.names(), ["free", "hold_seat", "release", "show"]);
    let expected = texts[0]
        .replace("Holds.", "Holds a seat.")
        .replace("  required", "    minutes:\r\n      type: integer\r\n  required");
    assert_eq!(bench.read(&renamed), expected);
    assert_eq!(bench.import_all(&file("seats (2).json")).1.plan, None);
    bench.undo_plan(record.plan.unwrap()).unwrap();
    assert_eq!(paths.map(|path| bench.read(path)), texts);
}

#[test]
fn the_source_wins_a_clash_only_where_it_is_chosen_to() {
    let bench = imported();
    bench.write(HOLD, bench.read(HOLD).replace("Holds.", "Mine.").replace("Seat.", "Like 12C."));
    upstream(&bench, "seats.json", |list| list[0]["description"] = "Theirs.".into());
    let request = ImportRequest { theirs: vec!["hold".into()], ..bench.look_at(&file("seats.json")).0 };
    let diff = bench.import_changes(&request, "hold").unwrap().remove(0).diff.unwrap();
    assert_eq!((diff.added, diff.removed), (1, 1));
    bench.import(&request, &request.theirs).unwrap();
    assert!(bench.read(HOLD).contains("Theirs.") && bench.read(HOLD).contains("Like 12C."));
}

#[test]
fn a_trimmed_parameter_stays_out_and_is_not_required() {
    let bench = imported();
    bench.write(HOLD, bench.read(HOLD).replace("    note:\n      type: string\n      description: Note.\n", ""));
    upstream(&bench, "seats.json", |list| list[0]["inputSchema"]["required"] = json!(["flight", "seat", "note"]));
    assert_eq!(bench.import_all(&file("seats.json")).0.items[0].clashes, ["input.properties.note"]);
    assert_eq!(bench.contract("hold")["input"]["required"], json!(["flight", "seat"]));
}

#[test]
fn a_draft_takes_the_change_in_and_stays_unsaved() {
    let bench = imported();
    bench.apply(HOLD, Change::Text { text: bench.read(HOLD).replace("Seat.", "Typing") });
    upstream(&bench, "seats.json", |list| list[0]["description"] = "Theirs.".into());
    assert!(english(&bench.import_all(&file("seats.json")).0.items[0].notes).contains("unsaved"));
    let draft = bench.document(HOLD).unwrap();
    assert!(draft.dirty && draft.text.contains("Typing") && draft.text.contains("Theirs."));
    assert!(!bench.read(HOLD).contains("Typing"));
}

#[test]
fn nothing_is_overwritten_that_the_preview_did_not_see() {
    let bench = imported();
    upstream(&bench, "seats.json", |list| {
        (list[0]["description"], list[1]["description"]) = ("A.".into(), "B.".into())
    });
    let (request, _) = bench.look_at(&file("seats.json"));
    bench.write("tools/seats/free.tool.yaml", "name: free\n");
    assert_eq!(bench.import(&request, &["hold".into(), "free".into()]).unwrap_err().code, "file-changed-meanwhile");
    assert!(bench.read(HOLD).contains("Holds."));
}

#[test]
fn with_no_record_every_difference_is_a_clash() {
    let bench = imported();
    fs::remove_file(bench.file(RECORD)).unwrap();
    bench.write(HOLD, bench.read(HOLD).replace("Holds.", "Mine."));
    let (preview, record) = bench.import_all(&file("seats.json"));
    assert_eq!(preview.items[0].clashes, ["description"]);
    assert_eq!(record.written, [RECORD]);
}

#[test]
fn another_source_with_a_like_name_gets_a_group_of_its_own() {
    let bench = imported();
    let other =
        json!([{"name": "show", "description": "Plays a film.", "inputSchema": {"type": "object", "properties": {}}}]);
    bench.write("cinema.json", other.to_string());
    assert_eq!(bench.import_all(&file("cinema.json")).1.items, ["tools/cinema/cinema_show.tool.yaml"]);
}

#[test]
fn lists_with_no_name_of_their_own_are_not_one_source_for_a_single_tool() {
    let list = |names: [&str; 2], description: &str| {
        let input = json!({"type": "object", "properties": {description: {"type": "string"}}});
        json!(names.map(|name| json!({"name": name, "description": description, "inputSchema": input}))).to_string()
    };
    let bench = Bench::with(&[("tools.json", &list(["search", "hold"], "flights"))]);
    bench.import_all(&file("tools.json"));
    bench.write("tools.json", list(["search", "play"], "films"));
    assert_eq!(bench.import_all(&file("tools.json")).0.group.unwrap(), "imported-2");
    assert_eq!(bench.contract("search")["description"], "flights");
    bench.write("tools.json", list(["search", "hold"], "trips"));
    assert_eq!(bench.import_all(&file("tools.json")).0.group.unwrap(), "imported");
    assert_eq!(bench.contract("search")["description"], "trips");
}
