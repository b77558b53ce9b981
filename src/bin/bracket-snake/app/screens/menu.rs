//! The menu.

use std::any::Any;

use bracket_snake::{Direction, Mode, Start};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListState, Paragraph, StatefulWidget, Widget};

use super::levels::Levels;
use super::puzzle::Puzzle;
use super::scores::Scores;
use super::{Screen, close_dialog, cycle, dialog_commands, start};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::event::Request;
use crate::app::timing::LiveBoard;
use crate::records::Category;
use crate::settings::Setting;
use crate::settings::keys::Action;
use crate::settings::theme::ThemeName;
use crate::widgets::{layout, panel};

/// At this width each row has its explanation beside it. In less, the selected one has it below.
const WIDTH: u16 = 76;

/// The other ways to play, and the settings.
pub struct Menu {
    selected: Item,
    is_game_under_way: bool,
    /// The game behind it, whose table the scores open on.
    category: Category,
    /// A board from `--size` stays, unless it is too large to play on.
    start: Option<Start>,
    /// The unsolved built-in level behind it.
    level: Option<usize>,
}

/// One row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Item {
    Resume,
    Continue,
    Mode(Mode),
    Daily,
    Puzzles,
    Scores,
    Pacing,
    Theme,
    Ascii,
}

impl Screen for Menu {
    fn commands(&self, _: &Context) -> Vec<Command> {
        dialog_commands([
            Command::new(Action::Confirm, "choose", ""),
            Command::up_and_down("move"),
            Command::left_and_right("change", ""),
            Command::new(Action::Menu, "close", "").shown(false),
        ])
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Confirm => self.choose(context),
            Action::Steer(way @ (Direction::Left | Direction::Right)) => self.adjust(way.offset().0, context),
            Action::Steer(way) => {
                let items = self.items(context);
                let index = items.iter().position(|&item| item == self.selected).unwrap_or(0);
                self.selected = items[cycle(index, way.offset().1, items.len())];
            }
            _ => close_dialog(action, context),
        }
    }

    fn draw_over(&self, behind: &dyn Screen, context: &Context, buffer: &mut Buffer) {
        behind.draw_backdrop(context, buffer);
        let (theme, is_wide) = (&context.theme, context.window.width >= WIDTH);
        let (mut lines, mut focus) = (Vec::new(), 0);
        for item in self.items(context) {
            if is_wide && matches!(item, Item::Puzzles | Item::Pacing) {
                lines.push(Line::default());
            }
            let (name, about) = describe(item, context);
            let (mut name_style, mut about_style) = (theme.text, theme.dim);
            if item == self.selected {
                (focus, name_style, about_style) = (lines.len(), theme.accent, theme.text);
            }
            let about = Span::styled(if is_wide { about } else { String::new() }, about_style);
            lines.push(Line::from(vec![Span::styled(format!("{name:<23}"), name_style), about]));
        }

        let (width, about_rows) = if is_wide { (WIDTH, 0) } else { (40, 2) };
        let height = lines.len() as u16 + about_rows + 2;
        let area = layout::dialog(context.window, Size::new(width, height));
        let title = if area.height < height && focus + 1 < lines.len() { "Menu (more ↓)" } else { "Menu" };
        let inner = panel::dialog(area, title, &behind.status(), theme, buffer);
        let [list_area, about_area] = panel::split_top(inner, inner.height.saturating_sub(about_rows));
        let list = List::new(lines).highlight_symbol(Span::styled("► ", theme.accent));
        StatefulWidget::render(list, list_area, buffer, &mut ListState::default().with_selected(Some(focus)));
        Paragraph::new(panel::wrapped(&describe(self.selected, context).1, inner.width, theme.dim))
            .render(about_area, buffer);
    }
}

impl Menu {
    /// It opens on the row for `game`, the first screen.
    pub fn new(game: &dyn Screen, board: &LiveBoard, context: &Context) -> Self {
        let replay = board.replay();
        let is_game_under_way = !game.status().is_empty() && !replay.moves.is_empty();
        let selected = match replay.mode {
            Mode::Puzzle => Item::Puzzles,
            mode => [(is_game_under_way, Item::Resume), (replay.daily, Item::Daily)]
                .into_iter()
                .find(|row| row.0)
                .map_or(Item::Mode(mode), |row| row.1),
        };
        let puzzle = (game as &dyn Any).downcast_ref::<Puzzle>().filter(|puzzle| !puzzle.is_solved());
        let start = context.layout.map(|_| replay.start.clone());
        Self {
            selected,
            is_game_under_way,
            category: Category::of(replay),
            start,
            level: puzzle.and_then(|puzzle| puzzle.index),
        }
    }

    fn items(&self, context: &Context) -> Vec<Item> {
        let first =
            [self.is_game_under_way.then_some(Item::Resume), context.kept.first().map(|_| Item::Continue)];
        let rest = [Item::Daily, Item::Puzzles, Item::Scores, Item::Pacing, Item::Theme, Item::Ascii];
        first.into_iter().flatten().chain(Mode::OPEN.map(Item::Mode)).chain(rest).collect()
    }

    fn choose(&mut self, context: &mut Context) {
        match self.selected {
            Item::Resume => close_dialog(Action::Pause, context),
            Item::Continue => context
                .kept
                .first()
                .map(|kept| kept.id)
                .into_iter()
                .for_each(|id| context.store(Request::Resume(id))),
            Item::Mode(mode) => {
                let same = self.start.clone().filter(|_| self.category.mode == mode);
                start::new_game(mode, same.unwrap_or_else(|| Start::standard(mode)), context);
            }
            Item::Daily => start::daily_game(context),
            Item::Puzzles => context.open(Levels::returning_to(self.level)),
            Item::Scores => context.open(Scores::new(self.category, context)),
            Item::Pacing | Item::Theme | Item::Ascii => self.adjust(1, context),
        }
    }

    fn adjust(&self, by: i32, context: &mut Context) {
        let settings = &context.settings;
        context.choose(match self.selected {
            Item::Mode(mode) => {
                let speed = settings.speed(mode).saturating_add_signed(by as i8);
                Setting::Speed(mode, speed.clamp(*Mode::SPEEDS.start(), *Mode::SPEEDS.end()))
            }
            Item::Pacing => Setting::TurnBased(!settings.turn_based),
            Item::Ascii => Setting::Ascii(!settings.ascii),
            Item::Theme => {
                let index = ThemeName::ALL.iter().position(|&theme| theme == settings.theme).unwrap_or(0);
                Setting::Theme(ThemeName::ALL[cycle(index, by, ThemeName::ALL.len())])
            }
            _ => return,
        });
    }
}

/// A row's name, and its explanation.
fn describe(item: Item, context: &Context) -> (String, String) {
    let settings = &context.settings;
    let plain = |name: &str, about: &str| (name.to_owned(), about.to_owned());
    let setting = |name: &str, value: &str, about: &str| (format!("{name:<8}◄ {value} ►"), about.to_owned());
    let mode =
        |mode: Mode, about| setting(&mode.to_string(), &format!("speed {}", settings.speed(mode)), about);
    match item {
        Item::Resume => plain("Resume", "Back to this game"),
        Item::Continue => plain(
            "Continue",
            &context.kept.first().map(|kept| format!("Your kept {}", kept.description())).unwrap_or_default(),
        ),
        Item::Mode(Mode::Fruit) => mode(Mode::Fruit, "Traditional Snake: eat, grow, fill the board"),
        Item::Mode(Mode::Arcade) => mode(Mode::Arcade, "A longer run: nest deep, and pairs multiply"),
        Item::Mode(other) => mode(other, "A half-minute sprint as the board fills up"),
        Item::Daily => plain("Daily game", "Today's Arcade, the same for everyone"),
        Item::Puzzles => plain("Puzzles", "The tutorial, then levels with a par"),
        Item::Scores => plain("Scores", "Your top tens, with their replays"),
        Item::Pacing if settings.turn_based => {
            setting("Pacing", "turn-based", "Next game: one move a key, with undo and hints")
        }
        Item::Pacing => setting("Pacing", "real-time", "Next game: the snake moves by itself"),
        Item::Theme => setting("Theme", settings.theme.name(), &context.theme.about),
        Item::Ascii => {
            setting("ASCII", if settings.ascii { "on" } else { "off" }, "Turn it on if the board looks torn")
        }
    }
}
