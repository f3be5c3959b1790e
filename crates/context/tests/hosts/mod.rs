use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};
use toolwright_context::{Counter, Fate, HostProfile, Invocation, Listed, Seen, Tokenizer, Viewer};
use toolwright_formats::config::Host;
use toolwright_formats::contract::Tool;
use toolwright_formats::settings::Settings;
use toolwright_formats::skill::{Scope, Skill};
use toolwright_formats::{Language, Project};

fn view(project: &Project, host: Host) -> Viewer<'_> {
    static COUNTER: LazyLock<Counter> = LazyLock::new(Counter::default);
    Viewer { project, host, tokenizer: Tokenizer::O200k, counter: &COUNTER }
}

fn skill(name: &str, scope: Scope, fields: &str, body: &str) -> Arc<Skill> {
    let path = format!("{}.claude/skills/{name}/SKILL.md", if scope == Scope::Personal { "~/" } else { "" });
    Arc::new(Skill::read(&path, name, scope, format!("---\n{fields}\n---\n{body}")))
}

fn with_tool(contract: Value, settings: Value) -> Project {
    Project {
        name: "air".into(),
        tools: vec![Arc::new(Tool::read("tools/a.tool.yaml", contract.to_string()))],
        settings: vec![Settings::read(".claude/settings.json", settings.to_string())],
        ..Project::default()
    }
}

fn passages(seen: &Seen, fate: Fate) -> Vec<&str> {
    seen.passages.iter().filter(|passage| passage.fate == fate).map(|passage| passage.text.as_str()).collect()
}

fn schema_seen(host: Host, input: Value) -> Value {
    let project = with_tool(json!({"name": "a", "description": "A.", "input": input}), json!({}));
    let seen = view(&project, host).tool(&project.tools[0]).loaded;
    serde_json::from_str::<Value>(&seen.text()).unwrap()["parameters"].take()
}

#[test]
fn every_fact_of_every_host_is_worded() {
    for fact in Host::NAMES.iter().flat_map(|(_, host)| HostProfile::of(*host).facts) {
        assert_ne!(fact.message.text(Language::Chinese), fact.message.code);
    }
}

#[test]
fn each_host_strips_its_own_keywords_and_no_parameter_named_like_one() {
    let input = json!({"$schema": "x", "type": "object", "additionalProperties": false, "properties": {
        "pattern": {"format": "date", "pattern": "a", "type": "string"},
        "list": {"type": "array", "items": {"const": 1, "default": 1}},
        "size": {"enum": [1, 2], "minimum": 1},
    }});
    let for_codex = json!({"pattern": {"type": "string"}, "list": {"type": "array", "items": {"enum": [1]}}, "size": {"enum": [1, 2]}});
    assert_eq!(
        schema_seen(Host::Codex, input.clone()),
        json!({"type": "object", "additionalProperties": false, "properties": for_codex})
    );
    let for_gemini = json!({"pattern": input["properties"]["pattern"], "list": {"type": "array", "items": {"default": 1}}, "size": {"minimum": 1}});
    assert_eq!(schema_seen(Host::Gemini, input.clone()), json!({"type": "object", "properties": for_gemini}));
    assert_eq!(schema_seen(Host::OpenAi, input.clone()), input);
}

#[test]
fn a_large_schema_loses_its_descriptions_in_codex() {
    let input = |length| json!({"properties": {"description": {"description": "x".repeat(length)}}});
    assert_eq!(schema_seen(Host::Codex, input(4900)), input(4900));
    assert_eq!(schema_seen(Host::Codex, input(5000)), json!({"properties": {"description": {}}}));
}

#[test]
fn claude_code_defers_cuts_and_drops_tools() {
    let seen = |load: Value, properties: Value, settings: Value| {
        let contract =
            json!({"name": "a", "load": load, "description": "\"长".repeat(2500), "input": {"properties": properties}});
        let project = with_tool(contract, settings);
        view(&project, Host::ClaudeCode).tool(&project.tools[0])
    };
    let deferred = seen(Value::Null, json!({}), json!({}));
    assert_eq!(
        (deferred.start.text().as_str(), deferred.listed, deferred.loaded.is_whole()),
        ("mcp__air__a", Listed::NameOnly, true)
    );
    let search_off = |value: &str| json!({"env": {"ENABLE_TOOL_SEARCH": value}});
    for up_front in [
        seen(json!("up_front"), json!({}), json!({})),
        seen(Value::Null, json!({}), search_off("false")),
        seen(Value::Null, json!({}), search_off("auto")),
    ] {
        let definition: Value = serde_json::from_str(&up_front.start.text()).unwrap();
        assert_eq!((definition["description"].as_str().unwrap().chars().count(), up_front.listed), (4096, Listed::Cut));
    }
    assert!(seen(Value::Null, json!({}), search_off("auto:1")).deferred);
    for dropped in [
        seen(Value::Null, json!({"出发地": {}}), json!({})),
        seen(Value::Null, json!({}), json!({"permissions": {"deny": ["mcp__*"]}})),
    ] {
        assert_eq!((dropped.start.text().as_str(), dropped.start_tokens, dropped.listed), ("", 0, Listed::Hidden));
    }
}

#[test]
fn openai_counts_tools_as_it_lays_them_out() {
    let properties = json!({
        "location": {"type": "string", "description": "The city and state, e.g. San Francisco, CA"},
        "unit": {"type": "string", "description": "The unit of temperature to return", "enum": ["celsius", "fahrenheit"]},
    });
    let contract = json!({"name": "get_current_weather", "description": "Get the current weather in a given location", "input": {"properties": properties}});
    assert_eq!(view(&with_tool(contract, json!({})), Host::OpenAi).startup(1000).tokens(), 68);
}

#[test]
fn a_count_that_rests_on_a_stand_in_or_a_guess_says_so() {
    let is_guessed = |properties: Value| {
        let project =
            with_tool(json!({"name": "a", "description": "A", "input": {"properties": properties}}), json!({}));
        let notes = view(&project, Host::OpenAi).tool(&project.tools[0]).loaded.notes;
        notes.iter().any(|note| note.assumed)
    };
    assert!(!is_guessed(json!({"city": {"type": "string"}})));
    assert!(is_guessed(json!({"place": {"properties": {"city": {"type": "string"}}}})));

    let project = Project::default();
    assert!(view(&project, Host::OpenAi).is_exact());
    assert!(!view(&project, Host::Gemini).is_exact());
}

#[test]
fn claude_codes_listing_hides_cuts_and_drops_and_says_why() {
    let skills = vec![
        skill("a", Scope::Project, "description: Shadowed.", ""),
        skill("b", Scope::Project, "description: B\ndisable-model-invocation: yes", ""),
        skill("c", Scope::Project, &format!("description: {}", "长".repeat(2000)), ""),
        skill("d", Scope::Project, "description: D", ""),
        skill("e", Scope::Project, "description: E", ""),
        skill("f", Scope::Project, "description: F", ""),
        skill("a", Scope::Personal, "description: A <b>\nwhen_to_use: Often.", ""),
    ];
    let settings = json!({"skillOverrides": {"d": "name-only", "e": "off"}, "permissions": {"deny": ["Skill(f *)"]}});
    let project = Project { skills, tools: Vec::new(), ..with_tool(json!({}), settings) };
    let viewer = view(&project, Host::ClaudeCode);
    let why: Vec<_> = viewer
        .startup(200_000)
        .entries
        .into_iter()
        .map(|entry| entry.why.map(|why| why.message.code).unwrap_or_default())
        .collect();
    assert_eq!(
        why,
        ["host-shadowed", "host-user-only", "host-text-cut", "host-overridden", "host-overridden", "host-denied", ""]
    );
    assert_eq!(viewer.startup(10_000).text(), "- c\n- d\n- a: A &lt;b&gt; - Often.\n");
    assert_eq!(viewer.listing_room(200_000).unwrap().limit, 8000);

    let listed: Vec<_> = view(&project, Host::Anthropic)
        .startup(10_000)
        .entries
        .into_iter()
        .map(|entry| entry.listed == Listed::Full)
        .collect();
    assert_eq!(listed, [true, true, true, true, true, true, false]);
}

#[test]
fn codex_shortens_evenly_and_then_leaves_skills_out() {
    let skills = [("a", 10), ("b", 500), ("c", 900)]
        .map(|(name, length)| skill(name, Scope::Project, &format!("description: {}", "x".repeat(length)), ""));
    let project = Project { skills: skills.to_vec(), ..Project::default() };
    let kept = |window| {
        view(&project, Host::Codex)
            .startup(window)
            .entries
            .iter()
            .map(|entry| (entry.listed, entry.seen.text().matches('x').count()))
            .collect::<Vec<_>>()
    };
    assert_eq!(kept(200_000), [(Listed::Full, 10), (Listed::Full, 500), (Listed::Full, 900)]);
    assert_eq!(kept(5000), [(Listed::Full, 10), (Listed::Cut, 134), (Listed::Cut, 134)]);
    assert_eq!(kept(1000)[2], (Listed::Hidden, 0));
}

#[test]
fn arguments_are_filled_in_as_claude_code_documents() {
    let project = Project::default();
    let load = |body: &str, arguments: &str| {
        let invocation = Invocation { arguments, skill_folder: "/s", project_folder: "/p" };
        view(&project, Host::ClaudeCode)
            .loaded(&skill("a", Scope::Project, "arguments: from to via", body), Some(invocation))
            .text()
    };
    for (body, loaded) in [
        ("$ARGUMENTS|$ARGUMENTS[1]|$0|$2|$ARGUMENTS[9]", "北京 \"New York\"|New York|北京|$2|$ARGUMENTS[9]"),
        ("$from $to [$via] $fromage", "北京 New York [] $fromage"),
        ("$1.00 \\$1 \\\\$1", "New York.00 $1 \\\\New York"),
        ("${CLAUDE_SKILL_DIR}/a ${CLAUDE_PROJECT_DIR}", "/s/a /p\n\nARGUMENTS: 北京 \"New York\""),
    ] {
        assert_eq!(load(body, "北京 \"New York\""), loaded);
    }
    assert_eq!(load("$0 $1", "it's #2"), "it's #2");
    assert_eq!(load("$0", "'$1' b"), "$1");
}

#[test]
fn injected_commands_are_marked_only_where_they_would_run() {
    let body = "!`date` Hi!`no` 现在 !`git log`\n```!\nls !`x`\n```\n!`unclosed\n";
    let (project, skill) = (Project::default(), skill("a", Scope::Project, "", body));
    let seen = view(&project, Host::ClaudeCode).loaded(&skill, None);
    assert_eq!(passages(&seen, Fate::Command), ["!`date`", "!`git log`", "```!\nls !`x`\n```"]);
    assert_eq!(seen.text(), body);
    assert!(view(&project, Host::Codex).loaded(&skill, None).is_whole());
}

#[test]
fn compaction_keeps_the_start_of_the_newest_skills() {
    let project = Project::default();
    let (kept, _) = view(&project, Host::ClaudeCode).after_compaction(&[10, 4000, 9000, 9000, 9000, 9000, 2000]);
    assert_eq!(kept.unwrap(), [0, 0, 5000, 5000, 5000, 5000, 2000]);
    assert_eq!(view(&project, Host::Gemini).after_compaction(&[10]).0, None);
}
