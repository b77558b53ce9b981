//! The left half of the menu: the logo, and the rule in three lines.

use bracket_snake::Food;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::canvas::Canvas;
use super::logo::Logo;
use super::look::Look;
use super::panel::{self, split_top};
use super::tile::{FoodStyle, spelled};
use crate::settings::theme::Theme;

const NAME: &str = "bracket-snake";

/// The columns that the tiles of a rule may take.
const TILE_COLUMNS: usize = 13;

/// A framed piece of floor, like a board.
pub struct Poster<'a> {
    pub theme: &'a Theme,
    /// How many times larger than usual the logo is drawn.
    pub zoom: u16,
    pub ascii: bool,
}

impl Poster<'_> {
    pub fn size(zoom: u16) -> Size {
        Size::new(
            zoom * (Logo::SIZE.width + 4),
            zoom * (Logo::SIZE.height + 3) + 11,
        )
    }

    /// The rule, shown with the tiles that the board uses.
    fn rule(&self) -> Vec<Line<'static>> {
        let line = |mut tiles: Vec<Span<'static>>, words: String| {
            let padding = " ".repeat(TILE_COLUMNS - tiles.len());
            tiles.push((padding + &words).into());
            Line::from(tiles)
        };
        let avoid = FoodStyle::new(Food::OpenRound, Look::Avoid, self.theme).chip();
        vec![
            line(spelled("()", self.theme), "eat a pair to digest it".into()),
            Line::default(),
            line(spelled("{[]}", self.theme), "last in, first out".into()),
            Line::default(),
            line(avoid.into(), "when full, bites kill".into()),
        ]
    }
}

impl Widget for Poster<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let floor = area.inner(Margin::new(1, 1));
        if self.ascii {
            panel::outline(theme.border).render(area, buffer);
        } else {
            let (right, bottom) = (i32::from(area.width) - 1, 2 * i32::from(area.height) - 1);
            let mut canvas = Canvas::new(area, theme.screen);
            canvas.fill((0, 1), (right, bottom - 1), theme.wall);
            canvas.fill((1, 2), (right - 1, bottom - 2), theme.floor);
            canvas.draw(buffer);
        }
        buffer.set_style(floor, theme.hint.on(theme.floor));

        let rule = self.rule();
        let logo = Size::new(
            self.zoom * Logo::SIZE.width,
            if self.ascii {
                0
            } else {
                self.zoom * Logo::SIZE.height
            },
        );
        // The name and a blank line on each side of it stand between the logo and the rule.
        let content =
            floor.centered_vertically(Constraint::Length(logo.height + 4 + rule.len() as u16));
        let [logo_area, rest] = split_top(content, logo.height);
        if !self.ascii {
            Logo {
                theme,
                zoom: self.zoom,
            }
            .render(
                logo_area.centered_horizontally(Constraint::Length(logo.width)),
                buffer,
            );
        }
        let [name_area, rule_area] = split_top(rest, 4);
        Paragraph::new(vec![Line::default(), name(theme).centered()]).render(name_area, buffer);
        let width = rule.iter().map(Line::width).max().unwrap_or(0) as u16;
        Paragraph::new(rule).render(
            rule_area.centered_horizontally(Constraint::Length(width)),
            buffer,
        );
    }
}

/// The game's name, on the colour of the snake's head.
pub fn name(theme: &Theme) -> Line<'static> {
    Span::styled(
        format!(" {NAME} "),
        theme.head.style().add_modifier(Modifier::BOLD),
    )
    .into()
}
