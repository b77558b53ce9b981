//! What the screens with a board have in common: the board, with the panels down its side.

use bracket_snake::Direction;
use bracket_snake::solver::Solution;
use ratatui::buffer::Buffer;
use ratatui::style::Modifier;
use ratatui::widgets::Widget;

use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::timing::{Hint, LiveBoard};
use crate::settings::keys::Action;
use crate::widgets::board::{BoardView, tiles_are_alike};
use crate::widgets::card::Card;
use crate::widgets::gauge::Gauge;
use crate::widgets::panel::{arrow, split_top};
use crate::widgets::score_panel::{Figure, ScorePanel};
use crate::widgets::xray::Xray;

/// What a screen has to say about its board.
pub struct GameView<'a> {
    pub board: &'a LiveBoard,
    /// Where the snake is about to go, if that is known.
    pub facing: Option<Direction>,
    pub title: String,
    /// What stands beside the score.
    pub target: Figure,
    pub card: Card,
}

impl GameView<'_> {
    pub fn draw(self, is_backdrop: bool, context: &Context, buffer: &mut Buffer) {
        let Some(layout) = context.layout else { return };
        let (game, theme, slim) = (self.board.game(), &context.theme, layout.slim);
        let board = BoardView {
            game,
            pose: self.board.pose(self.facing),
            hint: self.board.hinted_moves(),
            badge: self.card.badge,
            labelled: context.xray,
            theme,
            scale: layout.scale,
            ascii: context.settings.ascii,
        };
        board.render(layout.board, buffer);

        let score =
            ScorePanel { title: self.title, figures: figures(self.board, self.target, context), theme, slim };
        let [score_area, rest] = split_top(layout.panel, score.height());
        score.render(score_area, buffer);
        if is_backdrop {
            return;
        }
        if context.xray {
            return Xray { game, recent: self.board.timeline.recent(), theme, slim }.render(rest, buffer);
        }
        let gauge = game.rules().has_stomach().then_some(Gauge { game, theme, slim });
        let [gauge_area, card_area] = split_top(rest, gauge.map_or(0, Gauge::height));
        gauge.render(gauge_area, buffer);
        self.card.render(card_area, layout.board.bottom(), theme, slim, buffer);
    }
}

fn figures(board: &LiveBoard, target: Figure, context: &Context) -> Vec<Figure> {
    let (game, replay, theme) = (board.game(), board.replay(), &context.theme);
    let just_scored = board.animation.bite.as_ref().is_some_and(|bite| bite.points.is_some());
    let mut figures = vec![
        Figure::new(
            "Score",
            game.score(),
            if just_scored { theme.accent } else { theme.text.add_modifier(Modifier::BOLD) },
        ),
        target,
        Figure::new("Step", game.steps(), theme.text),
        Figure::new("Size", game.snake().size(), theme.text),
    ];
    if game.rules().scoring.chain {
        let pace =
            (!replay.turn_based).then(|| format!("{:.1}/s", game.rules().pace(replay.speed, game.pairs())));
        figures.push(Figure::new(
            "Chain",
            format!("×{}", game.chain() + 1),
            if game.chain() > 0 { theme.warn } else { theme.text },
        ));
        figures.push(Figure::or_dash("Pace", pace, theme.text));
    }
    figures
}

pub fn xray_command() -> Command {
    Command::new(Action::Xray, "x-ray", "X-ray: the list and the stack")
}

pub fn is_slim(context: &Context) -> bool {
    context.layout.is_none_or(|layout| layout.slim)
}

pub fn add_legend(card: &mut Card, context: &Context) {
    card.add_legend(
        context.layout.is_some_and(|layout| tiles_are_alike(layout.scale, context.settings.ascii)),
    );
}

/// Adds the hint to `card`, if one was asked for.
pub fn add_hint(card: &mut Card, board: &LiveBoard, context: &Context) {
    let text = match &board.hint {
        None => return,
        Some(Hint::Thinking(_)) => "thinking…".into(),
        Some(Hint::Ready(Solution::Found(moves))) => {
            moves.iter().map(|&direction| arrow(direction).to_string()).collect::<Vec<_>>().join(" ")
        }
        Some(Hint::Ready(Solution::Unsolvable)) => "this cannot be won any more. Undo.".into(),
        Some(Hint::Ready(Solution::GaveUp)) => "the search gave up. Try again further on.".into(),
    };
    card.say(format!("Hint: {text}"), context.theme.warn);
}
