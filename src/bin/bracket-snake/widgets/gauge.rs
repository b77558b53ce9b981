//! The stomach: five slots from bottom to top, and what to eat next.

use bracket_snake::{Food, Game, Player, Side, Stomach, Supply};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::canvas::Canvas;
use super::layout::GameLayout;
use super::look::{Look, needs_emptying};
use super::panel;
use super::picture::Picture;
use super::tile::FoodStyle;
use crate::settings::theme::Theme;

/// The width of the large gauge, with its walls.
const TUBE_WIDTH: i32 = 9;

/// The stack, drawn as large as there is room for.
#[derive(Clone, Copy)]
pub struct Gauge<'a> {
    facts: Facts,
    pub theme: &'a Theme,
    pub slim: bool,
    shape: GaugeShape,
}

/// All that a gauge knows of the game. It is drawn again whenever these change.
#[derive(Clone, Copy, PartialEq)]
struct Facts {
    stomach: Stomach,
    /// Whether the food that matches the top is on the board.
    has_a_match: bool,
    /// What eating that food would score.
    points: u64,
    /// Whether the stomach needs a `;`, and there is one.
    can_be_emptied: bool,
    /// Which of [`Food::OPENERS`] are on the board.
    openers: [bool; Food::OPENERS.len()],
    /// For each depth from 0 to 5, whether the board has a gate with that number.
    gates: [bool; Stomach::CAPACITY + 1],
    is_puzzle: bool,
}

impl Facts {
    fn of(game: &Game, player: &Player) -> Self {
        let (stomach, board, rules) = (*player.stomach(), game.board(), game.rules());
        let is_on_the_board = |food| board.count(food) > 0;
        let mut gates = [false; Stomach::CAPACITY + 1];
        for (_, depth) in board.gates() {
            gates[usize::from(depth)] = true;
        }
        let points = |food| player.points_for_pair(food, rules.scoring).for_pair();
        Self {
            stomach,
            has_a_match: stomach.wanted().is_some_and(is_on_the_board),
            points: stomach.wanted().map_or(0, points),
            can_be_emptied: is_on_the_board(Food::Semicolon)
                && needs_emptying(&stomach, board, rules),
            openers: Food::OPENERS.map(is_on_the_board),
            gates,
            is_puzzle: rules.supply == Supply::Fixed,
        }
    }
}

/// How much of the panel the gauge takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GaugeShape {
    /// The slots in a row, for a game that has not begun or has ended.
    Flat,
    /// The slots in a row, and what to eat under them.
    FlatWithAdvice,
    /// One above another, with this many rows each: 1, 2 or 4.
    Upright(u16),
}

impl GaugeShape {
    /// The shape for a game in play, where the gauge and the card have `rows` between them.
    pub fn fitting(rows: u16, layout: GameLayout, ascii: bool) -> Self {
        match (layout.slim, ascii, rows) {
            (true, ..) => Self::FlatWithAdvice,
            (false, false, 34..) => Self::Upright(4),
            (false, false, 20..) => Self::Upright(2),
            (false, ..) => Self::Upright(1),
        }
    }
}

impl<'a> Gauge<'a> {
    pub fn new(game: &Game, side: Side, theme: &'a Theme, slim: bool, shape: GaugeShape) -> Self {
        let player = game.player(side).expect("that side has a snake");
        Self {
            facts: Facts::of(game, player),
            theme,
            slim,
            shape,
        }
    }

    pub fn height(self) -> u16 {
        let rows = match self.shape {
            GaugeShape::Flat => 1,
            GaugeShape::FlatWithAdvice => 2,
            GaugeShape::Upright(slot_rows) => slot_rows * Stomach::CAPACITY as u16,
        };
        rows + if self.slim { 1 } else { 2 }
    }

    pub fn show(self, area: Rect, picture: &mut Picture) {
        let contents = (self.facts, self.slim, self.shape);
        picture.show(area, contents, |_, buffer| self.render(area, buffer));
    }

    /// The style of the warning that the stomach calls for, if any.
    pub fn alarm(self) -> Option<Style> {
        match Stomach::CAPACITY - self.facts.stomach.len() {
            0 => Some(self.theme.bad),
            1 => Some(self.theme.warn),
            _ => None,
        }
    }

    pub fn title(self) -> Span<'static> {
        let shout = if self.slim && self.alarm().is_some() {
            " !"
        } else {
            ""
        };
        let gate = if !self.slim && self.facts.gates[self.facts.stomach.len()] {
            " · a gate is open"
        } else {
            ""
        };
        let title = format!(
            "Stomach {}/{}{shout}{gate}",
            self.facts.stomach.len(),
            Stomach::CAPACITY
        );
        Span::styled(title, self.alarm().unwrap_or(self.theme.accent))
    }

    /// The food in a slot, and how it looks. A clog looks as it did on the board: bad.
    fn held(self, index: usize) -> Option<(Food, FoodStyle)> {
        let stomach = self.facts.stomach;
        let food = stomach.slots()[index]?;
        let look = if food.is_closer() {
            Look::Avoid
        } else {
            Look::MayEat
        };
        Some((food, FoodStyle::new(food, look, self.theme)))
    }

    /// One slot, three columns wide.
    pub fn slot(self, index: usize) -> Vec<Span<'static>> {
        self.held(index)
            .map_or(vec![Span::styled(" _ ", self.theme.dim)], |(_, style)| {
                style.chip().into()
            })
    }

    /// What to eat, as in `eat } for +8`. A puzzle shows no score, so there it is only `eat }`.
    fn advice(self, food: Food) -> Vec<Span<'static>> {
        let points = self.facts.points;
        let reward = match food {
            Food::Semicolon => " to empty".into(),
            _ if self.facts.is_puzzle => String::new(),
            _ if self.slim => format!(" +{points}"),
            _ => format!(" for +{points}"),
        };
        let chip = FoodStyle::new(food, Look::Eat, self.theme).chip();
        [vec!["eat ".into()], chip.into(), vec![reward.into()]].concat()
    }

    /// What stands beside the top of the stack. It names only food that is on the board.
    fn status(self) -> Vec<Span<'static>> {
        let (stomach, theme) = (self.facts.stomach, self.theme);
        let say = |words: String, style| vec![Span::styled(words, style)];
        if stomach.is_escaping() {
            return say("next bite is safe".into(), theme.accent);
        }
        if stomach.is_empty() {
            return self.openers_on_the_board();
        }
        match stomach.wanted() {
            Some(food) if self.facts.has_a_match && !stomach.is_full() => self.advice(food),
            _ if self.facts.can_be_emptied => self.advice(Food::Semicolon),
            _ if stomach.is_full() => say("next bite kills".into(), theme.bad),
            Some(food) if self.facts.is_puzzle => say(format!("no {food} is left"), theme.warn),
            Some(food) => say(format!("no {food} here yet"), theme.dim),
            None => say("clogged".into(), theme.warn),
        }
    }

    fn openers_on_the_board(self) -> Vec<Span<'static>> {
        let mut spans = Vec::new();
        for (food, is_on_the_board) in Food::OPENERS.into_iter().zip(self.facts.openers) {
            if !is_on_the_board {
                continue;
            }
            let style = FoodStyle::new(food, Look::MayEat, self.theme).style();
            spans.extend([" ".into(), Span::styled(food.to_string(), style)]);
        }
        if !spans.is_empty() {
            spans.insert(0, Span::styled("eat", self.theme.dim));
        }
        spans
    }

    /// What stands beside a slot.
    fn remark(self, index: usize, width: u16) -> Vec<Span<'static>> {
        let (stomach, theme) = (self.facts.stomach, self.theme);
        if index + 1 == stomach.len() {
            return [
                vec![Span::raw(if width < 31 { "◄ " } else { "◄ top: " })],
                self.status(),
            ]
            .concat();
        }
        // A clog deeper down is not what the top speaks of, so the way out stands at the bottom.
        let tops_advice_is_a_match = !stomach.is_full() && self.facts.has_a_match;
        let remark = if index == 0 && stomach.is_empty() {
            self.status()
        } else if index == 0 && self.facts.can_be_emptied && tops_advice_is_a_match {
            self.advice(Food::Semicolon)
        } else if index + 2 == Stomach::CAPACITY && stomach.is_full() && self.facts.can_be_emptied {
            vec![Span::styled("other bites kill", theme.bad)]
        } else if index + 1 == Stomach::CAPACITY && self.alarm().is_some() {
            vec![Span::styled("one slot left!", theme.warn)]
        } else if self.facts.gates[index + 1] {
            vec![Span::styled(
                format!("gate {} is shut", index + 1),
                theme.dim,
            )]
        } else if index < stomach.clogged() {
            vec![Span::styled("stuck", theme.dim)]
        } else {
            Vec::new()
        };
        [vec!["  ".into()], remark].concat()
    }
}

impl Gauge<'_> {
    /// The slots in a row, and what to eat.
    pub fn flat_lines(self) -> [Line<'static>; 2] {
        let top_mark = |index| (index + 1 == self.facts.stomach.len()).then(|| Span::raw("◄"));
        let row = (0..Stomach::CAPACITY)
            .flat_map(|index| self.slot(index).into_iter().chain(top_mark(index)));
        [row.collect(), self.status().into()]
    }

    fn draw_upright(self, slot_rows: u16, area: Rect, buffer: &mut Buffer) {
        let side = || vec![Span::styled("│", self.theme.border)];
        let row = |index| match slot_rows {
            1 => [
                side(),
                self.slot(index),
                side(),
                vec![" ".into()],
                self.remark(index, area.width),
            ]
            .concat(),
            _ => [
                vec![" ".repeat(TUBE_WIDTH as usize + 1).into()],
                self.remark(index, area.width - 6),
            ]
            .concat(),
        };
        let above = (slot_rows as usize - 1) / 2;
        let lines = (0..Stomach::CAPACITY).rev().flat_map(|index| {
            (0..slot_rows as usize).map(move |line| {
                if line == above {
                    Line::from(row(index))
                } else {
                    Line::default()
                }
            })
        });
        Paragraph::new(lines.collect::<Vec<_>>()).render(area, buffer);
        if slot_rows > 1 {
            self.draw_tube(
                slot_rows,
                Rect {
                    width: TUBE_WIDTH as u16,
                    ..area
                },
                buffer,
            );
        }
    }

    /// The slots in pixels, in a tube that is open at the top.
    fn draw_tube(self, slot_rows: u16, area: Rect, buffer: &mut Buffer) {
        let (theme, pitch) = (self.theme, 2 * i32::from(slot_rows));
        let top_of = |index: usize| (Stomach::CAPACITY - 1 - index) as i32 * pitch;
        let mut canvas = Canvas::new(area, theme.wall);
        canvas.fill(
            (1, 0),
            (TUBE_WIDTH - 2, 2 * i32::from(area.height) - 2),
            theme.floor,
        );
        let held =
            || (0..Stomach::CAPACITY).filter_map(|index| Some((top_of(index), self.held(index)?)));
        for (top, (food, style)) in held() {
            canvas.fill(
                (1, top),
                (TUBE_WIDTH - 2, top + pitch - 2),
                style.tile.ground,
            );
            if slot_rows > 2 {
                canvas.glyph((TUBE_WIDTH / 2, top + 3), food, 1, style.tile.ink);
            }
        }
        canvas.draw(buffer);
        let middle = |top: i32| area.y + top as u16 / 2 + (slot_rows - 1) / 2;
        for index in self.facts.stomach.len()..Stomach::CAPACITY {
            buffer.set_string(
                area.x + area.width / 2,
                middle(top_of(index)),
                "·",
                theme.grid,
            );
        }
        for (top, (_, style)) in held() {
            let [mark, symbol, _] = style.chip();
            buffer.set_span(area.x + 1, middle(top), &mark, 1);
            buffer.set_span(area.right() - 2, middle(top), &mark, 1);
            if slot_rows == 2 {
                buffer.set_span(area.x + area.width / 2, middle(top), &symbol, 1);
            }
        }
    }
}

impl Widget for Gauge<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = panel::titled(
            self.title(),
            self.alarm().unwrap_or(self.theme.border),
            self.slim,
        );
        let inner = block.inner(area);
        block.render(area, buffer);
        match self.shape {
            GaugeShape::Flat | GaugeShape::FlatWithAdvice => {
                Paragraph::new(Vec::from(self.flat_lines())).render(inner, buffer)
            }
            GaugeShape::Upright(slot_rows) => self.draw_upright(slot_rows, inner, buffer),
        }
    }
}
