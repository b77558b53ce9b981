//! The list's operations, each with the pointers that it changed.

use std::iter::successors;

use bracket_snake::list::{Cursor, CursorMut, List, OwnedNode};

use crate::links::Links;

const IS_THERE: &str = "the demo names only nodes that are in its list";

type Node<'a> = Cursor<'a, char>;

pub fn paragraphs() -> Vec<String> {
    [walks(), insertions(), relinking()].concat()
}

fn walks() -> Vec<String> {
    let list: List<char> = ('A'..='H').collect();
    let c = list.head().expect(IS_THERE).nth_next(2);
    let (to_head, to_tail) = (
        spelled(c, Node::prev, " -> "),
        spelled(c, Node::next, " -> "),
    );
    let (third, twentieth) = (c.nth_next(3).value(), c.nth_next(20).value());
    vec![
        format!(
            "Build a list by linking each letter in at the tail\n{}",
            drawn(&list)
        ),
        [
            "Walk from C, which changes nothing".into(),
            format!("  by prev to the head: {to_head} -> null"),
            format!("  by next to the tail: {to_tail} -> null"),
            format!("  to the 3rd next: {third}"),
            format!("  to the 20th next, stopping at the tail: {twentieth}"),
        ]
        .join("\n"),
    ]
}

fn insertions() -> Vec<String> {
    let abc = || "ABC".chars().collect::<List<char>>();
    let ((), before) = changed(&mut abc(), |list| {
        find(list, 'B').insert_before(OwnedNode::new('N'))
    });
    let ((), after) = changed(&mut abc(), |list| {
        find(list, 'B').insert_after(OwnedNode::new('N'))
    });
    vec![
        format!("Start a shorter list\n{}", drawn(&abc())),
        format!("Insert N before B in ABC\n{before}"),
        format!("Insert N after B in ABC\n{after}"),
    ]
}

/// Goes on from where the insertions end.
fn relinking() -> Vec<String> {
    let list = &mut "ABNC".chars().collect();
    let mut paragraphs = Vec::new();
    let mut say =
        |operation: &str, report: String| paragraphs.push(format!("{operation}\n{report}"));

    let (_, report) = unlinked(list, 'N');
    say("Unlink N from the middle", report);
    let (tail, report) = unlinked(list, 'C');
    say("Unlink the tail", report);
    say(
        "Link C in again as the head, which is how the snake moves",
        changed(list, |list| list.link_head(tail)).1,
    );
    let ((), report) = changed(list, |list| list.link_tail(OwnedNode::new('D')));
    say(
        "Link a new D in as the tail, which is how the snake then grows",
        report,
    );
    let (_, report) = unlinked(list, 'C');
    say("Unlink the head", report);

    let ((), report) = changed(&mut list.clone(), |copy| *find(copy, 'A').value_mut() = 'Z');
    let original = String::from_iter(list.iter());
    say(
        "Clone the list, and write Z in the head of the copy",
        format!("{report}\n  the original is still {original}"),
    );
    paragraphs
}

fn find(list: &mut List<char>, letter: char) -> CursorMut<'_, char> {
    let mut node = list.head_mut().expect(IS_THERE);
    while *node.as_cursor().value() != letter {
        node = node.next().expect(IS_THERE);
    }
    node
}

/// The letters that are met by following `link` from `start` until it is null.
fn spelled<'a>(start: Node<'a>, link: fn(Node<'a>) -> Option<Node<'a>>, separator: &str) -> String {
    let letters: Vec<_> = successors(Some(start), |&node| link(node))
        .map(|node| node.value().to_string())
        .collect();
    letters.join(separator)
}

/// The list read by `next` and then by `prev`, which shows that the two agree.
fn drawn(list: &List<char>) -> String {
    let forwards = spelled(list.head().expect(IS_THERE), Node::next, " <-> ");
    let backwards = spelled(list.tail().expect(IS_THERE), Node::prev, " <-> ");
    format!("  forwards:  null <- {forwards} -> null\n  backwards: null <- {backwards} -> null")
}

/// Carries out `operation`, and reports the list and the pointers that differ afterwards.
fn changed<R>(list: &mut List<char>, operation: impl FnOnce(&mut List<char>) -> R) -> (R, String) {
    let before = Links::of(list);
    let result = operation(list);
    let changes = Links::of(list).changes_since(&before);
    let writes: Vec<_> = changes
        .writes
        .iter()
        .map(|write| write.spelled(String::from))
        .collect();
    let writes = if writes.is_empty() {
        "no link".into()
    } else {
        writes.join(", ")
    };
    (result, format!("{}\n  changed:   {writes}", drawn(list)))
}

fn unlinked(list: &mut List<char>, letter: char) -> (OwnedNode<char>, String) {
    let (node, report) = changed(list, |list| find(list, letter).unlink());
    let links = if node.has_null_links() {
        "null"
    } else {
        "still set"
    };
    (
        node,
        format!("{report}\n  the caller owns {letter}, whose prev and next are {links}"),
    )
}
