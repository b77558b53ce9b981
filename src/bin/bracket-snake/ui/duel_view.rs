//! How a duel looks, in play or as a replay.

use bracket_snake::replay::Round;
use bracket_snake::{Direction, End, Opponent, Rival, Side};

use super::context::Context;
use super::game_view;
use crate::effect::Bot;
use crate::live_game::LiveBoard;
use crate::widgets::board::{BoardView, DuelView};
use crate::widgets::card::Card;
use crate::widgets::gauge::{Gauge, GaugeShape};
use crate::widgets::panel::split_top;
use crate::widgets::picture::Picture;
use crate::widgets::player_panel::PlayerPanel;
use crate::words::elided;

/// What each side is called.
pub type Names = [String; 2];

pub const YOU: &str = "You";

/// The two sides of a duel. `bot` is what steers the first snake, unless the player does.
pub fn names(bot: Option<Bot>, against: Opponent) -> Names {
    let first = match bot {
        None => YOU,
        Some(Bot::Program) => title(Opponent::Program),
        Some(Bot::Autopilot | Bot::Rival(_)) => "Autopilot",
    };
    let names = if against == Opponent::Human {
        ["Player 1", "Player 2"]
    } else {
        [first, title(against)]
    };
    names.map(String::from)
}

/// The names of two bots, short enough to leave room for the rest of a panel's title.
pub fn bots_names(names: [&String; 2], context: &Context) -> Names {
    let most = if game_view::is_slim(context) { 9 } else { 16 };
    names.map(|name| elided(name, most))
}

pub fn title(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Computer(Rival::Easy) => "Easy",
        Opponent::Computer(Rival::Normal) => "Normal",
        Opponent::Computer(Rival::Hard) => "Hard",
        Opponent::Human => "A friend",
        Opponent::Program => "Your bot",
    }
}

/// Why a game ended, with a duel's players by name.
pub fn explained(end: End, names: &Names) -> String {
    match end {
        End::Round(verdict) => verdict.explained([&names[0], &names[1]]),
        _ => end.to_string(),
    }
}

/// What a screen has to say about a board with two snakes.
pub struct TwoSnakes<'a> {
    pub board: &'a LiveBoard,
    /// How the match stood before this round.
    pub round: Round,
    pub names: Names,
    /// Where each snake is about to go, if that is known.
    pub facing: [Option<Direction>; 2],
    /// Whether a tag beside each snake shows who is who.
    pub shows_tags: bool,
    pub card: Card,
}

impl TwoSnakes<'_> {
    /// Draws the board, both players' panels and the card.
    pub fn draw(self, context: &Context, picture: &mut Picture) {
        let Self {
            board,
            round,
            names,
            facing,
            shows_tags,
            card,
        } = self;
        let Some(layout) = context.layout else { return };
        let (game, theme) = (board.game(), &context.theme);
        let is_shared = round.against == Opponent::Human;
        let tags = if is_shared {
            [
                format!("1: {}", context.settings.keys.steering()),
                format!("2: {}", context.settings.keys.second_steering()),
            ]
        } else {
            names.clone()
        };
        let duel = DuelView {
            pose: board.pose(Side::Second, facing[1]),
            is_shared,
            tags: shows_tags.then_some(tags),
        };
        let view = game_view::board_view(board, facing[0], layout, context);
        BoardView {
            duel: Some(duel),
            badge: card.badge.clone(),
            labelled: false,
            ..view
        }
        .show(layout.board, picture);

        let mut rest = layout.panel;
        for (side, player) in Side::BOTH
            .into_iter()
            .filter_map(|side| Some((side, game.player(side)?)))
        {
            let panel = PlayerPanel {
                side,
                name: &names[side.index()],
                rounds_won: round.won_after(game)[side.index()],
                player,
                rules: game.rules(),
                gauge: Gauge::new(game, side, theme, layout.slim, GaugeShape::Flat),
                ascii: context.settings.ascii,
            };
            let [area, below] = split_top(rest, panel.height());
            panel.show(area, picture);
            rest = below;
        }
        card.show(rest, layout, theme, picture);
    }
}
