//! What the X-ray says of the last move.

use bracket_snake::list::Cursor;
use bracket_snake::{End, Outcome, Points, Segment};
use ratatui::text::Span;

use super::{LastMove, Xray, label};
use crate::links::Changes;

/// What happened to the list, in two rows and in one.
pub struct ListStory {
    pub sentences: [String; 2],
    pub brief: String,
}

impl ListStory {
    fn new(first: impl Into<String>, second: impl Into<String>, brief: impl Into<String>) -> Self {
        Self {
            sentences: [first.into(), second.into()],
            brief: brief.into(),
        }
    }
}

impl Xray<'_> {
    /// How the game ended, or else what the last move did to the score.
    pub(super) fn summary(self) -> String {
        match (self.game.end(), self.last_move) {
            // The rules number the segments after the move, and the table shows the list before it.
            // So the X-ray gives no number, and names the node by its letter.
            (Some(End::Body { .. }), _) => "Hit its own body.".into(),
            (Some(end), _) => end.to_string(),
            (
                None,
                Some(LastMove {
                    is_undone: true,
                    outcome: Outcome::Stopped,
                    ..
                }),
            ) => "undid the crash".into(),
            (
                None,
                Some(
                    last @ LastMove {
                        is_undone: true, ..
                    },
                ),
            ) => {
                let (step, points) = (self.game.steps() + 1, last.points.total());
                if points == 0 {
                    format!("undid move {step}")
                } else {
                    format!("undid move {step}: -{points}")
                }
            }
            (None, last) => self.score_origin(last.map_or(Points::default(), |last| last.points)),
        }
    }

    fn score_origin(self, points: Points) -> String {
        let pair = if points.times > 1 {
            format!("{}×{}", points.times, points.pair)
        } else {
            points.pair.to_string()
        };
        let parts = [
            (points.step.to_string(), "move"),
            (points.bite.to_string(), "bite"),
            (pair, "pair"),
        ];
        let parts = parts.into_iter().filter(|(amount, _)| amount != "0");
        let parts: Vec<_> = parts
            .map(|(amount, name)| {
                if self.slim {
                    amount
                } else {
                    format!("{amount} {name}")
                }
            })
            .collect();
        match parts.is_empty() {
            true => "+0 points".into(),
            false => format!(
                "+{} = {}",
                points.total(),
                parts.join(if self.slim { "+" } else { " + " })
            ),
        }
    }

    pub(super) fn list_story(self, changes: &Changes<Segment>) -> ListStory {
        let list = self.game.snake().segments();
        let name = |node: Option<Cursor<'_, Segment>>| {
            node.map(|node| label(*node.value())).unwrap_or_default()
        };
        let Some(last) = self.last_move else {
            return ListStory::new("no move yet", "", "no move yet");
        };
        if let Some(index) = self.game.end().and_then(End::index_hit) {
            let hit = name(list.head().map(|head| head.nth_next(index)));
            return ListStory::new(
                format!("the head hit node {hit}"),
                "no link changed",
                format!("hit node {hit}"),
            );
        }
        match (changes.writes.is_empty(), last.is_undone) {
            (true, false) => {
                ListStory::new("the move was fatal", "no link changed", "no link changed")
            }
            (true, true) => {
                ListStory::new("undo: the fatal move", "no link changed", "undo: no change")
            }
            (false, false) => made(
                &name(list.head()),
                changes.joined.first().copied().map(label),
            ),
            (false, true) => undone(&name(list.tail()), changes.left.first().copied().map(label)),
        }
    }

    /// What the last move did to the stack. If that was nothing, the latest bite is recalled,
    /// dimly.
    pub(super) fn stack_story(self) -> Span<'static> {
        let (theme, slim) = (self.theme, self.slim);
        if let Some(undo) = self.last_move.filter(|last| last.is_undone) {
            return match undo.outcome {
                Outcome::Pushed(food) => Span::styled(format!("{food} taken back"), theme.warn),
                Outcome::Digested { top, .. } => {
                    Span::styled(format!("{top} put back"), theme.warn)
                }
                Outcome::Flushed => Span::styled("all put back", theme.warn),
                _ => Span::styled("unchanged", theme.dim),
            };
        }
        let operation = |outcome| match outcome {
            Outcome::Pushed(food) => Some(format!("push {food}")),
            Outcome::Digested { top, .. } if slim => Some(format!("pop {top}")),
            Outcome::Digested { top, bite } => Some(format!("pop {top} by {bite}")),
            Outcome::Passed(_) if slim => Some("no push".into()),
            Outcome::Passed(food) => Some(format!("{food} escapes: no push")),
            Outcome::Flushed => Some("pop all".into()),
            Outcome::Moved { .. } | Outcome::Grew | Outcome::Stopped => None,
        };
        match (
            self.last_move.and_then(|last| operation(last.outcome)),
            self.last_bite.and_then(operation),
        ) {
            (Some(now), _) => Span::styled(now, theme.warn),
            (None, Some(earlier)) => Span::styled(format!("last: {earlier}"), theme.dim),
            (None, None) => Span::styled("no bite yet", theme.dim),
        }
    }
}

fn made(head: &str, new: Option<String>) -> ListStory {
    let relinked = format!("tail {head} relinked as head");
    match new {
        Some(new) => ListStory::new(
            relinked,
            format!("new {new} inserted as tail"),
            format!("{head}→head, new {new}"),
        ),
        None => ListStory::new(relinked, "", format!("{head}→head")),
    }
}

fn undone(tail: &str, freed: Option<String>) -> ListStory {
    match freed {
        Some(freed) => ListStory::new(
            format!("undo: tail {freed} freed"),
            format!("head {tail} relinked as tail"),
            format!("undo: -{freed} {tail}→tail"),
        ),
        None => ListStory::new(
            "undo: a plain move",
            format!("head {tail} relinked as tail"),
            format!("undo: {tail}→tail"),
        ),
    }
}
