use std::fs;

use serde_json::{Value, json};
use toolwright_workbench::api::ExportRequest;
use toolwright_workbench::model::ExportStatus::{self, *};

use crate::support::*;

fn request(bench: &Bench, items: &[&str]) -> ExportRequest {
    let target = bench.file("../target").display().to_string();
    ExportRequest { target, items: items.iter().map(|path| path.to_string()).collect(), ..ExportRequest::default() }
}

fn statuses(bench: &Bench, request: &ExportRequest) -> Vec<ExportStatus> {
    bench.preview_export(request).unwrap().files.into_iter().map(|file| file.status).collect()
}

fn there(path: &str) -> String {
    format!("../target/{path}")
}

#[test]
fn saved_files_are_exported_with_an_mcp_tools_file_and_undo_removes_them() {
    let bench = Bench::usual();
    bench.write(&there("README.md"), "theirs");
    bench.set(SKILL, "description", "Unsaved.");
    let request = request(&bench, &[SKILL, TOOL]);
    assert_eq!(bench.preview_export(&request).unwrap().notices[0].code, "export-draft-differs");
    assert_eq!(statuses(&bench, &request), [Added; 4]);

    let record = bench.export(&request).unwrap();
    assert_eq!([SKILL, TOOL].map(|path| bench.read(&there(path))), [SKILL_TEXT, TOOL_TEXT]);
    let tools: Value = serde_json::from_str(&bench.read(&there("tools/mcp-tools.json"))).unwrap();
    let annotations = json!({"readOnlyHint": true, "destructiveHint": false, "idempotentHint": true});
    assert_eq!(
        tools,
        json!({"tools": [{"name": "get_fare", "description": "Gets a fare.", "inputSchema": {"type": "object"}, "annotations": annotations}]})
    );
    assert_eq!(statuses(&bench, &request), [Unchanged; 4]);

    let bench = bench.restart(|_| ());
    bench.undo_plan(record.plan.unwrap()).unwrap();
    assert_eq!(fs::read_dir(bench.file("../target")).unwrap().count(), 1);
    assert!(bench.exports().unwrap()[0].undone);
}

#[test]
fn a_file_changed_there_is_overwritten_only_on_the_users_word() {
    let bench = Bench::usual();
    let mut request = request(&bench, &[SKILL]);
    let first = bench.export(&request).unwrap();
    bench.write(SKILL, SKILL_TEXT.replace("MIT", "ISC"));
    fs::remove_file(bench.file(FEES)).unwrap();
    assert_eq!(statuses(&bench, &request), [Updated, Removed]);

    request.fingerprint = Some(bench.preview_export(&request).unwrap().fingerprint);
    bench.write(&there(SKILL), "theirs");
    assert_eq!(bench.export(&request).unwrap_err().code, "export-out-of-date");
    assert_eq!(bench.undo_plan(first.plan.unwrap()).unwrap_err().code, "file-changed-meanwhile");
    assert!(bench.file(&there(FEES)).is_file());

    request.fingerprint = None;
    assert_eq!(bench.export(&request).unwrap().kept, [SKILL]);
    assert_eq!(bench.read(&there(SKILL)), "theirs");
    request.overwrite = vec![SKILL.into()];
    let forced = bench.export(&request).unwrap();
    assert!(bench.read(&there(SKILL)).contains("ISC"));
    bench.undo_plan(forced.plan.unwrap()).unwrap();
    assert_eq!(bench.read(&there(SKILL)), "theirs");
    assert_eq!(statuses(&bench, &request), [ChangedThere]);
}

#[test]
fn exporting_one_more_tool_keeps_those_exported_before() {
    let other = "tools/other.tool.yaml";
    let bench = Bench::with(&[(TOOL, TOOL_TEXT), (other, &TOOL_TEXT.replace("get_fare", "other"))]);
    [TOOL, other].into_iter().for_each(|path| drop(bench.export(&request(&bench, &[path])).unwrap()));
    let tools: Value = serde_json::from_str(&bench.read(&there("tools/mcp-tools.json"))).unwrap();
    assert_eq!([&tools["tools"][0]["name"], &tools["tools"][1]["name"]], ["get_fare", "other"]);
}

#[test]
fn their_edit_of_the_tools_file_stays_theirs_after_an_export_of_another_tool() {
    let (other, file) = ("tools/other.tool.yaml", there("tools/mcp-tools.json"));
    let bench = Bench::with(&[(TOOL, TOOL_TEXT), (other, "name: other\ndescription: Other.\ninput: {type: object}\n")]);
    let mut both = request(&bench, &[TOOL, other]);
    bench.export(&both).unwrap();
    bench.write(&file, bench.read(&file).replace("Gets a fare.", "Theirs.").replacen('{', "{\"owner\": \"ops\",", 1));
    bench.export(&request(&bench, &[other])).unwrap();
    both.overwrite = bench.export(&both).unwrap().kept;
    assert_eq!(both.overwrite, ["tools/mcp-tools.json"]);
    bench.export(&both).unwrap();
    let tools: Value = serde_json::from_str(&bench.read(&file)).unwrap();
    assert_eq!([&tools["owner"], &tools["tools"][0]["description"]], ["ops", "Gets a fare."]);
}

#[test]
fn a_contract_with_a_secret_written_in_it_is_left_out() {
    let with = |key: &str| {
        let run = format!("run: {{http: {{url: 'https://fares.example/', headers: {{X-Api-Key: '{key}'}}}}}}\n");
        let bench = Bench::with(&[(TOOL, &format!("{TOOL_TEXT}{run}"))]);
        bench.preview_export(&request(&bench, &[TOOL])).unwrap()
    };
    let refused = with("k-12345678");
    assert_eq!(refused.notices[0].code, "export-has-secret");
    assert!(!format!("{refused:?}").contains("k-12345678"));
    assert!(with("${FARE_KEY}").files.iter().any(|file| file.path == TOOL));
}
