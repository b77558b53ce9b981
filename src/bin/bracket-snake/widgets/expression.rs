//! What a snake has eaten, as one line of code.

use ratatui::text::{Line, Span};

use super::look::Look;
use super::tile::FoodStyle;
use crate::records::Expression;
use crate::settings::theme::Theme;

/// Each food in its family's colour, and the best chain on bright tiles. If `rows` cannot hold it
/// all, they hold the part around that chain.
pub fn lines(expression: &Expression, width: u16, rows: u16, theme: &Theme) -> Vec<Line<'static>> {
    let (width, all) = (usize::from(width).max(1), expression.foods.len());
    let room = width * usize::from(rows);
    let middle = expression
        .best_chain
        .get(expression.best_chain.len() / 2)
        .copied()
        .unwrap_or(all);
    let first = middle
        .saturating_sub(room / 2)
        .min(all.saturating_sub(room));
    let last = all.min(first + room);
    let span = |index: usize| {
        let food = expression.foods[index];
        let is_cut = (index == first && first > 0) || (index + 1 == last && last < all);
        match (is_cut, expression.best_chain.contains(&index)) {
            (true, _) => Span::styled("…", theme.hint.on(theme.floor)),
            (false, true) => Span::styled(
                food.to_string(),
                FoodStyle::new(food, Look::Eat, theme).style(),
            ),
            (false, false) => Span::styled(food.to_string(), theme.family(food).bare.style()),
        }
    };
    (first..last)
        .step_by(width)
        .map(|start| (start..last.min(start + width)).map(span).collect())
        .collect()
}
