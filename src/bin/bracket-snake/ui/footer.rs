//! The keys that work now, as they are bound.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::{App, Overlay, Phase, Play, Scene};
use crate::help;
use crate::layout::ROOMY;
use crate::settings::keys::Action::{self, *};

const GAP: &str = "  ";

pub struct Footer<'a>(pub &'a App);

type Entry = (String, &'static str);

fn working(offers: impl IntoIterator<Item = (Entry, bool)>) -> Vec<Entry> {
    offers.into_iter().filter_map(|(entry, works)| works.then_some(entry)).collect()
}

impl Footer<'_> {
    fn key(&self, action: Action, meaning: &'static str) -> Entry {
        (self.0.settings.keys.label(action), meaning)
    }

    fn two(&self, first: Action, second: Action, meaning: &'static str) -> Entry {
        (format!("{} {}", self.0.settings.keys.label(first), self.0.settings.keys.label(second)), meaning)
    }

    fn steer(&self, is_wide: bool) -> Entry {
        let letters = self.0.settings.keys.steering();
        (if is_wide { format!("arrows/{letters}") } else { letters }, "steer")
    }

    fn in_overlay(&self, overlay: Overlay) -> Vec<Entry> {
        let arrows = |keys: &str, meaning| (keys.to_owned(), meaning);
        let own = match overlay {
            Overlay::Menu(_) => {
                vec![self.key(Confirm, "choose"), arrows("↑↓", "move"), arrows("←→", "change")]
            }
            Overlay::Help { .. } if help::Help::new(&self.0.settings.keys, self.0.window).overflow() == 0 => {
                Vec::new()
            }
            Overlay::Help { .. } => vec![arrows("↑↓", "scroll")],
            Overlay::Scores { .. } if self.0.records.tables.is_empty() => Vec::new(),
            Overlay::Scores { .. } => {
                vec![self.key(View, "replay"), arrows("↑↓", "game"), arrows("←→", "table")]
            }
            Overlay::Levels { .. } => vec![self.key(Confirm, "play"), arrows("←↑↓→", "move")],
        };
        [vec![self.key(Close, "close")], own].concat()
    }

    fn in_play(&self, play: &Play, is_wide: bool) -> Vec<Entry> {
        let (turns, by_hand) = (play.waits_for_keys(), !play.has_autopilot());
        let bot = self.key(Bot, if by_hand { "bot" } else { "take over" });
        let offers = [
            (self.key(Continue, "continue"), play.is_unstarted() && self.0.offer().is_some()),
            (
                self.steer(is_wide && !turns),
                by_hand && (play.phase == Phase::Ready || is_wide && play.phase == Phase::Running),
            ),
            (self.key(Restart, "again"), play.has_ended()),
            (self.key(View, "replay"), play.has_ended()),
            (self.key(Pause, "resume"), play.phase == Phase::Paused),
            (self.key(Restart, "new game"), play.phase == Phase::Paused),
            (self.key(Pause, "pause"), matches!(play.phase, Phase::Ready | Phase::Running) && !turns),
            (self.key(Undo, "undo"), turns && matches!(play.phase, Phase::Running | Phase::Over)),
            (self.key(Hint, "hint"), turns && matches!(play.phase, Phase::Ready | Phase::Running)),
            (bot.clone(), !by_hand && !play.has_ended()),
            (self.key(Xray, "x-ray"), true),
            (bot, by_hand && !play.has_ended()),
        ];
        working(offers)
    }

    /// The keys of this screen alone, the most useful first.
    fn own(&self, is_wide: bool) -> Vec<Entry> {
        let app = self.0;
        match (app.overlay, &app.watch, &app.scene) {
            (Some(overlay), ..) => self.in_overlay(overlay),
            _ if app.layout().is_none() => Vec::new(),
            (None, Some(watch), _) => [
                Some(self.key(Pause, if watch.deadline().is_some() { "pause" } else { "play" })),
                watch.closable.then(|| self.key(Close, "back")),
                Some(self.two(Back, Forward, "step")),
                Some(("←→".into(), "seek")),
                Some(self.two(Slower, Faster, "speed")),
                Some(self.key(Xray, "x-ray")),
                Some(self.key(Bot, "take over")),
            ]
            .into_iter()
            .flatten()
            .collect(),
            (None, None, Scene::Play(play)) => self.in_play(play, is_wide),
            (None, None, Scene::Puzzle(puzzle)) => {
                let playing = puzzle.stage.game().end().is_none();
                let offers = [
                    (self.key(Confirm, "next"), puzzle.is_solved()),
                    (
                        self.key(Continue, "continue"),
                        puzzle.stage.replay().moves.is_empty() && app.offer().is_some(),
                    ),
                    (self.steer(false), playing && is_wide),
                    (if is_wide { self.two(Undo, Redo, "undo/redo") } else { self.key(Undo, "undo") }, true),
                    (self.key(Restart, "restart"), true),
                    (self.key(Hint, "hint"), playing),
                    (self.key(Xray, "x-ray"), true),
                ];
                working(offers)
            }
        }
    }
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = &self.0.theme;
        let on_board = self.0.overlay.is_none();
        let general = working([
            (self.key(Menu, "menu"), on_board && self.0.watch.is_none()),
            (self.key(Help, "help"), on_board),
            (self.key(Quit, "quit"), true),
        ]);
        let mut own = self.own(area.width >= ROOMY);

        let width = |(key, meaning): &Entry| key.chars().count() + 1 + meaning.len() + GAP.len();
        while own.iter().chain(&general).map(width).sum::<usize>() > usize::from(area.width) + GAP.len()
            && own.pop().is_some()
        {}
        let spans = own.into_iter().chain(general).flat_map(|(key, meaning)| {
            [Span::raw(GAP), Span::styled(key, theme.accent), Span::styled(format!(" {meaning}"), theme.dim)]
        });
        let line: Line = spans.skip(1).collect();
        buffer.set_line(
            area.x + area.width.saturating_sub(line.width() as u16) / 2,
            area.y,
            &line,
            area.width,
        );
    }
}
