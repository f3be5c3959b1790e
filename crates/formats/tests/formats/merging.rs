use proptest::prelude::*;
use toolwright_formats::merge::{Merge, Region, Resolution};

#[test]
fn changes_on_neighbouring_lines_merge_and_keep_the_disks_line_endings() {
    let merge = Merge::new("a\nb\nc\n", "A\nb\nc\n", "a\r\nB\r\nc\r\n");
    assert_eq!(merge.resolve(&[]).unwrap(), "A\r\nB\r\nc\r\n");
}

#[test]
fn one_line_changed_twice_is_a_clash_with_both_sides() {
    let merge = Merge::new("a\nb", "a\nmine", "a\ntheirs");
    assert_eq!(merge.regions[1], Region::Clash { base: "b".into(), mine: "mine".into(), theirs: "theirs".into() });
    assert_eq!(merge.resolve(&[]), None);
    assert_eq!(merge.resolve(&[Resolution::Both]).unwrap(), "a\nmine\ntheirs");
}

#[test]
fn two_additions_in_one_place_clash_unless_they_are_the_same() {
    assert_eq!(Merge::new("a\n", "a\nx\n", "a\nz\n").resolve(&[]), None);
    assert_eq!(Merge::new("a\n", "a\nx\n", "a\nx\n").resolve(&[]).unwrap(), "a\nx\n");
}

#[test]
fn no_added_line_is_ever_dropped() {
    let side = || prop::collection::vec(0..8_u8, 6);
    let write = |who: &str, moves: &[u8]| -> String {
        let line = |(index, what): (usize, &u8)| match what {
            0 => String::new(),
            1 => format!("{who} changed {index}\n"),
            2 => format!("line {index}\n{who} added {index}\n"),
            _ => format!("line {index}\n"),
        };
        moves.iter().enumerate().map(line).collect()
    };
    let outcome = crate::seeded(1000).run(&(side(), side()), |(mine, theirs)| {
        let (mine, theirs) = (write("I", &mine), write("they", &theirs));
        let merge = Merge::new(&write("", &[7; 6]), &mine, &theirs);
        let clashes = merge.regions.iter().filter(|region| matches!(region, Region::Clash { .. })).count();
        let merged = merge.resolve(&vec![Resolution::Both; clashes]).unwrap();
        for line in mine.lines().chain(theirs.lines()).filter(|line| !line.starts_with("line")) {
            prop_assert_eq!(merged.matches(line).count(), 1);
        }
        Ok(())
    });
    outcome.unwrap();
}
