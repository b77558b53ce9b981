//! The menu. It is the first screen, and `m` opens it from any other.

mod item;

use bracket_snake::Direction;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Row, Widget};

use crate::live_game::{Kind, LiveGame};
use crate::records::describe_progress;
use crate::settings::keys::Action;
use crate::ui::dialog::{close_dialog, cycle, draw_rows, moving, rows_moved};
use crate::ui::{Command, Context, Outbox, Screen};
use crate::widgets::picture::Picture;
use crate::widgets::poster::{self, Poster};
use crate::widgets::{layout, panel};
use crate::words::counted;
use item::Item;

/// The width of the list beside the smallest poster, and beside a larger one or none.
const NARROW_LIST: u16 = 39;
const WIDE_LIST: u16 = 44;

/// The rows, and what they need to know of the game behind them.
pub struct Menu {
    /// `None` until the player moves the cursor. Its first place depends on the saved games and
    /// the scores, which may not be read yet.
    chosen: Option<Item>,
    /// Whether there is a screen behind it to go back to.
    closable: bool,
    /// The game behind it.
    behind: Option<Kind>,
    /// How far that game has got, if there is something to go on with.
    progress: Option<String>,
    /// Whether that game is among the saved ones. A match in the arena never is.
    is_saved: bool,
}

impl Screen for Menu {
    fn commands(&self, context: &Context) -> Vec<Command> {
        let mut commands = vec![
            Command::new(Action::Close, "back", "go back")
                .also(&[Action::Menu])
                .when(self.closable),
            Command::new(Action::Confirm, "open", "open the row")
                .also(&[Action::Steer(Direction::Right)]),
            Command::new(Action::Pause, "resume", "")
                .when(self.closable)
                .shown(false),
            Command::new(Action::Continue, "continue", "continue your game")
                .when(self.can_continue(context))
                .shown(false),
        ];
        commands.extend(moving());
        commands
    }

    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
        if let Some(rows) = rows_moved(action) {
            let items = self.items(context);
            self.chosen = Some(items[cycle(self.index(context), rows, items.len())]);
            return;
        }
        let item = match action {
            Action::Confirm => self.selected(context),
            Action::Continue => Item::Continue,
            _ => return close_dialog(action, outbox),
        };
        if item == Item::Continue && self.progress.is_some() {
            close_dialog(Action::Pause, outbox);
        } else {
            self.chosen = Some(item);
            item.open(context, outbox);
        }
    }

    fn draw(&self, context: &Context, picture: &mut Picture) {
        picture.show_dialog(|buffer| self.draw_dialog(context, buffer));
    }
}

impl Menu {
    /// `game` is the game behind it. `closable` is whether anything at all is behind it.
    pub fn new(game: Option<&LiveGame>, closable: bool) -> Self {
        let progress = game.filter(|game| game.is_under_way()).map(|game| {
            let rounds = game.round().map(|round| round.won_after(game.game()));
            describe_progress(game.kind(), game.game(), rounds)
        });
        Self {
            chosen: None,
            closable,
            behind: game.map(|game| game.kind().clone()),
            progress,
            is_saved: game.is_some_and(|game| !game.is_in_the_arena()),
        }
    }

    fn can_continue(&self, context: &Context) -> bool {
        self.progress.is_some() || !context.saved.is_empty()
    }

    fn items(&self, context: &Context) -> Vec<Item> {
        let mut items = Item::all();
        if self.can_continue(context) {
            items.insert(0, Item::Continue);
        }
        items
    }

    /// The cursor starts on Continue, or else on what was played last, or else on Classic.
    fn selected(&self, context: &Context) -> Item {
        let last_played = self
            .behind
            .clone()
            .or_else(|| Some(context.records.latest.as_ref()?.kind()));
        let first_place = match last_played {
            Some(kind) if !self.can_continue(context) => Some(Item::of(&kind, context)),
            _ => None,
        };
        let items = self.items(context);
        self.chosen
            .or(first_place)
            .filter(|item| items.contains(item))
            .unwrap_or(items[0])
    }

    fn index(&self, context: &Context) -> usize {
        let selected = self.selected(context);
        self.items(context)
            .iter()
            .position(|&item| item == selected)
            .unwrap_or(0)
    }

    /// In a small window the name stands above the list, if there is a row to spare for it.
    fn draw_without_poster(&self, context: &Context, buffer: &mut Buffer) {
        let rows = self.items(context).len() as u16;
        let mut area =
            layout::dialog(context.window, Size::new(WIDE_LIST, rows + 6)).inner(Margin::new(1, 0));
        if area.height > rows + 1 {
            let [top, rest] = panel::split_top(area, if area.height > rows + 3 { 2 } else { 1 });
            poster::name(&context.theme)
                .centered()
                .render(Rect { height: 1, ..top }, buffer);
            area = rest;
        }
        self.draw_list(area, context, buffer);
    }

    /// The rows, with as much air between them as `area` allows, over a line about the chosen one.
    fn draw_list(&self, area: Rect, context: &Context, buffer: &mut Buffer) {
        let (theme, items, selected) =
            (&context.theme, self.items(context), self.selected(context));
        let count = items.len() as u16;
        let is_roomy = area.height > count + 2;
        let indent = if is_roomy { 2 } else { 0 };
        let about = panel::wrapped(selected.about(), area.width - 2 * indent, theme.text);
        let about_rows = if is_roomy { 2 } else { about.len() as u16 };
        let room = area.height.saturating_sub(about_rows);
        let (has_groups, is_spaced) = (room >= count + 2, room >= 2 * count + 2);
        let needed = count * (1 + u16::from(is_spaced)) + 3;
        let [list_area, about_area] = panel::split_top(area, room.min(needed));
        let row = |&item: &Item| {
            let name = Span::styled(
                item.name(),
                if item == selected {
                    theme.accent
                } else {
                    theme.text
                },
            );
            let state = match (item, &self.progress) {
                (Item::Continue, Some(progress)) => Line::styled(progress.clone(), theme.dim),
                (Item::SavedGames, Some(_)) if self.is_saved => {
                    let others = context.saved.len() as u64;
                    let words = if others == 0 {
                        "only this one".into()
                    } else {
                        format!("this and {}", counted(others, "other"))
                    };
                    Line::styled(words, theme.dim)
                }
                _ => item.state(context),
            };
            let ends_a_group = has_groups && matches!(item, Item::Continue | Item::Learn);
            Row::new([name.into(), state])
                .bottom_margin(u16::from(is_spaced) + u16::from(ends_a_group))
        };
        let columns = [
            Constraint::Length(if area.width > 38 { 12 } else { 11 }),
            Constraint::Fill(1),
        ];
        draw_rows(
            items.iter().map(row).collect(),
            &columns,
            self.index(context),
            list_area,
            context,
            buffer,
        );
        Paragraph::new(about).render(about_area.inner(Margin::new(indent, 0)), buffer);
    }

    fn draw_dialog(&self, context: &Context, buffer: &mut Buffer) {
        let (window, theme) = (context.window, &context.theme);
        let list_width = |zoom: u16| if zoom == 1 { NARROW_LIST } else { WIDE_LIST };
        let whole = |zoom: u16| {
            let poster = Poster::size(zoom);
            Size::new(poster.width + 1 + list_width(zoom), poster.height)
        };
        let fits =
            |&zoom: &u16| whole(zoom).width <= window.width && whole(zoom).height < window.height;
        let Some(zoom) = (1..=3).rfind(fits) else {
            return self.draw_without_poster(context, buffer);
        };

        let above_the_footer = Rect::new(0, 0, window.width, window.height - 1);
        let area = above_the_footer.centered(
            Constraint::Length(whole(zoom).width),
            Constraint::Length(whole(zoom).height),
        );
        let poster = Poster {
            theme,
            zoom,
            ascii: context.settings.ascii,
        };
        poster.render(
            Rect {
                width: Poster::size(zoom).width,
                ..area
            },
            buffer,
        );
        let list_area = Rect {
            x: area.right() - list_width(zoom),
            width: list_width(zoom),
            ..area
        };
        let inner = panel::dialog(list_area, "Menu", theme, buffer);
        // The cursor takes the place of the box's padding, which leaves more room for the rows.
        let padding = u16::from(zoom == 1);
        self.draw_list(
            inner
                .outer(Margin::new(padding, 0))
                .inner(Margin::new(0, 1)),
            context,
            buffer,
        );
    }
}
