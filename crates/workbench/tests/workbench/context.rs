use toolwright_workbench::api::{ContextPicture, ContextRequest, Preferences, WhatIf};
use toolwright_workbench::model::{Host, Listed, Tokenizer};

use crate::support::*;

const LOCAL: &str = ".claude/settings.local.json";

fn picture(bench: &Bench, what_if: &WhatIf) -> ContextPicture {
    bench.context(&ContextRequest { window: None, what_if: what_if.clone(), used: vec![SKILL.into()] }).unwrap()
}

fn what_if(json: serde_json::Value) -> WhatIf {
    let mut all = serde_json::json!({"listings": {}, "scopes": {}, "loadings": {}});
    all.as_object_mut().unwrap().extend(json.as_object().unwrap().clone());
    serde_json::from_value(all).unwrap()
}

#[test]
fn the_saving_shown_is_the_one_got_and_undo_takes_it_all_back() {
    let (other, settings) = ("tools/prices/quote.tool.yaml", "{\r\n\t\"model\":   \"opus\"\r\n}\r\n");
    let bench = Bench::with(&[
        (SKILL, SKILL_TEXT),
        (TOOL, TOOL_TEXT),
        (other, &TOOL_TEXT.replace("get_fare", "quote")),
        (LOCAL, settings),
    ]);
    let switches = what_if(
        serde_json::json!({"listings": {SKILL: "name-only"}, "scopes": {SKILL: "personal"}, "loadings": {other: "up_front"}, "groups": ["prices"]}),
    );
    let supposed = picture(&bench, &switches);
    assert_eq!(
        supposed.items.iter().map(|item| item.listed).collect::<Vec<_>>(),
        [Listed::Hidden, Listed::Full, Listed::NameOnly]
    );
    assert_eq!(supposed.startup_before, bench.budget(None).unwrap().startup);
    assert_eq!(supposed.conversation[0].after_compaction, Some(supposed.items[2].on_use));
    assert_eq!(bench.preview_what_if(&switches).unwrap().len(), 4);
    assert_eq!(bench.read(LOCAL), settings);

    let plan = bench.apply_what_if(&switches).unwrap().plan.unwrap();
    assert_eq!(bench.budget(None).unwrap().startup, supposed.startup);
    assert_eq!(
        bench.read(LOCAL),
        settings
            .replace("\"opus\"", "\"opus\",\r\n\t\"skillOverrides\": {\r\n\t\t\"fare-rules\": \"name-only\"\r\n\t}")
    );
    assert_eq!(bench.read("toolwright.yaml"), "format: 1\nexpose: [prices]\n");
    assert_eq!(bench.read(&format!("../home/{SKILL}")), SKILL_TEXT);
    let tools = bench.mcp_tools(None).unwrap().tools;
    assert_eq!((tools.len(), &tools[0]["_meta"]["anthropic/alwaysLoad"]), (1, &true.into()));

    bench.undo_plan(plan).unwrap();
    assert_eq!((bench.read(LOCAL).as_str(), bench.read(SKILL).as_str()), (settings, SKILL_TEXT));
    assert!(!bench.file("toolwright.yaml").exists());
}

#[test]
fn broken_settings_are_not_rewritten() {
    let bench = Bench::with(&[(SKILL, SKILL_TEXT), (LOCAL, "{\"a\": 1,}")]);
    assert_eq!(
        bench.apply_what_if(&what_if(serde_json::json!({"listings": {SKILL: "off"}}))).unwrap_err().code,
        "fix-file-first"
    );
    assert_eq!(bench.read(LOCAL), "{\"a\": 1,}");
}

#[test]
fn the_tokenizer_follows_the_host_until_one_is_chosen() {
    let bench = Bench::usual();
    let seen = |host, tokenizer| {
        bench.set_preferences(&Preferences { host, tokenizer, ..Preferences::default() }).unwrap();
        let picture = picture(&bench, &WhatIf::default());
        (picture.tokenizer, picture.exact)
    };
    assert_eq!(seen(None, None), (Tokenizer::Claude, false));
    assert_eq!(seen(Some(Host::Codex), None), (Tokenizer::O200k, true));
    assert_eq!(seen(Some(Host::Codex), Some(Tokenizer::Claude46)), (Tokenizer::Claude46, false));
}

#[test]
fn the_startup_budget_is_set_and_cleared_in_place() {
    let bench = Bench::with(&[("toolwright.yaml", "# ours\nserver: air\n")]);
    bench.set_startup_budget(Some(900)).unwrap();
    assert_eq!(picture(&bench, &WhatIf::default()).budget, Some(900));
    bench.set_startup_budget(None).unwrap();
    assert_eq!(bench.read("toolwright.yaml"), "# ours\nserver: air\n");
}
