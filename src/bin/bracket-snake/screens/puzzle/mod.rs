//! An attempt at a puzzle.

mod cards;

use bracket_snake::level::CHAPTER_LENGTH;
use bracket_snake::solver::{Hopeless, hopeless};
use bracket_snake::{Side, Start};

use crate::effect::Request;
use crate::event::Event;
use crate::id::Id;
use crate::levels::{BuiltIn, Collection, Generated, Origin, Par};
use crate::live_game::LiveGame;
use crate::records::share;
use crate::settings::keys::Action;
use crate::ui::{Change, Command, Context, Destination, Outbox, Screen, game_view};
use crate::widgets::picture::Picture;

/// Where Enter leads from a solved level.
enum Onward {
    /// The real-time round of Learn.
    SlowRound,
    Celebration(BuiltIn),
    Level(BuiltIn),
    Fresh(Generated),
    Picker,
}

impl Onward {
    /// In the words of both the card and the footer.
    fn label(&self) -> &'static str {
        match self {
            Self::SlowRound => "last lesson",
            Self::Celebration(_) => "go on",
            Self::Level(_) => "next puzzle",
            Self::Fresh(_) => "new puzzle",
            Self::Picker => "all puzzles",
        }
    }
}

/// One level, played turn by turn.
pub struct Puzzle {
    game: LiveGame,
    fingerprint: Id,
    /// Why the position plainly cannot be won, if it cannot. That takes a search to find.
    hopeless: Option<Hopeless>,
    /// Whether this attempt won the level's first star.
    is_first_solution: bool,
}

impl Screen for Puzzle {
    fn commands(&self, context: &Context) -> Vec<Command> {
        let (playing, is_wide) = (self.game.game().end().is_none(), context.is_wide());
        let is_solved = self.game.has_ended();
        let (restart, restart_help) = match self.game.kind().file() {
            Some(_) => ("reload", "read the file again"),
            None => ("restart", "restart"),
        };
        let restart_aliases: &[Action] = if playing { &[] } else { &[Action::Confirm] };
        vec![
            Command::new(
                Action::Confirm,
                self.onward(context).label(),
                "go on, once it is solved",
            )
            .when(is_solved),
            Command::copy().when(is_solved),
            Command::new(Action::Continue, "continue", "continue (before any move)")
                .when(self.saved_attempt(context).is_some()),
            Command::steer(context.window.width >= 90)
                .when(playing)
                .shown(is_wide || self.game.is_unstarted()),
            Command::group([Action::Undo, Action::Redo], "undo/redo", "undo and redo")
                .shown(is_wide),
            Command::new(Action::Undo, "undo", "").shown(!is_wide),
            Command::new(Action::Restart, restart, restart_help).also(restart_aliases),
            Command::new(Action::Hint, "hint", "hint").when(playing),
            game_view::xray_command(),
        ]
    }

    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
        match action {
            Action::Steer(direction) => {
                self.game.steer(Side::First, direction, context.moment());
                let had_no_star = context.records.levels.stars_in(self.fingerprint, None) == 0;
                self.is_first_solution |=
                    had_no_star && self.game.has_ended() && self.game.standing().wins_stars();
            }
            Action::Undo => self.game.undo(),
            Action::Redo => self.game.redo(context.moment()),
            Action::Restart => self.restart(context, outbox),
            Action::Hint => self.game.ask_for_hint(),
            Action::Copy => outbox.copy(share::of_game(&self.game, &context.records.days)),
            Action::Continue => {
                if let Some(id) = self.saved_attempt(context) {
                    outbox.store(Request::Continue(id));
                }
            }
            Action::Confirm => self.go_on(context, outbox),
            Action::Xray => outbox.change(Change::ToggleXray),
            _ => {}
        }
        self.hopeless = hopeless(&self.game.game().view());
    }

    fn draw(&self, context: &Context, picture: &mut Picture) {
        self.view(context).draw(context, picture);
    }

    fn game(&self) -> Option<&LiveGame> {
        Some(&self.game)
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.game)
    }

    fn hear(&mut self, _: &Event, context: &Context, _: &mut Outbox) {
        self.catch_up(context);
    }

    fn wanted_par(&self, context: &Context) -> Option<(Id, Start)> {
        let is_wanted =
            self.game.par() == Par::Unknown && !context.pars.contains_key(&self.fingerprint);
        is_wanted.then(|| (self.fingerprint, self.game.plan().start.clone()))
    }
}

impl Puzzle {
    pub fn new(game: LiveGame, context: &Context) -> Self {
        let mut puzzle = Self {
            fingerprint: game.plan().fingerprint(),
            hopeless: hopeless(&game.game().view()),
            is_first_solution: false,
            game,
        };
        puzzle.catch_up(context);
        puzzle
    }

    /// Tells the game what may have come in since it opened: its par, and a day's earlier hints.
    fn catch_up(&mut self, context: &Context) {
        if self.game.par() == Par::Unknown {
            self.game.set_par(context.par_of(self.fingerprint));
        }
        if let Some(date) = self.game.kind().day() {
            self.game.count_earlier_hints(context.hints_taken(date));
        }
    }

    /// A restart can be undone, so it stays in the same attempt. After a takeover that attempt can
    /// win no star, and so a new one begins.
    fn restart(&mut self, context: &Context, outbox: &mut Outbox) {
        outbox.reread(&self.game);
        if self.game.standing().wins_stars() {
            self.game.rewind();
        } else {
            outbox.restart(&self.game, context);
        }
    }

    fn onward(&self, context: &Context) -> Onward {
        let level = match self.game.kind().origin() {
            Some(&Origin::BuiltIn(level)) => level,
            Some(&Origin::Generated(Generated::Fresh(difficulty, seed))) => {
                return Onward::Fresh(Generated::Fresh(difficulty, seed.wrapping_add(1)));
            }
            _ => return Onward::Picker,
        };
        let progress = &context.records.levels;
        if level.index == CHAPTER_LENGTH - 1 && progress.stars(Collection::Mazes.first()) == 0 {
            return Onward::SlowRound;
        }
        let is_done = |other| other == level || progress.stars(other) > 0;
        let completes_a_chapter = self.is_first_solution && level.chapter().1.all(is_done);
        match level.next() {
            Some(next) if !completes_a_chapter => Onward::Level(next),
            None if !self.game.standing().wins_stars() => Onward::Picker,
            _ => Onward::Celebration(level),
        }
    }

    fn go_on(&self, context: &Context, outbox: &mut Outbox) {
        match self.onward(context) {
            Onward::SlowRound => outbox.play_lesson(Collection::Mazes.first()),
            Onward::Celebration(level) => outbox.go(Destination::Celebration(level)),
            Onward::Level(next) => outbox.play_level(next, context),
            Onward::Fresh(puzzle) => outbox.change(Change::Generate(puzzle)),
            Onward::Picker => outbox.go(Destination::Levels(Collection::Puzzles)),
        }
    }

    /// An earlier attempt at this level to offer, until this one has begun.
    fn saved_attempt(&self, context: &Context) -> Option<Id> {
        let saved = context
            .saved
            .iter()
            .find(|saved| saved.is_an_attempt_at(self.game.plan()))?;
        self.game.is_unstarted().then_some(saved.id)
    }
}
