//! The menu: the ways to play, and the way to everything else.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Size};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Row, Widget};

use crate::effect::Request;
use crate::levels::Collection;
use crate::live_game::{Kind, LiveGame};
use crate::settings::keys::Action;
use crate::ui::dialog::{close_dialog, cycle, dialog_commands, draw_rows, moving, rows_moved};
use crate::ui::ways::Way;
use crate::ui::{Command, Context, Destination, Outbox, Screen};
use crate::widgets::{layout, panel};
use crate::words::counted;

const WIDTH: u16 = 52;

/// The list, and what it needs to know of the game behind it.
pub struct Menu {
    selected: Item,
    /// How far the game behind it has got, if it is under way.
    progress: Option<String>,
}

/// One row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Item {
    Resume,
    Way(Way),
    Saved,
    Scores,
    Settings,
}

impl Screen for Menu {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let own = [
            Command::new(Action::Confirm, "open", "open what is chosen"),
            Command::new(Action::Menu, "close", "").shown(false),
        ];
        dialog_commands(own.into_iter().chain(moving()))
    }

    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
        if let Some(rows) = rows_moved(action) {
            let items = self.items();
            self.selected = items[cycle(self.index(), rows, items.len())];
            return;
        }
        match (action, self.selected) {
            (Action::Confirm, Item::Resume) => close_dialog(Action::Pause, outbox),
            (Action::Confirm, Item::Way(way)) => way.open(context, outbox),
            (Action::Confirm, Item::Saved) => outbox.go(Destination::SavedGames),
            (Action::Confirm, Item::Scores) => outbox.go(Destination::Scores),
            (Action::Confirm, Item::Settings) => outbox.go(Destination::Settings),
            _ => close_dialog(action, outbox),
        }
    }

    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, items) = (&context.theme, self.items());
        let gaps = if self.progress.is_some() { 2 } else { 1 };
        let area = layout::dialog(
            context.window,
            Size::new(WIDTH, items.len() as u16 + gaps + 4),
        );
        let is_roomy = area.height >= items.len() as u16 + gaps + 4;
        // The frame and the line about the selected row take four.
        let has_more = usize::from(area.height) < items.len() + 4 && self.index() + 1 < items.len();
        let inner = panel::dialog(
            area,
            if has_more { "Menu (more ↓)" } else { "Menu" },
            theme,
            buffer,
        );
        let about = panel::wrapped(about(self.selected), inner.width, theme.dim);
        let [list_area, about_area] =
            panel::split_top(inner, inner.height.saturating_sub(about.len() as u16));

        let row = |&item: &Item| {
            let (name, state) = self.describe(item, context);
            let row = Row::new([
                Line::styled(
                    name,
                    if item == self.selected {
                        theme.accent
                    } else {
                        theme.text
                    },
                ),
                state,
            ]);
            let ends_a_group =
                item == Item::Resume || Some(item) == Way::all().last().map(|&way| Item::Way(way));
            row.bottom_margin(u16::from(is_roomy && ends_a_group))
        };
        draw_rows(
            items.iter().map(row).collect(),
            &[Constraint::Length(11), Constraint::Fill(1)],
            self.index(),
            list_area,
            context,
            buffer,
        );
        Paragraph::new(about).render(about_area, buffer);
    }
}

impl Menu {
    /// It opens on the row for `game`. Over the title or a replay there is none.
    pub fn new(game: Option<&LiveGame>, context: &Context, outbox: &mut Outbox) -> Self {
        outbox.store(Request::Refresh);
        let progress = game.and_then(progress);
        let way = match game.map(LiveGame::kind) {
            Some(Kind::Maze(_)) => Way::Levels(Collection::Mazes),
            Some(Kind::Puzzle(_)) => Way::Levels(Collection::Puzzles),
            Some(kind) => Way::of(kind, context),
            None => Way::last_played(context),
        };
        let selected = if progress.is_some() {
            Item::Resume
        } else {
            Item::Way(way)
        };
        Self { selected, progress }
    }

    fn items(&self) -> Vec<Item> {
        let resume = self.progress.as_ref().map(|_| Item::Resume);
        resume
            .into_iter()
            .chain(Way::all().into_iter().map(Item::Way))
            .chain([Item::Saved, Item::Scores, Item::Settings])
            .collect()
    }

    fn index(&self) -> usize {
        self.items()
            .iter()
            .position(|&item| item == self.selected)
            .unwrap_or(0)
    }

    /// A row's name, and its state.
    fn describe(&self, item: Item, context: &Context) -> (String, Line<'static>) {
        let plain =
            |name: &str, state: String| (name.to_owned(), Line::styled(state, context.theme.dim));
        let count = |count: usize| {
            if count == 0 {
                "none".into()
            } else {
                counted(count as u64, "game")
            }
        };
        match item {
            Item::Resume => plain("Resume", self.progress.clone().unwrap_or_default()),
            Item::Way(way) => (way.name(), way.state(context)),
            Item::Saved => plain("Saved games", count(context.saved.len())),
            Item::Scores => plain(
                "Scores",
                count(context.records.tables.iter().map(|table| table.games).sum()),
            ),
            Item::Settings => {
                let pacing = if context.settings.turn_based {
                    "turn-based"
                } else {
                    "real-time"
                };
                plain(
                    "Settings",
                    format!("{pacing}, {}", context.settings.theme.name()),
                )
            }
        }
    }
}

fn about(item: Item) -> &'static str {
    match item {
        Item::Resume => "Back to this game.",
        Item::Way(way) => way.about(),
        Item::Saved => "Unfinished games, to continue or discard.",
        Item::Scores => "Your top tens, with their replays.",
        Item::Settings => "Theme, pacing, speeds, boards and more.",
    }
}

/// How far `game` has got, if there is something to go back to.
fn progress(game: &LiveGame) -> Option<String> {
    if let Some(round) = game.round() {
        let [first, second] = round.won_after(game.game());
        return game
            .match_winner()
            .is_none()
            .then(|| format!("Duel, at {first} to {second}"));
    }
    let is_under_way =
        !game.has_ended() && game.board().timeline.at() > 0 && !game.kind().is_puzzle();
    is_under_way.then(|| {
        format!(
            "{}, at {}",
            game.kind().mode(),
            counted(game.game().score(), "point")
        )
    })
}
