use serde_json::{Value, json};
use toolwright_chain::Call;
use toolwright_chain::scenario::{self, Play};
use toolwright_formats::contract::{Outcome, Tool};
use toolwright_formats::scenario::Scenario;

use crate::desk::assert_worded;
use crate::{Desk, assert_has, english, hold_seat, seat, tool};

/// `look` and `book` each take an hour, and only `look` is concurrency-safe. `book` needs `look`.
fn desk() -> Desk {
    let slow = |name: &str, behavior: Value| -> Tool {
        tool(
            json!({"name": name, "behavior": behavior, "run": {"mock": [{"delay": "1h", "result": {"seats": ["14A"]}}]}}),
        )
    };
    Desk::default()
        .with_tool(hold_seat())
        .with_tool(slow("look", json!({"read_only": true, "concurrency_safe": true})))
        .with_tool(slow("book", json!({"needs": ["look"]})))
        .with_tool(tool(json!({"name": "get_hold_status", "behavior": {"read_only": true}})))
}

fn play_at(desk: &Desk, scenario: Value) -> Play {
    let scenario = Scenario::read("tools/trip.scenario.yaml", format!("{scenario:#}"));
    let play = desk.within(|surroundings| scenario::play(&scenario, &Call::default(), surroundings));
    play.calls.iter().for_each(|call| assert_worded(&call.trace));
    play
}

fn play(steps: Value) -> Play {
    play_at(&desk(), json!({"steps": steps}))
}

fn outcomes(play: &Play) -> Vec<Outcome> {
    play.calls.iter().map(|call| call.trace.outcome).collect()
}

fn flags(play: &Play) -> Vec<(usize, &str)> {
    let calls = play.calls.iter().enumerate();
    calls.flat_map(|(index, call)| call.placement.flags.iter().map(move |flag| (index, &*flag.code))).collect()
}

#[test]
fn a_step_uses_an_earlier_result_but_none_of_its_own_group() {
    let hold = json!({"call": "hold_seat", "input": seat("{{ steps.look.result.seats[0] }}")});
    assert_eq!(play(json!([{"call": "look"}, hold])).calls[1].trace.result["seat"], "14A");
    let together = play(json!([{"parallel": [{"call": "look"}, hold]}]));
    assert_eq!(together.calls.len(), 1);
    assert_has(&english(&together.misses[0].message), "needs steps.look,");
}

#[test]
fn safe_calls_overlap_and_others_queue_in_virtual_time() {
    let calls = ["look", "look", "book", "book", "look", "look"].map(|name| json!({"call": name}));
    let play = play(json!([{"parallel": calls}, {"call": "look"}]));
    let hours: Vec<u64> = play.calls.iter().map(|call| call.placement.start_micros / 3_600_000_000).collect();
    assert_eq!(hours, [0, 0, 1, 2, 3, 3, 4]);
}

#[test]
fn a_call_whose_needs_have_not_run_is_flagged() {
    assert_eq!(flags(&play(json!([{"call": "book"}, {"call": "look"}, {"call": "book"}]))), [(0, "flag-needs")]);
    assert_eq!(
        flags(&play(json!([{"call": "look", "fault": "backend_error"}, {"call": "book"}]))),
        [(1, "flag-needs")]
    );
}

#[test]
fn what_follows_a_timeout_decides_how_many_seats_are_held() {
    let lost = json!({"call": "hold_seat", "input": seat("12C"), "fault": "timeout"});
    let new_key = json!({"call": "hold_seat", "input": {"flight": "TW101", "seat": "12A", "request_id": "r2"}});
    for (steps, holds, expected) in [
        (json!([lost, new_key]), 2, vec![(1, "flag-blind-retry")]),
        (json!([lost]), 1, vec![(0, "flag-unchecked")]),
        (json!([lost, {"call": "get_hold_status", "input": {"request_id": "r1"}}]), 1, vec![]),
        (json!([lost, {"call": "get_hold_status", "input": {"request_id": "r2"}}]), 1, vec![(0, "flag-unchecked")]),
        (json!([lost, {"call": "hold_seat", "input": seat("12C")}]), 1, vec![]),
    ] {
        let play = play(steps);
        assert_eq!((play.state.lists["holds"].len(), flags(&play)), (holds, expected));
    }
}

#[test]
fn a_subagent_has_its_own_tools_and_rules_and_no_more_than_its_parent() {
    let (look, book) = (json!({"call": "look", "approve": false}), json!({"call": "book"}));
    let inner = json!({"subagent": "inner", "tools": ["book"], "steps": [book]});
    let finder = json!({"subagent": "finder", "tools": "look, Agent", "permissions": {"allow": ["mcp__airline"]}, "steps": [look, book, inner]});
    let play = play(json!([finder, look]));
    let (ok, denied) = (Outcome::Ok, Outcome::PermissionDenied);
    assert_eq!(outcomes(&play), [ok, ok, denied, ok, denied, denied]);
    assert_eq!(Vec::from_iter(play.calls.iter().map(|call| call.placement.agents.len())), [0, 1, 1, 1, 2, 0]);
}

#[test]
fn a_denied_subagent_takes_none_of_its_steps() {
    let desk = Desk { settings: json!({"permissions": {"deny": ["Agent(finder)"]}}), ..desk() };
    let play = play_at(&desk, json!({"steps": [{"subagent": "finder", "steps": [{"call": "look"}]}]}));
    assert_eq!((outcomes(&play), play.misses.len()), (vec![Outcome::PermissionDenied], 1));
}

#[test]
fn loading_a_skill_shows_its_body_and_brings_its_grants() {
    let (desk, look) =
        (desk().with_skill("allowed-tools: mcp__airline__look"), json!({"call": "look", "approve": false}));
    let play = play_at(&desk, json!({"steps": [look, {"load_skill": "booking"}, look]}));
    assert_eq!(outcomes(&play), [Outcome::PermissionDenied, Outcome::Ok, Outcome::Ok]);
    assert_has(&play.calls[1].trace.model_sees, "Ask first.");
}

#[test]
fn no_step_follows_a_hook_that_stops_the_agent() {
    let hook = json!({"type": "command", "command": "echo '{\"continue\": false}'"});
    let desk = Desk { settings: json!({"hooks": {"PostToolUse": [{"hooks": [hook]}]}}), ..desk() };
    let play = play_at(&desk, json!({"steps": [{"call": "look"}, {"call": "book"}]}));
    assert_eq!((play.calls.len(), &*play.misses[0].message.code), (1, "scenario-agent-stopped"));
}

#[test]
fn each_unmet_expectation_is_named() {
    let hold = |place: &str, expect: Value| json!({"call": "hold_seat", "input": seat(place), "expect": expect});
    let steps = [
        hold("13A", json!("ok")),
        hold("2B", json!({"error": "NO_SUCH_SEAT"})),
        hold("12C", json!({"result": {"seat": "12A"}})),
        json!({"call": "hold_sat"}),
    ];
    let play = play_at(&desk(), json!({"steps": steps, "state": {"holds": [{}]}, "expect": {"state": {"holds": 1}}}));
    let own = play.calls.iter().flat_map(|call| &call.placement.misses);
    let misses: Vec<String> = own.chain(play.misses.iter().map(|miss| &miss.message)).map(english).collect();
    assert_has(&misses[0], "Expected “Succeeded”, got “Broke a rule”.");
    assert_eq!(
        misses[1..],
        [
            "Expected the error NO_SUCH_SEAT, got SEAT_TAKEN.",
            "Expected result.seat to be \"12A\", got \"12C\".",
            "There is no tool named “hold_sat”.",
            "Expected 1 in the list holds, got 2.",
        ]
    );
}

#[test]
fn a_scenario_with_nothing_to_do_does_not_pass() {
    assert_eq!(play(json!([])).misses[0].message.code, "scenario-no-steps");
    assert_eq!(play(json!([{"call": ""}])).misses[0].message.code, "scenario-unnamed");
    assert_has(&english(&play(json!([{"call": "look", "expected": "timed_out"}])).misses[0].message), "expected");
    let ending_with =
        |list: &str| play_at(&desk(), json!({"steps": [{"call": "look"}], "expect": {"state": {list: 0}}}));
    assert_eq!([ending_with("holds").misses.len(), ending_with("hold").misses.len()], [0, 1]);
}
