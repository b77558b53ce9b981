//! A duel: two snakes on one board, round after round.

use bracket_snake::replay::{ROUNDS_TO_WIN, Round};
use bracket_snake::{Direction, End, Opponent, Side};

use crate::live_game::{Help, LiveGame, Phase};
use crate::records::share;
use crate::settings::keys::Action;
use crate::ui::duel_view::{self, Names, TwoSnakes, YOU, explained};
use crate::ui::{Command, Context, Destination, Outbox, Screen, game_view};
use crate::widgets::card::Card;
use crate::widgets::picture::Picture;
use crate::words::{counted, listed};

/// The round in play.
pub struct Duel {
    game: LiveGame,
}

impl Screen for Duel {
    fn commands(&self, context: &Context) -> Vec<Command> {
        let (phase, is_shared) = (self.game.phase(), self.round().against == Opponent::Human);
        let (is_live, is_over) = (
            matches!(phase, Phase::Ready | Phase::Running),
            phase == Phase::Over,
        );
        let (has_bot, is_watched) = (self.game.bot().is_some(), self.game.is_in_the_arena());
        let first = if is_watched {
            Command::steer(false).named("", "")
        } else if is_shared {
            Command::steer(false).named("player 1", "steer player 1")
        } else {
            Command::steer(context.is_wide())
        };
        let onward = self.onward_label();
        let bot_label = if has_bot { "take over" } else { "bot" };
        vec![
            first
                .when(is_live && !has_bot)
                .shown(context.is_wide() || phase == Phase::Ready),
            Command::group(
                Direction::ALL.map(Action::SteerSecond),
                "player 2",
                if is_shared { "steer player 2" } else { "" },
            )
            .when(is_live && is_shared)
            .shown(context.is_wide()),
            Command::new(Action::Confirm, "start", "")
                .when(phase == Phase::Ready)
                .shown(false),
            Command::new(Action::Confirm, onward, "next round, or a rematch")
                .also(if self.game.match_winner().is_some() {
                    &[Action::Restart]
                } else {
                    &[]
                })
                .when(is_over),
            Command::copy().when(is_over && !is_watched),
            Command::new(Action::View, "replay", "view the round's replay").when(is_over),
            Command::new(Action::Pause, "resume", "")
                .also(&[Action::Confirm, Action::Resume])
                .when(phase == Phase::Paused),
            Command::new(Action::Pause, "pause", "pause, as does Esc; resume")
                .also(if phase == Phase::Running {
                    &[Action::Close]
                } else {
                    &[]
                })
                .when(is_live),
            Command::group(
                [Action::Slower, Action::Faster],
                "speed",
                if is_watched { "slower and faster" } else { "" },
            )
            .when(is_watched),
            Command::new(
                Action::Bot,
                bot_label,
                if is_shared || is_watched {
                    ""
                } else {
                    "let a bot play, or take over"
                },
            )
            .when(!is_shared && !is_watched && phase != Phase::Storing && (!is_over || has_bot)),
        ]
    }

    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
        let game = &mut self.game;
        match action {
            Action::Steer(direction) => game.steer(Side::First, direction, context.moment()),
            Action::SteerSecond(direction) => game.steer(Side::Second, direction, context.moment()),
            Action::Confirm if game.has_ended() => game.start_next_round(context.now),
            Action::Confirm => game.go(context.now),
            Action::Pause => game.toggle_pause(context.now),
            Action::View => outbox.go(Destination::watch(game.to_replay())),
            Action::Copy => outbox.copy(share::of_game(game, &context.records.days)),
            Action::Bot => game.toggle_bot(context.now),
            Action::Slower | Action::Faster => game.change_speed(action == Action::Faster),
            _ => {}
        }
    }

    fn draw(&self, context: &Context, picture: &mut Picture) {
        let game = &self.game;
        let is_waiting = matches!(game.phase(), Phase::Ready | Phase::Paused);
        let view = TwoSnakes {
            board: game.board(),
            round: self.round(),
            names: self.names(context),
            facing: Side::BOTH.map(|side| Some(game.facing(side))),
            shows_tags: is_waiting || game.count_in().is_some(),
            card: self.card(context),
        };
        view.draw(context, picture);
    }

    fn game(&self) -> Option<&LiveGame> {
        Some(&self.game)
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.game)
    }
}

impl Duel {
    pub fn new(game: LiveGame) -> Self {
        Self { game }
    }

    fn round(&self) -> Round {
        self.game.round().expect("a duel has a round")
    }

    /// What Enter leads to after a round, in the words of both the card and the footer.
    fn onward_label(&self) -> &'static str {
        if self.game.match_winner().is_some() {
            "rematch"
        } else {
            "next round"
        }
    }

    fn names(&self, context: &Context) -> Names {
        match &self.game.plan().contestants {
            Some([first, second]) => duel_view::bots_names([&first.name, &second.name], context),
            None => duel_view::names(self.game.bot(), self.round().against),
        }
    }

    fn card(&self, context: &Context) -> Card {
        let (theme, game) = (&context.theme, self.game.game());
        if let (Phase::Over, Some(end)) = (self.game.phase(), game.end()) {
            return self.result_card(end, context);
        }
        let won = self.round().won;
        let name = if won.contains(&(ROUNDS_TO_WIN - 1)) {
            "Match point".into()
        } else {
            format!("Round {}", won[0] + won[1] + 1)
        };
        let awaited: Vec<String> = self
            .game
            .held_up_by()
            .iter()
            .map(|side| self.names(context)[side.index()].clone())
            .collect();
        let mut card = match (self.game.phase(), self.game.count_in()) {
            (Phase::Ready, _) => Card::new("Steer to start", theme.accent),
            (Phase::Paused, _) => Card::headline("Paused", theme.warn, theme.notice),
            _ if !awaited.is_empty() => Card::headline(
                format!("Waiting for {}", listed(&awaited, "and")),
                theme.warn,
                theme.notice,
            ),
            (_, Some(count)) => {
                Card::headline(format!("{name}: go in {count}"), theme.warn, theme.gold)
            }
            (_, None) => Card::new(name, theme.accent),
        };
        if self.game.phase() == Phase::Paused {
            card.say(
                format!("{} or Enter resumes.", context.key(Action::Pause)),
                theme.text,
            );
        }
        if self.game.is_in_the_arena() {
            let moves = counted(self.game.plan().speed.into(), "move");
            card.say(format!("{moves} a second"), theme.text);
        }
        if let Some(goal) = game.rules().goal {
            card.say(
                format!("Score {goal} first, or live longer than the other snake."),
                theme.text,
            );
        }
        card.say("If the heads meet, the longer snake wins.", theme.text);
        let is_shared = self.round().against == Opponent::Human;
        if is_shared
            && game
                .rival()
                .is_some_and(|rival| rival.stomach().wanted() != game.stomach().wanted())
        {
            card.say(
                "A food with a 1 or a 2 is good or bad for that player only.",
                theme.text,
            );
        }
        card.say(format!("{ROUNDS_TO_WIN} rounds win the match."), theme.dim);
        card
    }

    fn result_card(&self, end: End, context: &Context) -> Card {
        let (theme, names) = (&context.theme, self.names(context));
        let winner = end.round_winner();
        let prize = if self.game.match_winner().is_some() {
            "match"
        } else {
            "round"
        };
        let is_watched = self.game.is_in_the_arena();
        let is_defeat =
            winner == Some(Side::Second) && self.round().against != Opponent::Human && !is_watched;
        let mut card = match winner.map(|side| &names[side.index()]) {
            None => Card::headline("Round drawn", theme.warn, theme.notice),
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
        card.say(explained(end, &names), theme.text);
        if !is_watched && let Some(help) = self.game.standing().in_words("your", &[Help::Seed]) {
            card.say(format!("With {help}, a win earns no star."), theme.dim);
        }
        let [first, second] = self.round().won_after(self.game.game());
        let onward = self.onward_label();
        card.add_gap();
        card.say(format!("{first} to {second}. Enter: {onward}"), theme.warn);
        card
    }
}
