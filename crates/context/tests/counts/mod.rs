use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;
use toolwright_context::layout::{OPENAI_TOOLS_ONCE, openai_covers, openai_function, openai_messages};
use toolwright_context::{Counter, Tokenizer};

fn tokenizers() -> impl Iterator<Item = Tokenizer> {
    Tokenizer::NAMES.iter().map(|(_, tokenizer)| *tokenizer)
}

/// The totals are those that OpenAI's API reported in its cookbook.
#[test]
fn a_request_with_a_function_costs_what_openai_charged() {
    let schema = json!({"type": "object", "required": ["location"], "properties": {
        "location": {"type": "string", "description": "The city and state, e.g. San Francisco, CA"},
        "unit": {"type": "string", "description": "The unit of temperature to return", "enum": ["celsius", "fahrenheit"]},
    }});
    let messages = [
        ("system", "You are a helpful assistant that can answer to questions about the weather."),
        ("user", "What's the weather like in San Francisco?"),
    ];
    let total = |tokenizer| {
        openai_function(tokenizer, "get_current_weather", "Get the current weather in a given location", &schema)
            + OPENAI_TOOLS_ONCE
            + openai_messages(tokenizer, &messages)
    };
    assert_eq!([Tokenizer::O200k, Tokenizer::Cl100k].map(total), [101, 105]);
    assert!(openai_covers(&schema));
}

#[test]
fn what_the_cookbook_leaves_out_is_not_free() {
    let cost = |schema: &_| openai_function(Tokenizer::O200k, "book", "Books", schema);
    let inner = json!({"properties": {"name": {"type": "string", "description": "As on the passport"}}});
    let bare = cost(&json!({"properties": {"who": {}}}));
    for who in [inner.clone(), json!({"items": inner}), json!({"anyOf": [inner]})] {
        let schema = json!({"properties": {"who": who}});
        assert!(cost(&schema) >= bare + Tokenizer::O200k.count("name string As on the passport"));
        assert!(!openai_covers(&schema));
    }
}

/// None of these texts was in the fit. The figures are ctok's.
#[test]
fn claude_estimates_are_near_the_reference() {
    for (text, reference) in [
        (include_str!("english.txt"), [173, 129]),
        (include_str!("chinese.txt"), [174, 173]),
        (include_str!("tool.txt"), [171, 120]),
    ] {
        for (tokenizer, reference) in [Tokenizer::Claude, Tokenizer::Claude46].into_iter().zip(reference) {
            let estimate = tokenizer.count(text.trim_end());
            assert!(estimate.abs_diff(reference) * 100 <= reference * 6, "{estimate} for {reference}: {text}");
        }
    }
}

#[test]
fn special_tokens_and_huge_runs_are_estimated_as_text() {
    assert!(Tokenizer::Claude.count("<|endoftext|>") > 3);
    for run in [" ".repeat(1_200_000), "a".repeat(200_000), "字".repeat(50_000)] {
        assert!(Tokenizer::Claude.count(&run) > 1000);
    }
}

#[test]
fn the_pieces_are_words() {
    let pieces = Tokenizer::Claude.weigh("Rebooks unrefundable fares.");
    assert_eq!(pieces.iter().map(|(text, _)| text).collect::<Vec<_>>(), ["Rebooks", " unrefundable", " fares", "."]);
    assert!(pieces[1].1 > pieces[3].1);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn paragraphs_and_pieces_add_up(text in "(\n\n|\n\n|\r\n|[\n /\t.#aZ7'\u{a0}\u{301}é票𠮷😀]|word|'s){0,30}") {
        for tokenizer in tokenizers() {
            let (count, pieces) = (tokenizer.count(&text), tokenizer.weigh(&text));
            prop_assert_eq!(Counter::default().count(tokenizer, &text), count);
            prop_assert!((pieces.iter().map(|(_, tokens)| tokens).sum::<f32>() - count as f32).abs() < 0.01);
            prop_assert_eq!(&pieces.into_iter().map(|(piece, _)| piece).collect::<String>(), &text);
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn paragraphs_add_up_in_real_skills() {
    let corpus = std::path::PathBuf::from(std::env::var_os("TOOLWRIGHT_CORPUS").expect("TOOLWRIGHT_CORPUS"));
    let files = walkdir::WalkDir::new(corpus.join("skills")).into_iter().map(|entry| entry.unwrap().into_path());
    let skills: Vec<_> = files.filter(|file| file.ends_with("SKILL.md")).collect();
    assert!(!skills.is_empty());
    let counter = Counter::default();
    for skill in skills {
        let text = std::fs::read_to_string(&skill).unwrap();
        for tokenizer in tokenizers() {
            assert_eq!(counter.count(tokenizer, &text), tokenizer.count(&text), "{}", skill.display());
        }
    }
}
