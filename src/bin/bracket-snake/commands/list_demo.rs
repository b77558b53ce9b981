//! `list-demo`: each operation of the list, on letters.

use std::io::{self, Write};

use bracket_snake::list::{Cursor, CursorMut, List, OwnedNode};

const NOT_EMPTY: &str = "the demo never empties its list";

fn find(list: &List<char>, index: usize) -> Cursor<'_, char> {
    list.head().expect(NOT_EMPTY).nth_next(index)
}

fn edit(list: &mut List<char>, index: usize) -> CursorMut<'_, char> {
    list.head_mut().expect(NOT_EMPTY).nth_next(index)
}

fn unlinked(node: &OwnedNode<char>) -> String {
    let links = if node.has_null_links() { "null" } else { "still set" };
    format!("the caller owns {}, whose links are {links}", node.value())
}

pub fn run(out: &mut impl Write) -> io::Result<()> {
    let mut show = |operation: String, list: &List<char>| {
        let chain = |letters: Vec<&char>| {
            letters.iter().map(|letter| letter.to_string()).collect::<Vec<_>>().join(" <-> ")
        };
        let (forwards, backwards) = (chain(list.iter().collect()), chain(list.iter().rev().collect()));
        writeln!(out, "{operation}\n  forwards:  {forwards}\n  backwards: {backwards}\n")
    };

    let mut list: List<char> = ('A'..='H').collect();
    show("Build a list by linking each letter at the tail".into(), &list)?;
    let c = find(&list, 2);
    show(format!("From {}, go to the head: {}", c.value(), c.head().value()), &list)?;
    show(format!("From {}, go to the tail: {}", c.value(), c.tail().value()), &list)?;
    show(format!("From {}, go to the 3rd next: {}", c.value(), c.nth_next(3).value()), &list)?;
    show(
        format!("From {}, go to the 20th next, stopping at the tail: {}", c.value(), c.nth_next(20).value()),
        &list,
    )?;

    edit(&mut list, 1).insert_before(OwnedNode::new('N'));
    show("Insert N before B".into(), &list)?;
    edit(&mut list, 2).insert_after(OwnedNode::new('M'));
    show("Insert M after B".into(), &list)?;

    let interior = edit(&mut list, 5).unlink();
    show(format!("Unlink an interior node: {}", unlinked(&interior)), &list)?;
    let head = list.unlink_head().expect(NOT_EMPTY);
    show(format!("Unlink the head: {}", unlinked(&head)), &list)?;
    let tail = list.unlink_tail().expect(NOT_EMPTY);
    show(format!("Unlink the tail: {}", unlinked(&tail)), &list)?;

    let operation = format!("Link {} in again as the head, which is how the snake moves", tail.value());
    list.link_head(tail);
    show(operation, &list)?;
    let operation = format!("Link {} in again as the tail", head.value());
    list.link_tail(head);
    show(operation, &list)?;

    let mut copy = list.clone();
    *edit(&mut copy, 0).value_mut() = 'Z';
    show("Clone the list, and change the head of the copy to Z".into(), &copy)?;
    show("The original is as it was".into(), &list)
}
