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

/// The screen of a duel. Its `LiveGame` plays the round, so the screen only has keys and words.
pub struct Duel {
    game: LiveGame,
}

impl Screen for Duel {
    fn commands(&self, context: &Context) -> Vec<Command> {
        let mut commands = self.steering_commands(context);
        commands.extend(self.commands_of_the_phase());
        if self.game.is_in_the_arena() {
            let keys = [Action::Slower, Action::Faster];
            commands.push(Command::group(keys, "speed", "slower and faster"));
        } else if !self.has_two_players() {
            commands.push(self.bot_command());
        }
        commands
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

    /// Whether two people share the keyboard.
    fn has_two_players(&self) -> bool {
        self.round().against == Opponent::Human
    }

    fn steering_commands(&self, context: &Context) -> Vec<Command> {
        if self.game.is_in_the_arena() {
            return Vec::new();
        }
        let phase = self.game.phase();
        let is_live = matches!(phase, Phase::Ready | Phase::Running);
        let first = if self.has_two_players() {
            Command::steer(false).named("player 1", "steer player 1")
        } else {
            Command::steer(context.is_wide())
        };
        let first = first
            .when(is_live && self.game.bot().is_none())
            .shown(context.is_wide() || phase == Phase::Ready);
        if !self.has_two_players() {
            return vec![first];
        }
        let keys = Direction::ALL.map(Action::SteerSecond);
        let second = Command::group(keys, "player 2", "steer player 2")
            .when(is_live)
            .shown(context.is_wide());
        vec![first, second]
    }

    /// Starting, pausing, and what follows a round. The help page lists those that do not work
    /// now as well, so each is always in the list.
    fn commands_of_the_phase(&self) -> [Command; 6] {
        let phase = self.game.phase();
        let mut onward = Command::new(
            Action::Confirm,
            self.onward_label(),
            "next round, or a rematch",
        );
        if self.game.match_winner().is_some() {
            onward = onward.also(&[Action::Restart]);
        }
        let mut pause = Command::new(Action::Pause, "pause", "pause, as does Esc; resume");
        if phase == Phase::Running {
            pause = pause.also(&[Action::Close]);
        }
        [
            Command::new(Action::Confirm, "start", "")
                .when(phase == Phase::Ready)
                .shown(false),
            onward.when(phase == Phase::Over),
            Command::copy().when(phase == Phase::Over && !self.game.is_in_the_arena()),
            Command::new(Action::View, "replay", "view the round's replay")
                .when(phase == Phase::Over),
            Command::new(Action::Pause, "resume", "")
                .also(&[Action::Confirm, Action::Resume])
                .when(phase == Phase::Paused),
            pause.when(matches!(phase, Phase::Ready | Phase::Running)),
        ]
    }

    fn bot_command(&self) -> Command {
        let has_bot = self.game.bot().is_some();
        let label = if has_bot { "take over" } else { "bot" };
        let works = match self.game.phase() {
            Phase::Ready | Phase::Running | Phase::Paused => true,
            Phase::Storing => false,
            // Between rounds, the player can take over but cannot hand over.
            Phase::Over => has_bot,
        };
        Command::new(Action::Bot, label, "let a bot play, or take over").when(works)
    }

    /// What Enter does after a round. The card and the footer both say it.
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

    /// The box of text under the two players' panels.
    fn card(&self, context: &Context) -> Card {
        match (self.game.phase(), self.game.game().end()) {
            (Phase::Over, Some(end)) => self.result_card(end, context),
            _ => self.playing_card(context),
        }
    }

    /// A card with only a title, which says what is going on.
    fn titled_card(&self, context: &Context) -> Card {
        let theme = &context.theme;
        let won = self.round().won;
        let name = if won.contains(&(ROUNDS_TO_WIN - 1)) {
            "Match point".into()
        } else {
            format!("Round {}", won[0] + won[1] + 1)
        };
        let mut awaited = Vec::new();
        for side in self.game.held_up_by() {
            awaited.push(self.names(context)[side.index()].clone());
        }
        match (self.game.phase(), self.game.count_in()) {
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
        }
    }

    fn playing_card(&self, context: &Context) -> Card {
        let (theme, game) = (&context.theme, self.game.game());
        let mut card = self.titled_card(context);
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
        if self.has_two_players()
            && let Some(rival) = game.rival()
            && rival.stomach().wanted() != game.stomach().wanted()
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
        let is_defeat = winner == Some(Side::Second) && !self.has_two_players() && !is_watched;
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
