//! What the screens with a board have in common: the board, with the panels down its side.

use bracket_snake::solver::Solution;
use bracket_snake::{Direction, Food, Game, Outcome, Side};
use ratatui::style::Modifier;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::command::Command;
use super::context::Context;
use super::rule_words;
use crate::live_game::{GamePlan, Hint, LiveBoard, LiveGame, Standing};
use crate::settings::keys::Action;
use crate::widgets::board::BoardView;
use crate::widgets::card::Card;
use crate::widgets::gauge::{Gauge, GaugeShape};
use crate::widgets::layout::GameLayout;
use crate::widgets::look::has_tricks;
use crate::widgets::panel::{arrow, split_top};
use crate::widgets::picture::Picture;
use crate::widgets::score_panel::{Figure, ScorePanel};
use crate::widgets::tile::{chips, large_chips};
use crate::widgets::xray::Xray;
use crate::words::counted;

/// What a screen has to say about its board.
pub struct GameView<'a> {
    pub board: &'a LiveBoard,
    /// Where the snake is about to go, if that is known.
    pub facing: Option<Direction>,
    /// The moves to point out.
    pub hint: &'a [Direction],
    pub title: String,
    pub figures: Vec<Figure>,
    pub card: Card,
    /// Whether the card has so much to say that the gauge makes way.
    pub is_card_long: bool,
}

impl GameView<'_> {
    pub fn draw(self, context: &Context, picture: &mut Picture) {
        let Some(layout) = context.layout else { return };
        let (game, theme, slim) = (self.board.game(), &context.theme, layout.slim);
        BoardView {
            badge: self.card.badge.clone(),
            hint: self.hint,
            ..board_view(self.board, self.facing, layout, context)
        }
        .show(layout.board, picture);
        let rest = ScorePanel::show(self.title, self.figures, layout, theme, picture);
        if context.xray {
            let timeline = &self.board.timeline;
            let (last_move, last_bite) = (timeline.last_move(), timeline.bites().last().copied());
            let xray = Xray {
                game,
                last_move,
                last_bite,
                theme,
                slim,
            };
            return picture.show_afresh(rest, |buffer| xray.render(rest, buffer));
        }
        let rows = layout.foot.saturating_sub(rest.y);
        let shape = if self.is_card_long {
            GaugeShape::Flat
        } else {
            GaugeShape::fitting(rows, layout, context.settings.ascii)
        };
        let gauge =
            game.rules()
                .has_stomach()
                .then_some(Gauge::new(game, Side::First, theme, slim, shape));
        let [gauge_area, card_area] = split_top(rest, gauge.map_or(0, Gauge::height));
        if let Some(gauge) = gauge {
            gauge.show(gauge_area, picture);
        }
        self.card.show(card_area, layout, theme, picture);
    }
}

/// The board with one snake, no hint and no badge.
pub fn board_view<'a>(
    board: &'a LiveBoard,
    facing: Option<Direction>,
    layout: GameLayout,
    context: &'a Context,
) -> BoardView<'a> {
    BoardView {
        game: board.game(),
        pose: board.pose(Side::First, facing),
        duel: None,
        hint: &[],
        badge: None,
        labelled: context.xray,
        has_tricks: has_tricks(board.timeline.first_position()),
        theme: &context.theme,
        span: layout.span,
        ascii: context.settings.ascii,
    }
}

/// Score, `target`, Step and Size, and in a mode with chains its two more.
pub fn figures(
    plan: &GamePlan,
    board: &LiveBoard,
    target: Figure,
    context: &Context,
) -> Vec<Figure> {
    let (game, theme) = (board.game(), &context.theme);
    let just_scored = board
        .animation
        .bite
        .as_ref()
        .is_some_and(|bite| bite.points.is_some());
    let mut figures = vec![
        Figure::new(
            "Score",
            game.score(),
            if just_scored {
                theme.accent
            } else {
                theme.text.add_modifier(Modifier::BOLD)
            },
        ),
        target,
        Figure::new("Step", game.steps(), theme.text),
        Figure::new("Size", game.snake().size(), theme.text),
    ];
    if game.rules().scoring.chain && game.end().is_none() {
        let chain = if game.chain() > 0 {
            format!("×{}", game.chain())
        } else {
            "0".into()
        };
        let speed = (!plan.turn_based)
            .then(|| format!("{:.1}/s", game.rules().pace(plan.speed, game.pairs())));
        figures.push(Figure::new(
            "Chain",
            chain,
            if game.chain() > 1 {
                theme.warn
            } else {
                theme.text
            },
        ));
        figures.extend(speed.map(|speed| Figure::new("Speed", speed, theme.text)));
    }
    figures
}

/// `name`, and the speed of `plan`.
pub fn title(name: &str, plan: &GamePlan) -> String {
    if plan.turn_based {
        format!("{name} · turn-based")
    } else {
        format!("{name} · speed {}", plan.speed)
    }
}

pub fn xray_command() -> Command {
    Command::new(Action::Xray, "x-ray", "X-ray: the list and the stack")
}

pub fn is_slim(context: &Context) -> bool {
    context.layout.is_none_or(|layout| layout.slim)
}

/// The chain under way, on tiles: the pairs that were digested in a row.
pub fn chain(board: &LiveBoard, context: &Context) -> Vec<Line<'static>> {
    let pairs: Vec<_> = (board.timeline.bites().iter().rev())
        .map_while(|bite| {
            if let Outcome::Digested { top, bite } = *bite {
                Some((top, bite))
            } else {
                None
            }
        })
        .collect();
    let foods = pairs
        .iter()
        .map(|pair| pair.0)
        .chain(pairs.iter().rev().map(|pair| pair.1));
    if pairs.is_empty() {
        Vec::new()
    } else {
        tiles_that_fit(foods, context)
    }
}

/// `foods` on tiles that are as large as the panel allows.
pub fn tiles_that_fit(foods: impl Iterator<Item = Food>, context: &Context) -> Vec<Line<'static>> {
    if context.layout.is_some_and(GameLayout::is_vast) && !context.settings.ascii {
        return large_chips(foods, &context.theme);
    }
    let tiles = Line::from(chips(foods, &context.theme));
    let fits = context
        .layout
        .is_some_and(|layout| tiles.width() <= layout.text_width().into());
    vec![if fits {
        tiles
    } else {
        tiles.into_iter().skip(1).step_by(3).collect()
    }]
}

/// Adds the hint to `card`, if one was asked for.
pub fn add_hint(card: &mut Card, game: &LiveGame, context: &Context) {
    let arrows = game
        .hinted_moves()
        .iter()
        .map(|&direction| arrow(direction).to_string())
        .collect::<Vec<_>>()
        .join(" ");
    let text = match game.hint() {
        None => return,
        Some(Hint::Thinking { .. }) => {
            return card.say("The game is thinking…", context.theme.warn);
        }
        Some(Hint::Ready(Solution::Found(_))) => arrows,
        Some(Hint::Ready(Solution::FoundSome(_))) => {
            format!("{arrows} This wins, but a shorter solution may exist.")
        }
        Some(Hint::Ready(Solution::Unsolvable)) => {
            "you cannot win from here. Undo some moves.".into()
        }
        Some(Hint::Ready(Solution::GaveUp)) => {
            "none was found. Ask again after a few moves.".into()
        }
    };
    card.say(format!("Hint: {text}"), context.theme.warn);
}

/// The rule that explains what has just happened to the stomach or the food, if one does.
pub fn rule_met_now(game: &Game) -> Option<&'static str> {
    // By the time that a snake has this many pairs, its player has seen food fade.
    const PAIRS_TO_LEARN: u32 = 12;
    if game.board().count(Food::Semicolon) > 0 {
        Some(rule_words::SEMICOLON)
    } else if game.stomach().clogged() > 0 {
        Some(rule_words::CLOG)
    } else if game.pairs() < PAIRS_TO_LEARN
        && game.board().foods().any(|(pos, _)| game.is_fading(pos))
    {
        Some(rule_words::FADING)
    } else {
        None
    }
}

/// What a day's game or puzzle has done for the streak.
pub fn streak_line(standing: &Standing, context: &Context) -> String {
    if standing.is_late() {
        "Played late, so not part of a streak.".into()
    } else {
        format!("Streak: {}.", counted(context.streak().into(), "day"))
    }
}
