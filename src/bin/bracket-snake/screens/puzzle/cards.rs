//! What the panels say about a puzzle.

use bracket_snake::End;
use bracket_snake::level::Level;

use super::{Onward, Puzzle};
use crate::levels::{Collection, Par};
use crate::records::Expression;
use crate::settings::keys::Action;
use crate::ui::Context;
use crate::ui::game_view::{self, GameView};
use crate::ui::rule_words::SpecialCell;
use crate::widgets::card::Card;
use crate::widgets::score_panel::Figure;
use crate::widgets::{expression, panel};
use crate::words::counted;

impl Puzzle {
    pub(super) fn view(&self, context: &Context) -> GameView<'_> {
        GameView {
            board: self.game.board(),
            facing: self.game.bump(),
            hint: self.game.hinted_moves(),
            title: self.game.kind().name(),
            figures: vec![
                Figure::new("Step", self.game.game().steps(), context.theme.text),
                Figure::or_dash("Par", self.game.shown_par(), context.theme.text),
            ],
            is_card_long: false,
            card: self.card(context),
        }
    }

    fn level(&self) -> &Level {
        self.game
            .plan()
            .level
            .as_ref()
            .expect("a puzzle has a level")
    }

    fn card(&self, context: &Context) -> Card {
        let theme = &context.theme;
        let (undo, restart) = (context.key(Action::Undo), context.key(Action::Restart));
        let (mut card, reason) = match (self.game.game().end(), self.hopeless) {
            (Some(End::Solved), _) => return self.solved_card(context),
            (Some(end), _) => (
                Card::headline("Game Over", theme.bad, theme.crash),
                end.to_string(),
            ),
            (None, Some(reason)) => (
                Card::headline("Cannot be won", theme.warn, theme.notice),
                reason.to_string(),
            ),
            (None, None) if self.game.par() == Par::Unsolvable => (
                Card::headline("Cannot be won", theme.warn, theme.notice),
                "This level has no solution.".into(),
            ),
            (None, None) => return self.playing_card(context),
        };
        card.say(reason, theme.text);
        let restarts = if self.game.kind().file().is_some() {
            "reloads"
        } else {
            "restarts"
        };
        let undoes = if self.game.board().timeline.at() > 0 {
            format!("{undo} undoes, ")
        } else {
            String::new()
        };
        card.say(format!("{undoes}{restart} {restarts}."), theme.dim);
        card
    }

    fn solved_card(&self, context: &Context) -> Card {
        let (theme, steps) = (&context.theme, self.game.game().steps());
        let mut card = Card::headline("Solved", theme.accent, theme.gold);
        let moves = counted(steps, "move");
        let standing = self.game.standing();
        if standing.wins_stars() {
            // Until the par is proven, any solution has one star.
            let stars = standing
                .stars(self.game.game(), self.game.par())
                .unwrap_or(1);
            card.say(panel::stars(stars.into()), theme.warn);
        } else {
            card.say("Only your own moves win stars.", theme.warn);
        }
        match self.game.shown_par() {
            Some(par) => card.say(format!("{moves}, par {par}"), theme.text),
            None => card.say(moves, theme.text),
        }
        if let Some(help) = standing.in_words("your", &[]) {
            card.say(format!("With {help}."), theme.dim);
        }
        if self.game.kind().day().is_some() {
            card.say(game_view::streak_line(standing, context), theme.accent);
        }
        card.add_gap();
        let eaten = Expression::of(&self.game.board().timeline);
        card.add_lines(expression::lines(
            &eaten,
            context.layout.map_or(0, |layout| layout.text_width()),
            1,
            theme,
        ));
        card.add_gap();
        if matches!(self.onward(context), Onward::SlowRound) {
            card.say("In the last lesson, the snake moves by itself.", theme.text);
        }
        card.say(
            format!("Enter: {}", self.onward(context).label()),
            theme.dim,
        );
        card
    }

    /// The depth of the shut gate that the snake has just bumped into.
    fn bumped_gate(&self) -> Option<u8> {
        let game = self.game.game();
        let ahead = game
            .board()
            .grid()
            .neighbour(game.snake().head(), self.game.bump()?)?;
        game.board()
            .gate(ahead)
            .filter(|_| game.board().is_shut(ahead, game.stomach()))
    }

    /// The special cells of this level whose rules the player may not know. Each has a built-in
    /// level that introduces it. Its rule is said there, and anywhere until that level is solved.
    fn new_cells(&self, context: &Context) -> Vec<SpecialCell> {
        let mut cells = SpecialCell::all_in(self.game.plan().start.setup());
        cells.retain(|cell| {
            let first = Collection::Puzzles
                .all()
                .find(|level| SpecialCell::all_in(level.level().start.setup()).contains(cell));
            first.is_none_or(|first| {
                self.game.kind().built_in() == Some(first)
                    || context.records.levels.stars(first) == 0
            })
        });
        cells
    }

    fn playing_card(&self, context: &Context) -> Card {
        let (theme, records) = (&context.theme, &context.records);
        let mut card = Card::new(
            self.level().name.clone().unwrap_or("Puzzle".into()),
            theme.accent,
        );
        if let Some(depth) = self.bumped_gate() {
            let held = self.game.game().stomach().len();
            card.say(
                format!("That gate needs {depth} inside, and you hold {held}."),
                theme.warn,
            );
        }
        game_view::add_hint(&mut card, &self.game, context);
        for cell in self.new_cells(context) {
            card.say(cell.rule(), theme.warn);
        }
        match self.game.trick() {
            Some(trick) => {
                card.say(trick, theme.warn);
                if self.game.hint().is_none() {
                    card.say(
                        format!("Press {} again to see moves.", context.key(Action::Hint)),
                        theme.dim,
                    );
                }
            }
            None => card.say(
                self.level()
                    .note
                    .as_deref()
                    .unwrap_or("Digest all the food."),
                theme.text,
            ),
        }
        if self.game.kind().built_in() == Some(Collection::Puzzles.first()) {
            card.say("Par is the fewest moves that can solve it.", theme.dim);
        }
        if let Some(author) = &self.level().author {
            card.say(format!("by {author}"), theme.dim);
        }
        card.add_gap();
        if let Some(best) = records.levels.fewest_moves(self.fingerprint) {
            let stars = panel::stars(
                records
                    .levels
                    .stars_in(self.fingerprint, self.game.par().proven()),
            );
            card.say(
                format!("{stars} Your best: {}", counted(best, "move")),
                theme.dim,
            );
        }
        card.add_gap();
        card.add_lines(game_view::chain(self.game.board(), context));
        card
    }
}
