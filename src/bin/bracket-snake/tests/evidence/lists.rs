//! The cases for the list.

use std::collections::VecDeque;

use bracket_snake::list::{Cursor, CursorMut, List, OwnedNode};

use super::page::Claim;

/// A list, and what its links spelled after each operation.
struct ListCase {
    list: List<char>,
    transcript: String,
}

impl ListCase {
    fn new(letters: &str) -> Self {
        let mut case = Self {
            list: letters.chars().collect(),
            transcript: String::new(),
        };
        case.gives(&format!("the list {letters}"), letters);
        case
    }

    fn node(&mut self, letter: char) -> CursorMut<'_, char> {
        let index = self.list.iter().position(|&value| value == letter).unwrap();
        self.list.head_mut().unwrap().nth_next(index)
    }

    /// After `operation`, the `next` links must spell `expected`, and the `prev` links its reverse.
    #[track_caller]
    fn gives(&mut self, operation: &str, expected: &str) {
        let letter = |node: Cursor<'_, char>| node.value().to_string();
        let forwards: Vec<_> = std::iter::successors(self.list.head(), |node| node.next())
            .map(letter)
            .collect();
        let backwards: Vec<_> = std::iter::successors(self.list.tail(), |node| node.prev())
            .map(letter)
            .collect();
        assert_eq!(
            [forwards.concat(), backwards.concat()],
            [expected.into(), expected.chars().rev().collect::<String>()]
        );
        let [forwards, backwards] = [forwards, backwards].map(|walk| walk.join(" → "));
        self.transcript += &format!(
            "{operation}\n  head, by next: {forwards} → null\n  tail, by prev: {backwards} → \
             null\n\n"
        );
    }
}

#[test]
fn a_walk_stops_at_the_tail() {
    let claim = Claim {
        title: "Walk the list",
        objective: "A walk along the `next` links stops at the tail.",
        input: "From C in `ABCDEFGH`, follow 3 links, and then 20.",
        expected: "3 links reach F. 20 links stop at H.",
    };
    let ListCase {
        list,
        mut transcript,
    } = ListCase::new("ABCDEFGH");
    let c = list.head().unwrap().nth_next(2);
    for (links, expected) in [(3, 'F'), (20, 'H')] {
        let reached = *c.nth_next(links).value();
        assert_eq!(reached, expected);
        transcript += &format!("{links} links on from {}: {reached}\n", c.value());
    }
    claim.is_shown_by(a_walk_stops_at_the_tail, &transcript);
}

#[test]
fn a_node_goes_before_or_after_another() {
    let claim = Claim {
        title: "Insert a node",
        objective: "A node can be linked in on either side of another.",
        input: "In `ABC`, insert N before B. In another `ABC`, insert N after B.",
        expected: "The lists are `ANBC` and `ABNC`.",
    };
    let (mut before, mut after) = (ListCase::new("ABC"), ListCase::new("ABC"));
    before.node('B').insert_before(OwnedNode::new('N'));
    before.gives("insert N before B", "ANBC");
    after.node('B').insert_after(OwnedNode::new('N'));
    after.gives("insert N after B", "ABNC");
    claim.is_shown_by(
        a_node_goes_before_or_after_another,
        &(before.transcript + &after.transcript),
    );
}

#[test]
fn unlinking_joins_the_neighbours() {
    let claim = Claim {
        title: "Unlink a node",
        objective: "A node can be taken from the middle, the head or the tail.",
        input: "From `ABCDE`, unlink C, then A, then E.",
        expected: "`ABDE`, `BDE` and `BD` are left. Each unlinked node has null links.",
    };
    let mut case = ListCase::new("ABCDE");
    for (letter, left) in [('C', "ABDE"), ('A', "BDE"), ('E', "BD")] {
        let node = case.node(letter).unlink();
        assert!(node.has_null_links());
        case.gives(&format!("unlink {letter}"), left);
    }
    claim.is_shown_by(unlinking_joins_the_neighbours, &case.transcript);
}

#[test]
fn the_links_agree_both_ways() {
    let claim = Claim {
        title: "Keep the links whole",
        objective: "The `next` and `prev` links always agree.",
        input: "In `ABC`, move the tail to the head three times.",
        expected: "The list reads `CAB`, `BCA` and `ABC`, and the reverse by `prev`.",
    };
    let (mut case, mut model) = (ListCase::new("ABC"), VecDeque::from(['A', 'B', 'C']));
    for _ in 0..3 {
        let tail = case.list.unlink_tail().unwrap();
        case.list.link_head(tail);
        model.rotate_right(1);
        case.gives("relink the tail as the head", &String::from_iter(&model));
    }
    claim.is_shown_by(the_links_agree_both_ways, &case.transcript);
}
