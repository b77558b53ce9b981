//! The title: Classic's waiting board, with the name and the rule on it and the other ways to play
//! beside it.

use bracket_snake::{Bite, Food};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Row, Widget};

use crate::effect::Request;
use crate::live_game::LiveGame;
use crate::records::Category;
use crate::settings::keys::Action;
use crate::ui::dialog::{cycle, draw_rows, rows_moved};
use crate::ui::game_view;
use crate::ui::ways::Way;
use crate::ui::{Change, Command, Context, Outbox, Screen};
use crate::widgets::board::BoardView;
use crate::widgets::card::Badge;
use crate::widgets::gauge::{Gauge, GaugeShape};
use crate::widgets::layout::GameLayout;
use crate::widgets::logo::Logo;
use crate::widgets::panel::{self, split_top};
use crate::widgets::score_panel::Figure;
use crate::widgets::tile::{FoodStyle, spelled};

const COLUMNS: [Constraint; 2] = [Constraint::Length(8), Constraint::Fill(1)];
const NAME: &str = "bracket-snake";

/// The first screen. Any key that plays hands its board over to a game.
pub struct Title {
    /// It is never played here.
    game: LiveGame,
    /// `None` stands for what was played last, which is not known until the scores are read.
    selected: Option<Way>,
}

impl Screen for Title {
    fn commands(&self, context: &Context) -> Vec<Command> {
        let turn_based = self.game.plan().turn_based;
        vec![
            Command::new(Action::Continue, "continue", "continue the saved game")
                .when(!context.saved.is_empty()),
            Command::steer(context.is_wide()),
            Command::new(Action::Next, "choose", "choose another way to play"),
            Command::new(Action::Previous, "choose", "").shown(false),
            Command::new(Action::Confirm, "open", "open what is chosen"),
            Command::new(Action::Pause, "pause", "").shown(false),
            Command::new(Action::Hint, "hint", "")
                .when(turn_based)
                .shown(false),
            Command::new(Action::Bot, "bot", "watch the autopilot").shown(false),
            game_view::xray_command().shown(false),
        ]
    }

    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
        let selected = self.selected(context);
        match action {
            Action::Next | Action::Previous => {
                self.selected = Some(
                    Way::all()[cycle(
                        selected.index(),
                        rows_moved(action).unwrap_or(0),
                        Way::all().len(),
                    )],
                );
            }
            Action::Confirm => selected.open(context, outbox),
            Action::Continue => outbox.store(Request::Continue(context.saved[0].id)),
            _ => {
                outbox.play(self.game.plan().clone());
                outbox.change(Change::Act(action));
            }
        }
    }

    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let Some(layout) = context.layout else { return };
        let (game, theme, slim) = (self.game.game(), &context.theme, layout.slim);
        let badge = Badge {
            text: NAME.into(),
            tile: theme.head,
        };
        BoardView {
            badge: Some(badge),
            ..game_view::board_view(self.game.board(), None, layout, context)
        }
        .render(layout.board, buffer);
        draw_front(layout, context, buffer);

        let best = Figure::or_dash(
            "Best",
            context.records.best(Category::of(self.game.plan())),
            theme.text,
        );
        let figures = game_view::figures(self.game.plan(), self.game.board(), best, context);
        let rest = game_view::draw_figures(
            game_view::title(&self.game.kind().name(), self.game.plan()),
            figures,
            layout,
            context,
            buffer,
        );
        let gauge = Gauge::of(game, theme, slim, GaugeShape::Flat);
        let [gauge_area, rest] = split_top(rest, if slim { 1 } else { gauge.height() });
        gauge.render(gauge_area, buffer);
        let lined_up = layout
            .board
            .bottom()
            .saturating_sub(rest.y)
            .clamp(Way::all().len() as u16 + 6, 4 * Way::all().len() as u16 + 6);
        self.draw_ways(split_top(rest, lined_up)[0], slim, context, buffer);
    }

    fn game(&self) -> Option<&LiveGame> {
        Some(&self.game)
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.game)
    }
}

impl Title {
    pub fn new(game: LiveGame) -> Self {
        Self {
            game,
            selected: None,
        }
    }

    fn selected(&self, context: &Context) -> Way {
        self.selected.unwrap_or_else(|| Way::last_played(context))
    }

    fn draw_ways(&self, area: Rect, slim: bool, context: &Context, buffer: &mut Buffer) {
        let (theme, selected) = (&context.theme, self.selected(context));
        let block = panel::titled(
            Span::styled(
                if slim {
                    "Or Tab, and Enter"
                } else {
                    "Or: Tab chooses, Enter opens"
                },
                theme.accent,
            ),
            theme.border,
            slim,
        );
        let inner = block.inner(area);
        block.render(area, buffer);

        if inner.height >= 4 * Way::all().len() as u16 + 3 {
            return self.draw_ways_in_full(inner, context, buffer);
        }
        let row = |way: Way| {
            let name = Line::styled(
                way.name(),
                if way == selected {
                    theme.accent
                } else {
                    theme.text
                },
            );
            Row::new([
                name,
                if slim {
                    Line::default()
                } else {
                    way.state(context)
                },
            ])
        };
        let [list_area, rest] = split_top(inner, Way::all().len() as u16);
        draw_rows(
            Way::all().into_iter().map(row).collect(),
            &COLUMNS,
            selected.index(),
            list_area,
            context,
            buffer,
        );

        let saved = saved_game(inner.width, context);
        let mut lines = Vec::new();
        for paragraph in [
            saved,
            panel::wrapped(selected.about(), inner.width, theme.text),
        ] {
            let spare = usize::from(rest.height).checked_sub(lines.len() + paragraph.len());
            if let Some(spare) = spare.filter(|_| !paragraph.is_empty()) {
                lines.extend((spare > 0).then(Line::default).into_iter().chain(paragraph));
            }
        }
        Paragraph::new(lines).render(rest, buffer);
    }

    /// In a tall window, every row has its explanation.
    fn draw_ways_in_full(&self, area: Rect, context: &Context, buffer: &mut Buffer) {
        let (theme, selected) = (&context.theme, self.selected(context));
        let row = |way: Way| {
            let (name_style, about_style) = if way == selected {
                (theme.accent, theme.text)
            } else {
                (theme.text, theme.dim)
            };
            let about = panel::wrapped(way.about(), area.width - 12, about_style);
            Row::new([
                vec![Line::styled(way.name(), name_style)],
                [vec![way.state(context)], about].concat(),
            ])
            .height(3)
            .top_margin(1)
        };
        let [list_area, rest] = split_top(area, 4 * Way::all().len() as u16 + 1);
        draw_rows(
            Way::all().into_iter().map(row).collect(),
            &COLUMNS,
            selected.index(),
            list_area,
            context,
            buffer,
        );
        Paragraph::new(saved_game(area.width, context)).render(rest, buffer);
    }
}

/// The offer of the newest saved game, if there is one.
fn saved_game(width: u16, context: &Context) -> Vec<Line<'static>> {
    let Some(saved) = context.saved.first() else {
        return Vec::new();
    };
    panel::wrapped(
        &format!(
            "{}: continue your {}",
            context.key(Action::Continue),
            saved.description()
        ),
        width,
        context.theme.warn,
    )
}

/// The logo, the rule and the way to start, on the floor below the snake.
fn draw_front(layout: GameLayout, context: &Context, buffer: &mut Buffer) {
    let theme = &context.theme;
    let [_, floor] = split_top(
        layout.board.inner(Margin::new(1, 1)),
        layout.span.div_ceil(2),
    );
    let ink = theme.hint.on(theme.floor);
    Clear.render(floor, buffer);
    buffer.set_style(floor, ink);

    let is_wide = floor.width >= Logo::SIZE.width;
    let rule = rule(is_wide, context);
    let letters = context.settings.keys.steering();
    let start = Line::styled(
        if is_wide {
            format!("Arrows or {letters} to start Classic")
        } else {
            format!("{letters} to start")
        },
        Modifier::BOLD,
    );
    let words = rule.len() as u16 + 3;
    let zoom = (floor.width / Logo::SIZE.width)
        .min(floor.height.saturating_sub(words) / Logo::SIZE.height);
    let zoom = if context.settings.ascii { 0 } else { zoom };

    let logo_rows = (zoom * Logo::SIZE.height).max(1);
    let [_, content] = split_top(floor, floor.height.saturating_sub(logo_rows + words) / 2);
    let [logo_area, rest] = split_top(content, logo_rows);
    if zoom > 0 {
        Logo { theme, zoom }.render(
            logo_area.centered_horizontally(Constraint::Length(zoom * Logo::SIZE.width)),
            buffer,
        );
    } else {
        let bracket = |food: Food| Span::styled(food.to_string(), theme.family(food).bare.style());
        let name = Span::styled(
            NAME,
            theme
                .head
                .ground
                .on(theme.floor)
                .add_modifier(Modifier::BOLD),
        );
        let word = [
            bracket(Food::OpenCurly),
            bracket(Food::OpenSquare),
            bracket(Food::OpenRound),
            name,
        ];
        word.into_iter()
            .chain([Food::CloseRound, Food::CloseSquare, Food::CloseCurly].map(bracket))
            .collect::<Line>()
            .centered()
            .render(logo_area, buffer);
    }
    let width = rule.iter().map(Line::width).max().unwrap_or(0) as u16;
    let [_, rest] = split_top(rest, 1);
    let [rule_area, rest] = split_top(rest, rule.len() as u16 + 1);
    Paragraph::new(rule).render(
        rule_area.centered_horizontally(Constraint::Length(width)),
        buffer,
    );
    start.centered().render(rest, buffer);
}

/// The rule, shown with the tiles that the board uses.
fn rule(is_wide: bool, context: &Context) -> Vec<Line<'static>> {
    let theme = &context.theme;
    let line = |mut tiles: Vec<Span<'static>>, words: &'static str| {
        let column = if is_wide { 14 } else { 7 };
        tiles.push(Span::styled(
            " ".repeat(column - tiles.len().min(column - 1)) + words,
            Style::new(),
        ));
        Line::from(tiles)
    };
    let fatal = FoodStyle::of(Food::OpenRound, Bite::Kills, theme)
        .chip()
        .into();
    if is_wide {
        let lines = [
            line(spelled("()", theme), "eat a pair to digest it"),
            line(spelled("{[]}", theme), "last in, first out"),
            line(fatal, "a sixth bite kills"),
        ];
        lines
            .into_iter()
            .flat_map(|line| [line, Line::default()])
            .take(5)
            .collect()
    } else {
        vec![
            line(spelled("()", theme), "digests"),
            line(spelled("{[]}", theme), "nests"),
            line(fatal, "6th kills"),
        ]
    }
}
