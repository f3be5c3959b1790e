use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};
use toolwright_formats::yaml::{edit_file, parse};
use toolwright_formats::{Edit, FieldPath, Key, field};

use crate::{seeded, set, skill};

const DOCUMENT: &str = "\
# head 注释
name: demo   # trailing
description: >-
  Folded 😀 text
  on two lines.
quoted: \"a: b\"
literal: |
  one
  two

input:
  required: [a, 'b c']
  properties:
    # about a
    a: {type: string, enum: [x, z]}
    b:
      type: integer
    empty:
rules:
- check: one
  error: E
-   - nested
    - list
- {k: v}
last: plain text
  that wraps
# tail
";

/// Text made of what is hardest to write in YAML.
pub fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = [
        " ",
        "  ",
        "\n",
        "\t",
        "\r",
        ": ",
        ":",
        " #",
        "#",
        "'",
        "\"",
        "\\",
        "- ",
        "---",
        "...",
        "[",
        "]",
        "{{",
        "}",
        ",",
        "&",
        "*",
        "!",
        "|",
        ">",
        "%",
        "@",
        "`",
        "?",
        "~",
        "no",
        "null",
        "1.0",
        "0x1F",
        "Holds a seat",
        "周报",
        "：",
        "😀",
        "\u{a0}",
        "\u{85}",
        "\u{2028}",
        "\u{feff}",
        "\0",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..7).prop_map(|pieces| pieces.concat())
}

fn any_value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![4 => awkward_text().prop_map(Value::from), 1 => any::<i32>().prop_map(Value::from), 1 => Just(json!(true)), 1 => Just(Value::Null)];
    leaf.prop_recursive(2, 8, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from),
            prop::collection::vec((awkward_text(), inner), 0..3).prop_map(|pairs| pairs.into_iter().collect()),
        ]
    })
}

fn places(at: FieldPath, value: &Value, found: &mut Vec<FieldPath>) {
    value.as_array().into_iter().flatten().enumerate().for_each(|(index, item)| places(at.join(index), item, found));
    value.as_object().into_iter().flatten().for_each(|(key, item)| places(at.join(key), item, found));
    found.extend((!at.0.is_empty()).then_some(at));
}

fn value_at<'a>(data: &'a mut Value, at: &FieldPath) -> &'a mut Value {
    at.0.iter().fold(data, |value, key| match key {
        Key::Index(index) => &mut value[index],
        Key::Name(name) => &mut value[name],
    })
}

/// An edit of the given kind at `at`, made to `data` by other means than the editor's.
fn edit_by_hand(data: &mut Value, at: FieldPath, kind: u8, value: Value, name: String) -> Edit {
    let (parent, key) = at.split_last().map(|(parent, key)| (parent, key.clone())).unwrap();
    match (kind, value_at(data, &parent), key) {
        (0, Value::Array(items), Key::Index(index)) => drop(items.remove(index)),
        (0, Value::Object(map), Key::Name(key)) => drop(map.shift_remove(&key)),
        (1, Value::Array(items), Key::Index(index)) => {
            items.insert(index, value.clone());
            return Edit::Insert { at: parent, index: Some(index), value };
        }
        (1, Value::Object(map), _) => {
            map.insert(name.clone(), value.clone());
            return set(parent.join(&name), value);
        }
        (2, Value::Array(items), Key::Index(index)) => {
            items[..=index].rotate_right(1);
            return Edit::Move { at: parent, from: index, to: 0 };
        }
        (2, Value::Object(map), Key::Name(key)) if !map.contains_key(&name) && !name.trim().is_empty() => {
            let moved = map.shift_remove(&key).unwrap();
            map.insert(name.clone(), moved);
            return Edit::Rename { at, to: name };
        }
        _ => {
            *value_at(data, &at) = value.clone();
            return set(at, value);
        }
    }
    Edit::Remove { at }
}

#[test]
fn any_edits_give_the_right_data_and_leave_other_fields_alone() {
    let step = (any::<Index>(), 0..4_u8, any_value(), awkward_text());
    let outcome = seeded(400).run(&(any::<bool>(), prop::collection::vec(step, 1..5)), |(crlf, steps)| {
        let ending = if crlf { "\r\n" } else { "\n" };
        let mut text = DOCUMENT.replace('\n', ending);
        let mut data = parse(&text).unwrap();
        let mut untouched = vec![
            ("", "# head 注释\n"),
            ("", "# tail\n"),
            ("name", "name: demo   # trailing\n"),
            ("description", "description: >-\n  Folded 😀 text\n  on two lines.\n"),
            (
                "input",
                "input:\n  required: [a, 'b c']\n  properties:\n    # about a\n    a: {type: string, enum: [x, z]}\n",
            ),
            ("rules", "rules:\n- check: one\n  error: E\n-   - nested\n"),
        ];
        for (place, kind, value, name) in steps {
            let mut found = Vec::new();
            places(field![], &data, &mut found);
            let at = place.get(&found).clone();
            untouched.retain(|(key, _)| key.is_empty() || at.0[0] != Key::from(*key));
            let edit = edit_by_hand(&mut data, at, kind, value, name);
            text = edit_file(&text, &[], std::slice::from_ref(&edit))
                .unwrap_or_else(|error| panic!("{error:?} for {edit:?} in\n{text}"));
            prop_assert_eq!(&parse(&text).unwrap(), &data);
        }
        for (_, lines) in untouched {
            prop_assert!(text.contains(&lines.replace('\n', ending)), "lost {:?} from\n{}", lines, text);
        }
        prop_assert_eq!(text.matches(ending).count(), text.matches('\n').count());
        Ok(())
    });
    outcome.unwrap();
}

/// Checks that setting the description changes its own bytes and no others.
pub fn assert_only_description_changes(text: &str, description: &str) {
    let before = skill(text);
    let after = skill(&before.edited(&[set(field!["description"], description)]).unwrap());
    let mut wanted = before.frontmatter.data.clone();
    wanted["description"] = description.into();
    assert_eq!(after.frontmatter.data, wanted, "{}", after.text);
    let [old, new] = [&before, &after].map(|skill| skill.frontmatter.span_of(&field!["description"]).unwrap());
    assert_eq!(text[..old.start], after.text[..new.start]);
    assert_eq!(text[old.end..], after.text[new.end..]);
}

#[test]
fn any_description_replaces_only_the_old_one() {
    let styles =
        ["Old.", "'Old.'  # note", "\"Old\n  text.\"", ">-\n  Old\n  text.", "|\n    Old.\n", "\n  Old\n  text."];
    let outcome = seeded(600).run(
        &(prop::sample::select(styles.to_vec()), any::<bool>(), awkward_text()),
        |(style, crlf, description)| {
            let text = format!("---\nname: demo\ndescription: {style}\n# 法务\n\"x.y\": [1,  2]\n---\nBody.\n");
            assert_only_description_changes(&text.replace('\n', if crlf { "\r\n" } else { "\n" }), &description);
            Ok(())
        },
    );
    outcome.unwrap();
}

#[test]
fn no_text_makes_reading_panic_and_fixes_settle() {
    let line = (
        prop::sample::select(vec!["", "name: ", "description:", "  ", "- ", "---", "键：", "k：", "\t"]),
        awkward_text(),
    );
    let outcome = seeded(3000).run(&prop::collection::vec(line, 0..5), |lines| {
        let yaml: String = lines.iter().map(|(start, rest)| format!("{start}{rest}\n")).collect();
        toolwright_formats::contract::Tool::read("tools/a.tool.yaml", yaml.clone());
        skill(&yaml);
        let mended = crate::broken_files::with_all_fixes(&format!("---\n{yaml}---\nBody\n"));
        prop_assert!(mended.ends_with("Body\n"));
        Ok(())
    });
    outcome.unwrap();
}
