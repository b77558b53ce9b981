//! The X-ray, checked against the list that it shows.

use bracket_snake::level::{built_in, mazes};
use bracket_snake::replay::Replay;
use bracket_snake::solver::autopilot;
use bracket_snake::{Direction, Mode, Pos, Rules, Setup, Size, Supply};
use ratatui::style::Modifier;

use super::harness::{Harness, Opening, corridor, game, turns};
use super::mazes::maze;
use crate::links::Links;
use crate::live_game::timeline::Timeline;
use crate::settings::theme::{Depth, ThemeName};
use crate::widgets::layout::top_margin;
use crate::widgets::xray::label;

const WINDOWS: [(u16, u16); 8] = [
    (40, 14),
    (60, 16),
    (60, 30),
    (74, 22),
    (80, 24),
    (100, 30),
    (120, 40),
    (200, 55),
];

fn first_puzzle() -> Harness {
    Harness::new(Opening::puzzle(built_in()[0].clone()))
}

/// A snake that winds down from the top left, row by row, with its head last.
fn coiled(size: Size, length: usize, rules: Rules) -> Replay {
    let row = |y: u16| {
        (0..size.width).map(move |x| {
            Pos::new(
                if y.is_multiple_of(2) {
                    x
                } else {
                    size.width - 1 - x
                },
                y,
            )
        })
    };
    let mut snake: Vec<_> = (0..size.height).flat_map(row).take(length).collect();
    snake.reverse();
    let mode = if rules.has_stomach() {
        Mode::Classic
    } else {
        Mode::Fruit
    };
    turns(Replay::new(
        mode,
        Setup::new(size, snake).validate(rules).unwrap(),
        3,
    ))
}

/// Each run of reversed text in the panel, but for the cross of a clog, from top to bottom.
fn highlighted(game: &Harness) -> Vec<String> {
    let (buffer, panel) = (game.buffer(), game.app.context.layout.unwrap().panel);
    let cells: Vec<_> = panel.positions().map(|pos| &buffer[pos]).collect();
    let runs = cells
        .split(|cell| !cell.modifier.contains(Modifier::REVERSED))
        .filter(|run| run.first().is_some_and(|cell| cell.symbol() != "×"));
    runs.map(|run| run.iter().map(|cell| cell.symbol()).collect())
        .collect()
}

/// The text across the middle of a cell of the board.
fn cells(game: &Harness) -> impl Fn(Pos) -> String {
    let (buffer, layout) = (game.buffer(), game.app.context.layout.unwrap());
    let (span, top) = (
        layout.span,
        top_margin(layout.span, game.app.context.settings.ascii),
    );
    move |pos| {
        let (left, y) = (
            layout.board.x + 1 + pos.x * span,
            layout.board.y + (top + pos.y * span + span / 2) / 2,
        );
        (left..left + span)
            .map(|x| buffer[(x, y)].symbol())
            .collect()
    }
}

fn in_every_look(game: &mut Harness, check: impl Fn(&mut Harness)) {
    for (width, height) in WINDOWS {
        for (theme, ascii) in [
            (ThemeName::Default, false),
            (ThemeName::Mono, false),
            (ThemeName::Mono, true),
        ] {
            game.resize(width, height)
                .in_ascii(ascii)
                .dress(theme, Depth::Rgb);
            if game.app.context.layout.is_some() {
                check(game);
            }
        }
    }
}

fn assert_labelled(game: &mut Harness) {
    let text_on = cells(game);
    for &segment in game.game().snake().segments() {
        assert!(
            text_on(segment.pos).contains(&label(segment)),
            "{}:\n{}",
            label(segment),
            game.text()
        );
    }
}

#[test]
fn the_links_that_a_move_changed_are_highlighted_even_if_it_came_first() {
    let mut game = first_puzzle();
    assert!(highlighted(game.keys("x")).is_empty());
    game.keys("xdx");
    assert_eq!(
        highlighted(&game),
        ["head", "null ◄", "► A", "C ◄", "tail", "► null"]
    );
    game.resize(120, 40)
        .shows("C.prev = null")
        .shows("A.prev = C")
        .shows("tail = B")
        .hides("A.next");
    assert_eq!(highlighted(game.resize(40, 14)), ["-◄", "►A", "C◄", "►-"]);
}

#[test]
fn every_changed_link_of_a_long_snake_is_in_sight_in_every_window() {
    let mut game = Harness::playing(corridor(Mode::Arcade, "", "()()()", 0));
    for keys in ["xdddddd", "u"] {
        in_every_look(game.keys(keys), |game| {
            let links = highlighted(game)
                .into_iter()
                .filter(|text| text != "head" && text != "tail");
            assert_eq!(
                links.count(),
                if keys == "u" { 4 } else { 5 },
                "{}",
                game.text()
            );
        });
    }
}

#[test]
fn an_undo_is_told_as_an_undo_and_a_redo_as_the_move() {
    let mut game = first_puzzle();
    game.keys("xddd")
        .shows("tail A relinked as head")
        .shows("new D inserted as tail")
        .shows(" push ( ");
    game.keys("u")
        .shows("undid move 3")
        .shows("undo: tail D freed")
        .shows("head A relinked as tail");
    game.shows("( taken back").hides("relinked as head");
    assert_eq!(
        highlighted(&game),
        ["head", "null ◄", "► A", "tail", "C ◄", "► null"]
    );
    game.keys("u")
        .shows("head B relinked as tail")
        .shows("unchanged")
        .hides("freed");
    game.keys("yy")
        .shows("new D inserted as tail")
        .hides("undo:");
    game.keys("r").shows("no move yet").shows("no bite yet");
    assert!(highlighted(&game).is_empty());
    game.keys("u").shows("new D inserted as tail");
}

#[test]
fn a_replay_tells_a_step_back_as_an_undo_and_a_seek_as_the_move_that_led_there() {
    let mut game = Harness::playing(corridor(Mode::Classic, "", "()", 0));
    game.keys("xddwwwww")
        .shows("Hit the wall.")
        .shows("no link changed")
        .shows("last: push }");
    game.keys("v")
        .shows("no move yet")
        .keys("..")
        .shows("new E inserted as tail");
    game.keys(",")
        .shows("undo: tail E freed")
        .shows("( put back")
        .shows("undid move 2: -");
    game.keys("→").shows("the move was fatal").hides("undo:");
    game.keys(",")
        .shows("undo: the fatal move")
        .hides("undid move");
    assert!(highlighted(&game).is_empty());
    game.keys("←").shows("no move yet").hides("undo:");
}

#[test]
fn a_collision_points_at_the_node_hit_in_every_window() {
    // The head turns up from 3,3 into M, which the table would leave out.
    let mut game = Harness::playing(coiled(Size::new(10, 10), 36, Mode::Classic.rules()));
    game.keys("xaw");
    assert_eq!(game.game().snake().index_of(Pos::new(3, 2)), Some(13));
    for wait in [0, 3000] {
        in_every_look(game.wait(wait), |game| {
            game.shows("hit node M").hides("13").hides("segment");
            assert!(
                cells(game)(Pos::new(3, 2)).contains("M!"),
                "{}",
                game.text()
            );
            assert_labelled(game);
        });
    }
    game.keys("u").hides("hit").hides("M!");
}

#[test]
fn the_crash_mark_is_not_a_name() {
    let mut game = Harness::playing(corridor(Mode::Classic, "", "", 0));
    in_every_look(game.keys("xwwwww"), |game| _ = game.shows("!").hides("X"));
}

#[test]
fn every_node_has_its_label_on_the_board() {
    let long = || Harness::playing(coiled(Size::new(10, 10), 36, Mode::Classic.rules()));
    let wrapping = Rules {
        wrap: true,
        ..Mode::Classic.rules()
    };
    for (mut game, keys) in [
        // The head has a name of two letters, and is in mid-glide.
        (long(), "xa"),
        (long(), "xs"),
        // The points for a pair are showing, and then a hint.
        (
            Harness::playing(corridor(Mode::Classic, "", "()", 0)),
            "xdd",
        ),
        (first_puzzle(), "xsaaii"),
        (
            Harness::playing(coiled(Size::new(10, 10), 30, wrapping)),
            "xd",
        ),
        (maze(&mazes()[0]), "xs"),
    ] {
        for (width, height) in WINDOWS {
            game.resize(width, height);
            if game.app.context.layout.is_some() && !game.app.context.xray {
                assert_labelled(game.keys(keys));
            }
        }
        in_every_look(&mut game, assert_labelled);
    }
}

#[test]
fn the_stack_is_upright_in_every_window() {
    let mut game = Harness::playing(corridor(Mode::Arcade, "([{", "", 0));
    in_every_look(game.keys("x"), |game| {
        let (buffer, panel) = (game.buffer(), game.app.context.layout.unwrap().panel);
        let bottom = panel
            .positions()
            .find(|&pos| buffer[pos].symbol() == "(")
            .unwrap();
        let column: String = (0..5)
            .map(|slot| buffer[(bottom.x, bottom.y - slot)].symbol())
            .collect();
        assert_eq!(column, "([{__");
    });
}

#[test]
fn the_ends_show_every_change_that_the_whole_list_does() {
    let mut replay = game(Mode::Fruit);
    let mut played = replay.game();
    replay.moves = autopilot::play(&mut played);
    replay.moves.truncate(1300);
    let mut timeline = Timeline::new(&replay, 0);
    let check = |timeline: &mut Timeline, change: fn(&mut Timeline)| {
        let before = Links::of(timeline.game().snake().segments());
        change(timeline);
        let (list, last) = (
            timeline.game().snake().segments(),
            timeline.last_move().unwrap(),
        );
        let seen = Links::near_the_ends(list).changes_since(&last.before);
        assert_eq!(seen, Links::of(list).changes_since(&before));
        assert!(seen.writes.len() >= 6);
    };
    while timeline.next_move().is_some() {
        check(&mut timeline, |timeline| _ = timeline.advance());
        check(&mut timeline, Timeline::undo);
        timeline.advance();
    }
    assert!(timeline.game().snake().size() > 20);
}

#[test]
fn undos_and_seeks_are_told_beyond_the_steps_that_are_remembered() {
    let rules = Rules {
        supply: Supply::Fruit(0),
        ..Mode::Fruit.rules()
    };
    let mut replay = coiled(Size::new(10, 10), 3, rules);
    let circle = [
        Direction::Down,
        Direction::Left,
        Direction::Up,
        Direction::Right,
    ];
    replay.moves = circle.into_iter().cycle().take(1100).collect();
    let mut timeline = Timeline::new(&replay, 1100);
    for at in (0..1100).rev() {
        timeline.undo();
        let now = Links::near_the_ends(timeline.game().snake().segments());
        let changes = now.changes_since(&timeline.last_move().unwrap().before);
        assert_eq!(
            (timeline.at(), changes.writes.len(), changes.joined.len()),
            (at, 6, 0)
        );
        assert_eq!(timeline.recent().is_empty(), at == 0);
    }
    for to in [1100, 1000, 5] {
        timeline.seek(to);
        let (list, last) = (
            timeline.game().snake().segments(),
            timeline.last_move().unwrap(),
        );
        let writes = Links::near_the_ends(list)
            .changes_since(&last.before)
            .writes;
        assert_eq!((last.is_undone, writes.len()), (false, 6));
    }
}

#[test]
fn noting_a_move_takes_no_more_memory_for_a_snake_of_sixty_thousand() {
    let bytes = |length| {
        let rules = Rules {
            supply: Supply::Fruit(0),
            ..Mode::Fruit.rules()
        };
        let mut timeline = Timeline::new(&coiled(Size::new(256, 256), length, rules), 0);
        timeline.choose(Direction::Down, None);
        let counted = allocation_counter::measure(|| _ = timeline.advance());
        assert_eq!(timeline.game().steps(), 1);
        counted.bytes_total
    };
    assert_eq!(bytes(60_000), bytes(10));
}
