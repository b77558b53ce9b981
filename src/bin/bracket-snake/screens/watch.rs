//! Watching a replay.

use std::time::{Duration, Instant};

use bracket_snake::replay::{Replay, Round};
use bracket_snake::{Direction, Opponent};

use crate::effect::Bot;
use crate::event::Event;
use crate::live_game::ticker::{self, next_tick};
use crate::live_game::timeline::Timeline;
use crate::live_game::{Beginning, GamePlan, Help, KEYSTROKE, LiveBoard, Standing};
use crate::settings::keys::Action;
use crate::ui::duel_view::{self, Names, TwoSnakes};
use crate::ui::game_view::{self, GameView};
use crate::ui::{Change, Command, Context, Destination, Outbox, Screen};
use crate::widgets::card::Card;
use crate::widgets::picture::Picture;
use crate::widgets::score_panel::Figure;

/// The slowest and fastest playback, as powers of two.
const DOUBLINGS: (i32, i32) = (-2, 8);

/// Faster playback makes several moves a frame instead of more frames.
const SHORTEST_FRAME: Duration = Duration::from_millis(16);

/// A seek covers this share of the game, and at least [`SHORTEST_SEEK`] moves.
const SEEKS_PER_GAME: usize = 20;
const SHORTEST_SEEK: usize = 10;

/// A replay, and the controls of a player for it.
pub struct Watch {
    /// The file's contents, for a takeover.
    replay: Replay,
    plan: GamePlan,
    board: LiveBoard,
    /// Whether there is a game behind it to go back to.
    closable: bool,
    doublings: i32,
    /// When the next move is due. `None` while paused.
    due: Option<Instant>,
}

impl Screen for Watch {
    fn commands(&self, _: &Context) -> Vec<Command> {
        vec![
            Command::new(
                Action::Pause,
                if self.next_move_due().is_some() {
                    "pause"
                } else {
                    "play"
                },
                "pause and play",
            ),
            Command::new(Action::Close, "back", "go back").when(self.closable),
            Command::group(
                [Action::Back, Action::Forward],
                "move",
                "one move back or forward",
            ),
            Command::left_and_right("jump", "jump back or forward"),
            Command::group(
                [Action::Slower, Action::Faster],
                "speed",
                "slower and faster",
            ),
            game_view::xray_command().when(self.board.game().rival().is_none()),
            Command::new(Action::Bot, "take over", "take over from here"),
            Command::group(
                [Action::First, Action::Last],
                "start/end",
                "to the start and the end",
            )
            .shown(false),
            Command::new(Action::Restart, "restart", "restart the replay")
                .also(&[Action::Confirm])
                .shown(false),
        ]
    }

    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
        let (at, length) = (self.board.timeline.at(), self.board.timeline.len());
        let jump = (length / SEEKS_PER_GAME).max(SHORTEST_SEEK);
        let mut plays = self.due.is_some();
        match action {
            Action::Pause if !self.is_at_end() => plays = !plays,
            Action::Pause | Action::Restart => {
                self.board.seek(0);
                plays = true;
            }
            Action::Back => {
                self.board.undo();
                plays = false;
            }
            Action::Forward => {
                self.show_next_move(KEYSTROKE, context);
                plays = false;
            }
            Action::Steer(Direction::Left) => self.board.seek(at.saturating_sub(jump)),
            Action::Steer(_) => self.board.seek(at + jump),
            Action::First => self.board.seek(0),
            Action::Last => self.board.seek(length),
            Action::Slower => self.doublings = (self.doublings - 1).max(DOUBLINGS.0),
            Action::Faster => self.doublings = (self.doublings + 1).min(DOUBLINGS.1),
            Action::Bot => self.take_over(outbox),
            Action::Close => outbox.change(Change::Close),
            Action::Xray => outbox.change(Change::ToggleXray),
            _ => {}
        }
        self.due = plays.then(|| context.now + self.interval());
    }

    fn draw(&self, context: &Context, picture: &mut Picture) {
        let card = self.card(context);
        match &self.replay.round {
            None => self.view(card, context).draw(context, picture),
            Some(round) => {
                let round = Round {
                    won: round.won,
                    ..Round::first(round.against)
                };
                let (board, names) = (&self.board, self.names(context));
                TwoSnakes {
                    board,
                    round,
                    names,
                    facing: [None; 2],
                    shows_tags: false,
                    card,
                }
                .draw(context, picture);
            }
        }
    }

    fn board(&self) -> Option<(&GamePlan, &LiveBoard)> {
        Some((&self.plan, &self.board))
    }

    fn deadline(&self) -> Option<Instant> {
        self.next_move_due()
            .into_iter()
            .chain(self.board.deadline())
            .min()
    }

    fn hear(&mut self, event: &Event, context: &Context, _: &mut Outbox) {
        match event {
            Event::Tick => self.tick(context),
            Event::FocusLost | Event::Interrupted => self.cover(),
            Event::Resize(_) => self.board.settle(),
            _ => {}
        }
    }

    fn cover(&mut self) {
        self.due = None;
    }
}

impl Watch {
    /// `prepared` is the timeline of `replay`, if it has been worked out already.
    pub fn new(
        replay: Replay,
        prepared: Option<Timeline>,
        closable: bool,
        context: &Context,
    ) -> Self {
        let mut timeline = prepared.unwrap_or_else(|| Timeline::new(&replay, 0));
        timeline.seek(0);
        let (plan, board) = (GamePlan::of(&replay), LiveBoard::new(timeline));
        let mut watch = Self {
            replay,
            plan,
            board,
            closable,
            doublings: 0,
            due: None,
        };
        watch.due = Some(context.now + watch.interval());
        watch
    }

    fn tick(&mut self, context: &Context) {
        self.board.tick(context.now);
        let Some(due) = self.next_move_due().filter(|&due| due <= context.now) else {
            return;
        };
        let interval = self.interval();
        let moves = SHORTEST_FRAME.div_duration_f64(interval).ceil() as u32;
        for _ in 0..moves {
            self.show_next_move(interval, context);
        }
        self.due = Some(next_tick(due, context.now, interval * moves));
    }

    /// The playback speed, where 1 is as played.
    fn rate(&self) -> f64 {
        2f64.powi(self.doublings)
    }

    fn is_at_end(&self) -> bool {
        self.board.timeline.next_move().is_none()
    }

    fn next_move_due(&self) -> Option<Instant> {
        self.due.filter(|_| !self.is_at_end())
    }

    fn interval(&self) -> Duration {
        ticker::interval(self.board.game(), self.plan.speed).div_f64(self.rate())
    }

    fn show_next_move(&mut self, interval: Duration, context: &Context) {
        if !self.is_at_end() {
            self.board.advance(interval, context.moment());
        }
    }

    /// Plays on from here, or from just before the end.
    fn take_over(&self, outbox: &mut Outbox) {
        let has_ended = self.board.game().end().is_some();
        if let Some(count) = self.board.timeline.at().checked_sub(usize::from(has_ended)) {
            let mut replay = self.replay.clone();
            replay.truncate(count);
            outbox.go(Destination::game(Beginning::TakenOver(replay)));
        }
    }

    /// The two sides, in a duel. A bot that made any of the first snake's moves is named.
    fn names(&self, context: &Context) -> Names {
        if let [Some(first), Some(second)] = &self.replay.bots {
            return duel_view::bots_names([first, second], context);
        }
        let standing = Standing::of(&self.replay);
        let bot = if standing.has(Help::Program) {
            Some(Bot::Program)
        } else {
            standing.has(Help::Autopilot).then_some(Bot::Autopilot)
        };
        duel_view::names(bot, self.plan.kind.opponent().unwrap_or(Opponent::Human))
    }

    fn card(&self, context: &Context) -> Card {
        let (theme, game) = (&context.theme, self.board.game());
        let mut card = if self.is_at_end() {
            Card::headline("End of replay", theme.accent, theme.notice)
        } else if self.due.is_none() {
            Card::headline("Paused", theme.warn, theme.notice)
        } else {
            Card::new("Replay", theme.accent)
        };
        let (at, all) = (self.board.timeline.at(), self.board.timeline.len());
        card.add_progress(at as u64, all as u64);
        card.say(
            format!("Move {at} of {all}, at {}×", self.rate()),
            theme.text,
        );
        if let Some(end) = game.end() {
            card.say(duel_view::explained(end, &self.names(context)), theme.text);
        }
        let place = if game.end().is_some() {
            "just before the end"
        } else {
            "here"
        };
        card.say(
            format!(
                "Press {} to play on from {place}.",
                context.key(Action::Bot)
            ),
            theme.dim,
        );
        card
    }

    /// A board with one snake, and its panels.
    fn view(&self, card: Card, context: &Context) -> GameView<'_> {
        let (theme, game) = (&context.theme, self.board.game());
        let target = if !game.rules().has_stomach() {
            Figure::new("Free", game.board().free_count(), theme.text)
        } else {
            Figure::new("Pairs", game.pairs(), theme.text)
        };
        let (title, figures) = (
            format!("Replay · {}", self.plan.kind.name()),
            game_view::figures(&self.plan, &self.board, target, context),
        );
        GameView {
            board: &self.board,
            facing: None,
            hint: &[],
            title,
            figures,
            card,
            is_card_long: false,
        }
    }
}
