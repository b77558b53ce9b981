//! What the panels say before a game and during it.

use bracket_snake::{Side, Stomach};
use ratatui::style::Modifier;
use ratatui::text::Line;

use super::Play;
use crate::effect::Bot;
use crate::live_game::{Kind, Phase};
use crate::records::Medals;
use crate::settings::keys::Action;
use crate::ui::Context;
use crate::ui::game_view::{self, GameView};
use crate::widgets::card::Card;
use crate::widgets::panel;
use crate::widgets::score_panel::Figure;
use crate::widgets::tile::spelled;

impl Play {
    pub(super) fn view(&self, context: &Context) -> GameView<'_> {
        let game = &self.game;
        GameView {
            board: game.board(),
            facing: Some(game.facing(Side::First)),
            hint: game.hinted_moves(),
            title: self.title(),
            figures: game_view::figures(game.plan(), game.board(), self.target(context), context),
            card: match game.phase() {
                Phase::Ready => self.waiting_card(context),
                Phase::Running | Phase::Storing | Phase::Paused => self.playing_card(context),
                Phase::Over => self.results_card(context),
            },
            is_card_long: game.phase() == Phase::Over,
        }
    }

    /// What the game is called, and who plays it or how fast.
    fn title(&self) -> String {
        let name = match self.game.kind() {
            Kind::Daily(date) if self.game.standing().is_practice() => format!("Practice {date}"),
            kind => kind.name(),
        };
        match self.game.bot() {
            Some(Bot::Program) => format!("{name} · your bot"),
            Some(_) => format!("{name} · autopilot"),
            None => game_view::title(&name, self.game.plan()),
        }
    }

    /// The score to beat: a friend's, or else the player's best.
    fn target(&self, context: &Context) -> Figure {
        let (score, theme) = (self.game.game().score(), &context.theme);
        if let Some(beat) = self.game.plan().beat {
            Figure::new(
                "Beat",
                beat,
                if score > beat {
                    theme.accent
                } else {
                    theme.warn
                },
            )
        } else if let Some(goal) = self.game.game().rules().goal {
            Figure::new(
                "Goal",
                format!("{}/{goal}", self.game.game().progress()),
                theme.text,
            )
        } else if !self.has_the_best(context) {
            let best = context.records.best(self.category);
            best.map_or(Figure::blank(), |best| {
                Figure::new("Best", best, theme.text)
            })
        } else if self.game.board().animation.is_celebrating() {
            Figure::new(
                "Best",
                format!("{score} ★ new"),
                theme.warn.add_modifier(Modifier::REVERSED),
            )
        } else {
            Figure::new("Best", score, theme.accent)
        }
    }

    fn waiting_card(&self, context: &Context) -> Card {
        let (theme, slim) = (&context.theme, game_view::is_slim(context));
        let rules = self.game.game().rules();
        let arrows = if slim { "" } else { "Arrows or " };
        let mut card = Card::new(
            format!("{arrows}{} to start", context.settings.keys.steering()),
            theme.accent,
        );
        let shown = |symbols, words: &str| {
            spelled(symbols, theme)
                .into_iter()
                .chain([words.to_owned().into()])
                .collect::<Line>()
        };
        if let Some(maze) = &self.game.plan().level {
            card.say(maze.name.clone().unwrap_or("Maze".into()), theme.accent);
            self.add_offer(&mut card, context);
            self.add_goals(&mut card, context);
            card.add_gap();
            maze.note.iter().for_each(|note| card.say(note, theme.text));
            maze.author
                .iter()
                .for_each(|author| card.say(format!("by {author}"), theme.dim));
            return card;
        }
        let pair = rules.scoring.brackets;
        if !rules.has_stomach() {
            card.say(
                "Eat the fruit and grow. Keep off the walls and your own body.",
                theme.text,
            );
        } else if slim {
            card.add_lines([shown("()", " digests")]);
        } else if rules.scoring.chain {
            card.add_lines([
                shown("()", &format!(" digests, for {pair}")),
                shown(
                    "[()]",
                    &format!(" nested, for {pair} + {}", 2 * u16::from(pair)),
                ),
            ]);
        } else {
            card.add_lines([
                shown("()", " digests a pair"),
                shown("[()]", " last in, first out"),
            ]);
        }
        if rules.has_stomach() {
            card.say(
                if slim {
                    format!("At {}, bites kill", Stomach::CAPACITY)
                } else {
                    format!("With {} in the stomach, any bite kills.", Stomach::CAPACITY)
                },
                theme.text,
            );
        }
        self.add_offer(&mut card, context);
        card.add_gap();
        self.add_goals(&mut card, context);
        card
    }

    fn add_offer(&self, card: &mut Card, context: &Context) {
        if let Some(saved) = self.offered(context) {
            let key = context.key(Action::Continue);
            card.add_gap();
            card.say(
                format!("{key}: continue {}", saved.description()),
                context.theme.warn,
            );
        }
    }

    fn playing_card(&self, context: &Context) -> Card {
        let (theme, game) = (&context.theme, self.game.game());
        let mut card = match (self.game.phase(), self.game.count_in()) {
            (Phase::Paused, _) => Card::headline("Paused", theme.warn, theme.notice),
            (_, Some(count)) => Card::headline(format!("Go in {count}"), theme.warn, theme.gold),
            (_, None) => Card::new(
                self.game
                    .plan()
                    .level
                    .as_ref()
                    .and_then(|maze| maze.name.as_deref())
                    .unwrap_or("Goal"),
                theme.accent,
            ),
        };
        if self.game.phase() == Phase::Paused {
            card.say(
                format!("{} or Enter resumes.", context.key(Action::Pause)),
                theme.text,
            );
        }
        if let Some(moves) = game.stalemate_in() {
            card.say(
                format!("Stalemate in {moves}, unless you bite."),
                theme.warn,
            );
        }
        game_view::add_hint(&mut card, &self.game, context);
        if let Some(rule) = game_view::rule_met_now(game) {
            card.say(rule, theme.warn);
        }
        card.add_gap();
        self.add_goals(&mut card, context);
        card.add_gap();
        card.add_lines(game_view::chain(self.game.board(), context));
        card
    }

    /// What there is to aim for: a friend's score, the next medal, and the player's best.
    fn add_goals(&self, card: &mut Card, context: &Context) {
        let (theme, game, plan) = (&context.theme, self.game.game(), self.game.plan());
        let best = context.records.best(self.category).filter(|&best| {
            self.game.standing().is_ranked() && best > 0 && game.rules().goal.is_none()
        });
        let to_beat = plan
            .beat
            .map(|beat| (beat, beat.to_string()))
            .or(best.map(|best| (best, "your best".into())));
        let has_aim = self.add_maze_goal(card, context) || self.add_medal(card, context);
        if let Some((target, name)) = &to_beat {
            card.add_gap();
            match target.checked_sub(game.score()) {
                Some(behind) => card.say(
                    format!("{} more to beat {name}", u128::from(behind) + 1),
                    theme.text,
                ),
                None => card.say(
                    format!("{} ahead of {name}", game.score() - target),
                    theme.accent,
                ),
            }
            card.add_progress(game.score(), *target);
        } else if !has_aim && !game.rules().has_stomach() {
            card.say("Fill the board.", theme.text);
            card.add_progress(
                game.snake().size() as u64,
                game.board().size().area() as u64,
            );
        } else if !has_aim {
            card.say(format!("Pairs digested: {}", game.pairs()), theme.text);
        }
    }

    /// The medal that this game has won, and the next one that the player has never won. Returns
    /// whether there was either.
    pub(super) fn add_medal(&self, card: &mut Card, context: &Context) -> bool {
        let Some(medals) = Medals::of(self.category) else {
            return false;
        };
        let (theme, game) = (&context.theme, self.game.game());
        let measure = medals.measure(game.score(), game.pairs());
        let won = medals.won(measure);
        if let Some(medal) = won {
            card.add_lines([Line::from(vec![panel::medal(medal, theme), " won".into()])]);
        }
        let next = medals.after(won.max(context.records.medal(self.category)));
        if let Some((medal, mark)) = next {
            card.say(
                format!("{medal} medal at {}", medals.spelled(mark)),
                theme.text,
            );
            card.add_progress(measure, mark);
        }
        won.is_some() || next.is_some()
    }
}
