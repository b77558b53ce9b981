//! How a duel looks, in play or as a replay.

use bracket_snake::replay::{Aid, ROUNDS_TO_WIN, Replay};
use bracket_snake::{Direction, End, Opponent, Side};
use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use super::Duel;
use super::opponents::title;
use crate::app::context::Context;
use crate::app::screens::{Phase, game_view};
use crate::app::timing::LiveBoard;
use crate::settings::keys::Action;
use crate::widgets::board::{BoardView, DuelView};
use crate::widgets::card::Card;
use crate::widgets::gauge::{Gauge, GaugeShape};
use crate::widgets::panel::split_top;
use crate::widgets::player_panel::PlayerPanel;

/// What each side is called.
type Names = [&'static str; 2];

const YOU: &str = "You";

/// The players of a recorded round.
pub fn recorded_names(replay: &Replay, context: &Context) -> Names {
    names(replay, replay.aid == Some(Aid::Autopilot), context)
}

fn names(replay: &Replay, has_autopilot: bool, context: &Context) -> Names {
    let autopilot = if context.settings.is_program_the_autopilot() {
        title(Opponent::Program)
    } else {
        "Autopilot"
    };
    match replay.round.as_ref().map(|round| round.against) {
        Some(Opponent::Human) | None => ["Player 1", "Player 2"],
        Some(rival) => [if has_autopilot { autopilot } else { YOU }, title(rival)],
    }
}

/// Why a game ended, with a duel's players by name.
pub fn explained(end: End, names: Names) -> String {
    if let End::Round(verdict) = end {
        verdict.explained(names)
    } else {
        end.to_string()
    }
}

/// Draws the board, both players' panels and `card`. `facing` is where each snake is about to go.
pub fn draw(
    board: &LiveBoard,
    names: Names,
    facing: [Option<Direction>; 2],
    shows_tags: bool,
    card: Card,
    context: &Context,
    buffer: &mut Buffer,
) {
    let (Some(layout), Some(round)) = (context.layout, &board.replay().round) else {
        return;
    };
    let (game, theme) = (board.game(), &context.theme);
    let is_shared = round.against == Opponent::Human;
    let tags = if is_shared {
        [
            format!("1: {}", context.settings.keys.steering()),
            "2: arrows".into(),
        ]
    } else {
        names.map(String::from)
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
    .render(layout.board, buffer);

    let mut rest = layout.panel;
    for (side, player) in Side::BOTH
        .into_iter()
        .filter_map(|side| Some((side, game.player(side)?)))
    {
        let panel = PlayerPanel {
            side,
            name: names[side.index()],
            rounds_won: round.won_after(game)[side.index()],
            gauge: Gauge {
                player,
                ..Gauge::of(game, theme, layout.slim, GaugeShape::Flat)
            },
            ascii: context.settings.ascii,
        };
        let [area, below] = split_top(rest, panel.height());
        panel.render(area, buffer);
        rest = below;
    }
    card.render(rest, layout, theme, buffer);
}

impl Duel {
    pub(super) fn names(&self, context: &Context) -> Names {
        names(self.board.replay(), self.has_autopilot(), context)
    }

    pub(super) fn card(&self, context: &Context) -> Card {
        let (theme, game) = (&context.theme, self.board.game());
        if let (Phase::Over, Some(end)) = (self.phase, game.end()) {
            return self.result_card(end, context);
        }
        let won = self.round().won;
        let name = if won.contains(&(ROUNDS_TO_WIN - 1)) {
            "Match point".into()
        } else {
            format!("Round {}", won[0] + won[1] + 1)
        };
        let mut card = match (self.phase, self.pacer.count_in()) {
            (Phase::Ready, _) => Card::new("Steer to start", theme.accent),
            (Phase::Paused, _) => Card::headline("Paused", theme.warn, theme.flushes),
            (_, Some(count)) => {
                Card::headline(format!("{name}: go in {count}"), theme.warn, theme.gold)
            }
            (_, None) => Card::new(name, theme.accent),
        };
        if self.phase == Phase::Paused {
            card.say(
                format!("{} or Enter resumes.", context.key(Action::Pause)),
                theme.text,
            );
        }
        if let Some(goal) = game.rules().goal {
            card.say(
                format!("Score {goal} first, or outlast the other snake."),
                theme.text,
            );
        }
        card.say("Head to head, the longer wins.", theme.text);
        if self.round().against == Opponent::Human && game.rules().has_stomach() {
            card.say("Eat the food with your number.", theme.text);
        }
        card.say(format!("First to {ROUNDS_TO_WIN} rounds."), theme.dim);
        card
    }

    fn result_card(&self, end: End, context: &Context) -> Card {
        let (theme, names) = (&context.theme, self.names(context));
        let winner = end.round_winner();
        let prize = if self.match_winner().is_some() {
            "match"
        } else {
            "round"
        };
        let is_defeat = winner == Some(Side::Second) && self.round().against != Opponent::Human;
        let mut card = match winner.map(|side| names[side.index()]) {
            None => Card::headline("Round drawn", theme.warn, theme.flushes),
            Some(name) => {
                let wins = format!("{name} {}", if name == YOU { "win" } else { "wins" });
                let text = if game_view::is_slim(context) {
                    wins
                } else {
                    format!("{wins} the {prize}")
                };
                if is_defeat {
                    Card::headline(text, theme.bad, theme.crash)
                } else {
                    Card::headline(text, theme.accent, theme.gold)
                }
            }
        };
        card.say(explained(end, names), theme.text);
        let [first, second] = self.round().won_after(self.board.game());
        let onward = if self.match_winner().is_some() {
            "a rematch"
        } else {
            "the next round"
        };
        card.add_gap();
        card.say(format!("{first} to {second}. Enter: {onward}"), theme.warn);
        card
    }
}
