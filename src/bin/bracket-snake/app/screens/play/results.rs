//! What is said when a game is over.

use bracket_snake::End;
use bracket_snake::replay::Aid;
use ratatui::style::Style;
use ratatui::text::Line;

use super::Play;
use crate::app::context::Context;
use crate::app::screens::game_view;
use crate::records::{Expression, share};
use crate::widgets::card::Card;
use crate::widgets::expression;
use crate::words::counted;

/// The rows of a panel that the results need besides the expression.
const OTHER_ROWS: u16 = 19;

impl Play {
    fn expression(&self) -> Expression {
        Expression::new(self.board.timeline.bites().iter().copied())
    }

    pub(super) fn shared_text(&self, context: &Context) -> String {
        share::text(
            self.board.replay(),
            self.board.game(),
            &self.expression(),
            context.streak(),
        )
    }

    /// A player who has never digested a pair has not understood the rule.
    pub(super) fn offers_learn(&self, context: &Context) -> bool {
        self.board.game().rules().has_stomach()
            && self.board.game().pairs() == 0
            && context.records.has_no_pair()
    }

    pub(super) fn results_card(&self, context: &Context) -> Card {
        let (theme, game, replay) = (&context.theme, self.board.game(), self.board.replay());
        let mut card = match game.end() {
            Some(End::Cleared) => self.cleared_card(context),
            Some(end) if end.is_win() => {
                Card::headline("Game Over: won!", theme.accent, theme.gold)
            }
            _ => Card::headline("Game Over", theme.bad, theme.crash),
        };
        if let Some(end) = game.end().filter(|&end| end != End::Cleared) {
            card.say(end.to_string(), theme.text);
        }
        if let Some(beat) = replay.beat {
            let verdict = share::verdict(game.score(), beat);
            card.say(
                format!("Against {beat}: {verdict}."),
                if game.score() > beat {
                    theme.accent
                } else {
                    theme.warn
                },
            );
        }
        if self.offers_learn(context) {
            card.add_gap();
            card.say(
                "New here? Tab opens Learn: the rule, in two minutes.",
                theme.warn,
            );
            card.add_gap();
        }
        for (text, style) in self.standing(context) {
            card.say(text, style);
        }
        card.add_gap();
        self.add_maze_goal(&mut card, context);
        self.add_medal(&mut card, context);
        self.add_expression(&mut card, context);
        card
    }

    /// How it compares with the player's other games.
    fn standing(&self, context: &Context) -> Vec<(String, Style)> {
        let (theme, score, replay) = (
            &context.theme,
            self.board.game().score(),
            self.board.replay(),
        );
        let mut lines = Vec::new();
        if self.is_daily_attempt() {
            lines.push((
                format!("Streak: {}.", counted(context.streak().into(), "day")),
                theme.accent,
            ));
        }
        let rank = context
            .records
            .table(self.category)
            .and_then(|table| table.rank(self.saver.id));
        match (
            replay.aid,
            context.records.best_but(self.category, self.saver.id),
        ) {
            (Some(Aid::Practice), _) => {
                lines.push(("Practice, and so unranked.".into(), theme.dim))
            }
            (Some(Aid::Autopilot), _) if context.settings.is_program_the_autopilot() => {
                lines.push(("Unranked: your bot.".into(), theme.dim))
            }
            (Some(Aid::Seed), _) => lines.push(("Unranked: chosen seed.".into(), theme.dim)),
            (Some(aid), _) => lines.push((format!("Unranked: {}.", aid.name()), theme.dim)),
            (None, Some(best)) if score > best => {
                lines.push((format!("★ New best, by {}!", score - best), theme.warn))
            }
            (None, Some(best)) if score == best => {
                lines.push(("Level with your best.".into(), theme.text))
            }
            (None, Some(best)) => {
                lines.push((format!("{} short of your best.", best - score), theme.text))
            }
            (None, None) => {}
        }
        if let Some((place, all)) = rank.filter(|_| !game_view::is_slim(context)) {
            lines.push((
                format!(
                    "Rank {place} of {all}{}.",
                    if replay.daily { ", over all days" } else { "" }
                ),
                theme.dim,
            ));
        }
        lines
    }

    fn add_expression(&self, card: &mut Card, context: &Context) {
        let (theme, eaten) = (&context.theme, self.expression());
        let Some(layout) = context.layout.filter(|_| !eaten.foods.is_empty()) else {
            return;
        };
        let heading = |text: String| (!layout.slim).then(|| Line::styled(text, theme.dim));
        let rows = if layout.slim {
            1
        } else {
            layout.board.height.saturating_sub(OTHER_ROWS).max(2)
        };
        card.add_gap();
        let lines = expression::lines(&eaten, layout.text_width(), rows, theme);
        card.add_lines(heading("You ate".into()).into_iter().chain(lines));
        if !eaten.best_chain.is_empty() {
            card.add_gap();
            let tiles = game_view::tiles_that_fit(eaten.best_foods(), context);
            card.add_lines(
                heading(format!("Best chain ×{}", eaten.best_chain.len() / 2))
                    .into_iter()
                    .chain(tiles),
            );
        }
    }
}
