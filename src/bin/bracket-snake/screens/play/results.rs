//! What is said when a game is over.

use std::cmp::Ordering;

use bracket_snake::End;
use ratatui::style::Style;
use ratatui::text::Line;

use super::Play;
use crate::records::{Expression, share};
use crate::ui::{Context, game_view};
use crate::widgets::card::Card;
use crate::widgets::expression;

/// The rows of a panel that the results need besides the expression.
const OTHER_ROWS: u16 = 19;

impl Play {
    fn expression(&self) -> Expression {
        Expression::of(&self.game.board().timeline)
    }

    /// A player who has never digested a pair has not understood the rule.
    pub(super) fn offers_learn(&self, context: &Context) -> bool {
        self.game.game().rules().has_stomach()
            && self.game.game().pairs() == 0
            && context.records.has_no_pair()
    }

    pub(super) fn results_card(&self, context: &Context) -> Card {
        let (theme, game, plan) = (&context.theme, self.game.game(), self.game.plan());
        let mut card = match game.end() {
            Some(End::Cleared) => self.cleared_card(context),
            Some(end) if end.is_win() => {
                Card::headline("Game Over: you win!", theme.accent, theme.gold)
            }
            _ => Card::headline("Game Over", theme.bad, theme.crash),
        };
        if let Some(end) = game.end().filter(|&end| end != End::Cleared) {
            card.say(end.to_string(), theme.text);
        }
        if let Some(beat) = plan.beat {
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
                "New here? Press Tab to learn the rules in two minutes.",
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

    /// Why it is unranked, or else how it compares with the player's other games.
    fn standing(&self, context: &Context) -> Vec<(String, Style)> {
        let (theme, standing) = (&context.theme, self.game.standing());
        let mut lines = Vec::new();
        if self.game.is_daily_attempt() {
            lines.push((game_view::streak_line(standing, context), theme.accent));
        }
        let help = standing.in_words("your", &[]);
        if let Some(help) = help {
            lines.push((format!("Unranked: {help}."), theme.dim));
        } else if self.is_cleared() || self.game.game().rules().goal.is_none() {
            lines.extend(self.comparison(context));
        }
        lines
    }

    /// How a ranked game compares with the player's best, and its rank.
    fn comparison(&self, context: &Context) -> Vec<(String, Style)> {
        let (theme, score) = (&context.theme, self.game.game().score());
        let mut lines = Vec::new();
        let Some(id) = self.game.finished_as() else {
            return lines;
        };
        if let Some(best) = context.records.best_but(self.category, id) {
            lines.push(match score.cmp(&best) {
                Ordering::Greater => (format!("★ New best, by {}!", score - best), theme.warn),
                Ordering::Equal => ("Equal to your best.".into(), theme.text),
                Ordering::Less => (format!("{} short of your best.", best - score), theme.text),
            });
        }
        let rank = context
            .records
            .table(self.category)
            .and_then(|table| table.rank(id));
        if let Some((place, all)) = rank.filter(|&(_, all)| all > 1 && !game_view::is_slim(context))
        {
            let days = if self.category.daily {
                ", over all days"
            } else {
                ""
            };
            lines.push((format!("Rank {place} of {all}{days}."), theme.dim));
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
        // One pair is no chain.
        if eaten.best_chain.len() > 2 {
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
