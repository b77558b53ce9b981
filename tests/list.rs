//! The linked list, through its public API. CI runs this file under valgrind as well.

use std::collections::VecDeque;
use std::rc::Rc;

use bracket_snake::list::{Cursor, List, OwnedNode};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn list(letters: &str) -> List<char> {
    letters.chars().collect()
}

fn spelled(list: &List<char>) -> String {
    list.iter().collect()
}

/// Follows the links themselves, in both directions, without trusting the stored length.
fn assert_links<T: PartialEq + std::fmt::Debug>(list: &List<T>, model: &VecDeque<T>) {
    let values = |cursors: &mut dyn Iterator<Item = Cursor<'_, T>>, expected: Vec<&T>| {
        assert_eq!(
            cursors
                .take(model.len() + 1)
                .map(Cursor::value)
                .collect::<Vec<_>>(),
            expected
        );
    };
    values(
        &mut std::iter::successors(list.head(), |node| node.next()),
        model.iter().collect(),
    );
    values(
        &mut std::iter::successors(list.tail(), |node| node.prev()),
        model.iter().rev().collect(),
    );
    for node in std::iter::successors(list.head(), |node| node.next()) {
        assert!(
            node.next()
                .and_then(Cursor::prev)
                .is_none_or(|back| std::ptr::eq(back.value(), node.value()))
        );
        assert_eq!(
            (Some(node.head().value()), Some(node.tail().value())),
            (model.front(), model.back())
        );
    }
    assert_eq!(
        (list.len(), list.is_empty()),
        (model.len(), model.is_empty())
    );
}

#[test]
fn in_abcdefgh_the_third_after_c_is_f_and_the_twentieth_is_h() {
    let list = list("ABCDEFGH");
    let c = list.head().unwrap().nth_next(2);
    assert_eq!(
        [c, c.nth_next(3), c.nth_next(20), c.head(), c.tail()].map(|node| *node.value()),
        ['C', 'F', 'H', 'A', 'H']
    );
}

#[test]
fn n_before_b_in_abc_gives_anbc() {
    let mut list = list("ABC");
    list.head_mut()
        .unwrap()
        .nth_next(1)
        .insert_before(OwnedNode::new('N'));
    assert_eq!(spelled(&list), "ANBC");
}

#[test]
fn n_after_b_in_abc_gives_abnc() {
    let mut list = list("ABC");
    list.head_mut()
        .unwrap()
        .nth_next(1)
        .insert_after(OwnedNode::new('N'));
    assert_eq!(spelled(&list), "ABNC");
}

#[test]
fn an_unlinked_node_keeps_its_address_and_can_join_another_list() {
    let (mut first, mut second) = (list("ABC"), List::new());
    let address: *const char = first.head().unwrap().nth_next(1).value();
    let node = first.head_mut().unwrap().nth_next(1).unlink();
    assert!(node.has_null_links());
    second.link_tail(node);
    assert_eq!(
        (spelled(&first).as_str(), spelled(&second).as_str()),
        ("AC", "B")
    );
    assert!(std::ptr::eq(second.head().unwrap().value(), address));
}

#[test]
fn an_editing_cursor_reaches_both_ends() {
    let mut list = list("ABC");
    *list.head_mut().unwrap().nth_next(1).tail().value_mut() = 'Z';
    *list.tail_mut().unwrap().head().value_mut() = 'Y';
    assert_eq!(spelled(&list), "YBZ");
}

#[test]
fn iteration_from_both_ends_meets_in_the_middle() {
    let list = list("ABC");
    let mut iter = list.iter().copied();
    let seen = [
        iter.next_back(),
        iter.next(),
        iter.next_back(),
        iter.next(),
        iter.next_back(),
    ];
    assert_eq!(seen, [Some('C'), Some('A'), Some('B'), None, None]);
}

#[test]
fn an_editing_cursor_steps_both_ways_and_ends_at_null() {
    let mut list = list("ABC");
    let mut b = list.head_mut().unwrap().next().unwrap();
    b.insert_after(OwnedNode::new('N'));
    *b.next().unwrap().next().unwrap().value_mut() = 'Z';
    assert_eq!(
        list.tail_mut()
            .unwrap()
            .prev()
            .unwrap()
            .prev()
            .unwrap()
            .unlink()
            .into_value(),
        'B'
    );
    assert!(list.head_mut().unwrap().prev().is_none() && list.tail_mut().unwrap().next().is_none());
    assert_links(&list, &"ANZ".chars().collect());
}

#[test]
fn values_move_out_from_both_ends_and_the_rest_are_dropped() {
    let counter = Rc::new(());
    let list: List<_> = (0..5).map(|n| (n, Rc::clone(&counter))).collect();
    let mut values = list.into_iter();
    let (first, last) = (values.next().unwrap(), values.next_back().unwrap());
    assert_eq!(
        (first.0, last.0, values.len(), Rc::strong_count(&counter)),
        (0, 4, 3, 6)
    );
    drop(values);
    assert_eq!(Rc::strong_count(&counter), 3);
}

#[test]
fn a_cloned_iterator_goes_on_by_itself_in_another_thread() {
    struct NotClone(char);
    let list: List<_> = "ABCD".chars().map(NotClone).collect();
    let mut iter = list.iter();
    iter.next();
    let copy = iter.clone();
    std::thread::scope(|scope| {
        let backwards = scope.spawn(move || copy.rev().map(|value| value.0).collect::<String>());
        assert_eq!(iter.map(|value| value.0).collect::<String>(), "BCD");
        assert_eq!(backwards.join().unwrap(), "DCB");
    });
}

#[test]
fn a_clone_shares_no_nodes() {
    let mut original = list("ABC");
    let copy = original.clone();
    *original.head_mut().unwrap().value_mut() = 'Z';
    drop(original);
    assert_eq!(spelled(&copy), "ABC");
}

#[test]
fn a_million_nodes_are_sent_to_a_thread_and_dropped_on_its_small_stack() {
    let list: List<u32> = (0..1_000_000).collect();
    let thread = std::thread::Builder::new()
        .stack_size(64 * 1024)
        .spawn(move || list.len());
    assert_eq!(thread.unwrap().join().unwrap(), 1_000_000);
}

#[test]
fn every_value_is_dropped_exactly_once() {
    let counter = Rc::new(());
    let mut list: List<_> = std::iter::repeat_n(Rc::clone(&counter), 5).collect();
    let node = list.unlink_tail().unwrap();
    assert_eq!(Rc::strong_count(&counter), 6);
    drop(list);
    assert_eq!(Rc::strong_count(&counter), 2);
    drop(node);
    assert_eq!(Rc::strong_count(&counter), 1);
}

#[test]
fn a_value_that_panics_as_it_is_dropped_leaks_none_of_the_others() {
    struct Value {
        panics: bool,
        _counted: Rc<()>,
    }
    impl Drop for Value {
        fn drop(&mut self) {
            if self.panics {
                std::panic::resume_unwind(Box::new(()));
            }
        }
    }
    for panicking in 0..4 {
        let counter = Rc::new(());
        let list: List<_> = (0..4)
            .map(|n| Value {
                panics: n == panicking,
                _counted: Rc::clone(&counter),
            })
            .collect();
        assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| drop(list))).is_err());
        assert_eq!(Rc::strong_count(&counter), 1);
    }
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    /// As many operations remove as add, so the list keeps coming back to one node and to none.
    #[test]
    fn random_operations_agree_with_vecdeque(
        operations in prop::collection::vec((0..9u8, 0..8usize), 0..80),
    ) {
        let (mut list, mut model) = (List::<Box<usize>>::new(), VecDeque::new());
        let mut spare: Vec<OwnedNode<Box<usize>>> = Vec::new();
        for (fresh, (operation, n)) in operations.into_iter().enumerate() {
            let at = n.min(model.len().saturating_sub(1));
            if operation < 4 {
                let node = spare
                    .pop()
                    .unwrap_or_else(|| OwnedNode::new(Box::new(fresh)));
                let value = node.value().clone();
                match (operation, list.head_mut()) {
                    (0, Some(head)) => {
                        head.nth_next(n).insert_before(node);
                        model.insert(at, value)
                    }
                    (1, Some(head)) => {
                        head.nth_next(n).insert_after(node);
                        model.insert(at + 1, value)
                    }
                    (2, _) => {
                        list.link_head(node);
                        model.push_front(value)
                    }
                    _ => {
                        list.link_tail(node);
                        model.push_back(value)
                    }
                }
            } else if operation < 8 {
                let (node, expected) = match operation {
                    4 => (list.unlink_head(), model.pop_front()),
                    5 => (list.unlink_tail(), model.pop_back()),
                    _ => (
                        list.head_mut().map(|head| head.nth_next(n).unlink()),
                        model.remove(at),
                    ),
                };
                prop_assert_eq!(node.as_ref().map(OwnedNode::value), expected.as_ref());
                prop_assert!(node.iter().all(OwnedNode::has_null_links));
                spare.extend(node.filter(|_| n % 2 == 0));
            } else {
                list = list.clone();
            }
            assert_links(&list, &model);
        }
        prop_assert!(list.into_iter().eq(model));
    }
}
