//! Score, Step and Size, and what else the mode counts.

use bracket_snake::Mode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::frame;
use crate::app::{App, Scene};
use crate::records::daily;

#[derive(Clone, Copy)]
pub struct ScorePanel<'a> {
    pub app: &'a App,
    pub slim: bool,
}

impl ScorePanel<'_> {
    pub fn height(self) -> u16 {
        let count = if self.app.stage().game().rules().scoring.chain { 6 } else { 4 };
        if self.slim { count } else { 2 + count / 2 }
    }

    fn title(self) -> String {
        let replay = self.app.stage().replay();
        match (&self.app.watch, &self.app.scene) {
            (Some(_), _) => format!("Replay · {}", replay.mode),
            (None, Scene::Puzzle(puzzle)) => {
                puzzle.index.map_or("Puzzle".into(), |index| format!("Puzzle {}", index + 1))
            }
            (None, Scene::Play(play)) => {
                let name = if replay.daily { daily::title(replay) } else { replay.mode.to_string() };
                match replay.turn_based {
                    _ if play.has_autopilot() => format!("{name} · autopilot"),
                    true => format!("{name} · turn-based"),
                    false => format!("{name} · speed {}", replay.speed),
                }
            }
        }
    }

    fn figures(self) -> Vec<(&'static str, String, Style)> {
        let (stage, theme) = (self.app.stage(), &self.app.theme);
        let (game, replay) = (stage.game(), stage.replay());
        let (plain, strong) = (theme.text, theme.text.add_modifier(Modifier::BOLD));
        let or_dash = |value: Option<u64>| value.map_or("-".into(), |value| value.to_string());

        let target = match (self.app.play(), &self.app.scene) {
            (Some(play), _) => {
                let best = self.app.records.best(play.category);
                let is_beaten = replay.aid.is_none() && best.is_some_and(|best| game.score() > best);
                match is_beaten {
                    true if stage.motion.is_celebrating() => (
                        "Best",
                        format!("{} ★ new", game.score()),
                        theme.warn.add_modifier(Modifier::REVERSED),
                    ),
                    true => ("Best", game.score().to_string(), theme.accent),
                    false => ("Best", or_dash(best), plain),
                }
            }
            (None, Scene::Puzzle(puzzle)) if self.app.watch.is_none() => {
                ("Par", or_dash(puzzle.level.par.map(u64::from)), plain)
            }
            _ if replay.mode == Mode::Fruit => ("Free", game.board().free_count().to_string(), plain),
            _ => ("Pairs", game.pairs().to_string(), plain),
        };
        let just_scored = stage.motion.bite.as_ref().is_some_and(|bite| bite.points.is_some());
        let mut figures = vec![
            ("Score", game.score().to_string(), if just_scored { theme.accent } else { strong }),
            target,
            ("Step", game.steps().to_string(), plain),
            ("Size", game.snake().size().to_string(), plain),
        ];
        if game.rules().scoring.chain {
            let pace = format!("{:.1}/s", game.rules().pace(replay.speed, game.pairs()));
            figures.push((
                "Chain",
                format!("×{}", game.chain() + 1),
                if game.chain() > 0 { theme.warn } else { plain },
            ));
            figures.push(("Pace", if replay.turn_based { "-".into() } else { pace }, plain));
        }
        figures
    }
}

impl Widget for ScorePanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = &self.app.theme;
        let (inner, columns) = match self.slim {
            true => (area, 1),
            false => {
                (frame::panel(area, Span::styled(self.title(), theme.accent), theme.border, false, buffer), 2)
            }
        };
        let width = inner.width / columns;
        for ((name, value, style), place) in self.figures().into_iter().zip(0..inner.height * columns) {
            let line =
                Line::from(vec![Span::styled(format!("{name:<6}"), theme.dim), Span::styled(value, style)]);
            buffer.set_line(inner.x + place % columns * width, inner.y + place / columns, &line, width);
        }
    }
}
