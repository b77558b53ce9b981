//! One side of a duel: who it is, its rounds, its score and its stomach.

use bracket_snake::replay::ROUNDS_TO_WIN;
use bracket_snake::{Player, Rules, Side};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding, Paragraph, Widget};

use super::board::letters;
use super::gauge::Gauge;
use super::panel;
use super::picture::Picture;
use crate::settings::theme::Paint;

/// A box in that side's colours.
pub struct PlayerPanel<'a> {
    pub side: Side,
    pub name: &'a str,
    pub rounds_won: u8,
    pub player: &'a Player,
    pub rules: &'a Rules,
    pub gauge: Gauge<'a>,
    pub ascii: bool,
}

impl PlayerPanel<'_> {
    pub fn height(&self) -> u16 {
        self.lines().len() as u16 + if self.gauge.slim { 1 } else { 2 }
    }

    pub fn show(self, area: Rect, picture: &mut Picture) {
        let contents = (
            self.title(),
            self.lines(),
            self.gauge.alarm(),
            self.gauge.slim,
        );
        picture.show(area, contents, |_, buffer| self.render(area, buffer));
    }

    /// The name, on a picture of its snake.
    fn title(&self) -> Line<'static> {
        let theme = self.gauge.theme;
        let paint = theme.body(self.side, 0);
        let body = if self.ascii {
            letters(self.side).1
        } else if paint == Paint::Shade {
            '▚'
        } else {
            '█'
        };
        let rounds = (0..ROUNDS_TO_WIN).map(|round| {
            if round < self.rounds_won {
                '●'
            } else {
                '○'
            }
        });
        Line::from(vec![
            Span::styled(format!("{body}{body}"), paint.on(theme.floor)),
            Span::styled(
                format!(" {} ", self.name),
                theme
                    .head_of(self.side)
                    .style()
                    .add_modifier(Modifier::BOLD),
            ),
            Span::styled(format!(" {}", rounds.collect::<String>()), theme.warn),
        ])
    }

    fn lines(&self) -> Vec<Line<'static>> {
        let (player, rules) = (self.player, self.rules);
        let (theme, slim) = (self.gauge.theme, self.gauge.slim);
        let dim = |text: String| Span::styled(text, theme.dim);
        let mut counts = vec![
            dim("Score ".into()),
            Span::styled(
                player.score().to_string(),
                theme.text.add_modifier(Modifier::BOLD),
            ),
        ];
        counts.extend(rules.goal.map(|goal| dim(format!("/{goal}"))));
        let mut lines = vec![Line::from(counts)];
        let [slots, advice] = self.gauge.flat_lines();
        if !slim {
            let padding = 16usize.saturating_sub(lines[0].width());
            lines[0].spans.extend([
                dim(format!("{:padding$}Size ", "")),
                player.snake().size().to_string().into(),
            ]);
        }
        if rules.has_stomach() && slim {
            lines.push(slots);
        } else if rules.has_stomach() {
            let label = Span::styled("Stomach ", self.gauge.alarm().unwrap_or(theme.dim));
            lines.push(std::iter::once(label).chain(slots.spans).collect());
            lines.push(advice);
        }
        lines
    }
}

impl Widget for PlayerPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut title = self.title();
        let block = if self.gauge.slim {
            Block::new()
        } else {
            title.push_span(" ");
            panel::outline(self.gauge.alarm().unwrap_or(self.gauge.theme.border))
                .padding(Padding::horizontal(1))
        };
        Paragraph::new(self.lines())
            .block(block.title(title))
            .render(area, buffer);
    }
}
