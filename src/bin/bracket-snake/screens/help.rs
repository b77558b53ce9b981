//! The help: the rules of the mode in play, and the keys of the screen that it was opened from.

use bracket_snake::replay::ROUNDS_TO_WIN;
use bracket_snake::{Food, Mode, Rules, Scoring, Setup, Stomach, Supply};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::levels::Collection;
use crate::live_game::GamePlan;
use crate::settings::keys::Action;
use crate::settings::theme::Theme;
use crate::ui::dialog::{close_dialog, dialog_commands};
use crate::ui::rule_words::{self, SpecialCell};
use crate::ui::{Command, Context, Outbox, Screen};
use crate::widgets::footer::KeyHint;
use crate::widgets::look::Look;
use crate::widgets::picture::Picture;
use crate::widgets::tile::{FoodStyle, spelled};
use crate::widgets::{layout, panel};

const WIDTH: u16 = 78;
const KEY_COLUMN: u16 = 36;

/// The room for a rule's tiles. In a narrow window they go above its words instead.
const TILE_COLUMN: u16 = 20;
const NARROW: u16 = 56;

/// A page that scrolls.
pub struct HelpPage {
    mode: Mode,
    rules: Rules,
    /// It says which of the special cells a puzzle has.
    setup: Setup,
    keys: Vec<KeyHint>,
    scroll: usize,
}

/// The text as it fits the window.
struct Page {
    area: Rect,
    lines: Vec<Line<'static>>,
    /// How far it can scroll.
    overflow: usize,
}

impl Screen for HelpPage {
    fn commands(&self, context: &Context) -> Vec<Command> {
        dialog_commands([
            Command::up_and_down("scroll").when(self.page(context).overflow > 0),
            Command::new(Action::Help, "close", "")
                .also(&[Action::Confirm])
                .shown(false),
        ])
    }

    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
        let Action::Steer(direction) = action else {
            return close_dialog(action, outbox);
        };
        let overflow = self.page(context).overflow;
        self.scroll = self
            .scroll
            .min(overflow)
            .saturating_add_signed(direction.offset().1 as isize)
            .min(overflow);
    }

    fn draw(&self, context: &Context, picture: &mut Picture) {
        picture.show_dialog(|buffer| self.draw_dialog(context, buffer));
    }
}

impl HelpPage {
    pub fn new(
        plan: &GamePlan,
        commands: impl Iterator<Item = Command>,
        context: &Context,
    ) -> Self {
        let mut keys: Vec<KeyHint> = Vec::new();
        for command in commands.filter(|command| !command.explanation.is_empty()) {
            if keys.iter().all(|listed| listed.1 != command.explanation) {
                keys.push((
                    command.keys(&context.settings.keys).replace("arrows/", ""),
                    command.explanation,
                ));
            }
        }
        Self {
            mode: plan.kind.mode(),
            rules: *plan.start.rules(),
            setup: plan.start.setup().clone(),
            keys,
            scroll: 0,
        }
    }

    /// Each rule in a player's words, with the tiles that show it.
    fn rules(&self, context: &Context) -> Vec<(Vec<Span<'static>>, String)> {
        let mut rules = if self.rules.has_stomach() {
            self.rules_of_the_stomach(&context.theme)
        } else {
            let fruit = Span::styled(" ● ", context.theme.family(Food::Fruit).bare.style());
            vec![(
                vec![fruit],
                format!(
                    "Eat fruit to grow. Each scores {}.",
                    self.rules.scoring.bite
                ),
            )]
        };
        rules.push((Vec::new(), String::new()));
        rules.push((Vec::new(), self.winning_and_losing().join(" ")));
        rules
    }

    fn rules_of_the_stomach(&self, theme: &Theme) -> Vec<(Vec<Span<'static>>, String)> {
        let chip = |food, look| Vec::from(FoodStyle::new(food, look, theme).chip());
        let order = if self.rules.scoring.chain {
            "Nest deep: pairs in a row score ×1, ×2, ×3, ×4."
        } else {
            "Last in, first out: only the top can be matched."
        };
        let full = format!("With {} in it, any bite kills.", Stomach::CAPACITY);
        let mut rules = vec![
            (
                chip(Food::CloseRound, Look::Eat),
                "Eat: it matches the top of your stomach, and digests it.".into(),
            ),
            (
                spelled("([{\"'", theme),
                "May eat: it goes on top of your stomach.".into(),
            ),
            (
                chip(Food::CloseCurly, Look::Avoid),
                format!("Avoid: it gets stuck, or fills your stomach. {full}"),
            ),
            (spelled("{[()]}", theme), order.into()),
        ];
        if let Supply::Fair(_) = self.rules.supply {
            let mut fading = chip(Food::OpenCurly, Look::MayEat);
            let melted = theme.family(Food::OpenCurly).bare.style();
            (fading[0], fading[2]) = (Span::styled("▗", melted), Span::styled("▖", melted));
            rules.push((
                chip(Food::Semicolon, Look::Eat),
                rule_words::SEMICOLON.into(),
            ));
            rules.push((fading, rule_words::FADING.into()));
            return rules;
        }
        for cell in SpecialCell::all_in(&self.setup) {
            let tiles = match cell {
                SpecialCell::Semicolon => chip(Food::Semicolon, Look::MayEat),
                SpecialCell::Escape => chip(Food::Escape, Look::MayEat),
                SpecialCell::Gate => vec![Span::styled(" 2 ", theme.gate.style())],
            };
            rules.push((tiles, cell.rule().into()));
        }
        rules
    }

    /// The aim, the scores and the dangers, with the numbers that the rules really have.
    fn winning_and_losing(&self) -> Vec<String> {
        let (rules, mut sentences) = (&self.rules, Vec::new());
        let Scoring {
            step,
            bite,
            quotes,
            brackets,
            ..
        } = rules.scoring;
        if self.mode == Mode::Puzzle {
            sentences.push("Digest all the food to solve the puzzle.".into());
            sentences.push("Par is the fewest moves that can do it, and earns three stars.".into());
            sentences.push("Walls and your body stop you, but they do not kill.".into());
        } else if rules.has_stomach() {
            sentences.push(format!(
                "A pair of brackets scores {brackets}, and a pair of quotes {quotes}."
            ));
            let moves = if step > 0 {
                format!(", and every move {step}")
            } else {
                String::new()
            };
            sentences.push(format!("Every bite scores {bite}{moves}."));
        }
        match (self.mode, rules.goal) {
            (Mode::Puzzle, _) => {}
            (Mode::Duel, Some(goal)) => {
                sentences.push(format!(
                    "Score {goal} first to win a round. {ROUNDS_TO_WIN} rounds win the match."
                ));
                sentences.push(
                    "Walls and both bodies kill. If the heads meet, the longer snake wins.".into(),
                );
            }
            (_, goal) => {
                sentences.push("Walls and your own body kill.".into());
                let (verb, food) = if rules.has_stomach() {
                    ("Digest", "pairs")
                } else {
                    ("Eat", "fruits")
                };
                sentences
                    .extend(goal.map(|goal| format!("{verb} {goal} {food} to clear the maze.")));
            }
        }
        let extras = [
            (
                !rules.has_stomach() && rules.goal.is_none(),
                "Fill the board to win.",
            ),
            (rules.pace_doubles_at > 0, "Each pair makes you faster."),
            (
                rules.stalemate,
                "On a full board you must eat, or the game ends in a stalemate.",
            ),
            (rules.wrap, "A dotted edge leads to the opposite edge."),
        ];
        sentences.extend(
            extras
                .into_iter()
                .filter(|extra| extra.0)
                .map(|extra| extra.1.into()),
        );
        sentences
    }

    fn page(&self, context: &Context) -> Page {
        let theme = &context.theme;
        let width = layout::dialog(context.window, Size::new(WIDTH, 0))
            .width
            .saturating_sub(4);
        let mut lines = vec![Line::styled(
            format!(
                "Rules of {}",
                if Collection::of(self.mode).is_some() {
                    format!("the {}s", self.mode.name())
                } else {
                    self.mode.to_string()
                }
            ),
            theme.accent,
        )];
        for (mut tiles, words) in self.rules(context) {
            if width < NARROW || tiles.is_empty() {
                lines.extend((!tiles.is_empty()).then(|| Line::from(tiles)));
                lines.extend(panel::wrapped(&words, width, theme.text));
                continue;
            }
            for line in panel::wrapped(&words, width - TILE_COLUMN, theme.text) {
                let padding = " ".repeat(
                    usize::from(TILE_COLUMN) - tiles.iter().map(Span::width).sum::<usize>(),
                );
                lines.push(
                    tiles
                        .drain(..)
                        .chain([padding.into()])
                        .chain(line.spans)
                        .collect(),
                );
            }
        }
        lines.push(Line::default());
        lines.push(Line::styled("Keys", theme.accent));
        let entry = |(keys, meaning): &KeyHint| {
            [
                Span::styled(format!("{keys:<5} "), theme.accent),
                format!("{meaning:<31}").into(),
            ]
        };
        lines.extend(
            self.keys
                .chunks((width / KEY_COLUMN).max(1).into())
                .map(|row| row.iter().flat_map(entry).collect::<Line>()),
        );
        let area = layout::dialog(context.window, Size::new(WIDTH, lines.len() as u16 + 2));
        Page {
            overflow: lines
                .len()
                .saturating_sub(area.height.saturating_sub(2).into()),
            area,
            lines,
        }
    }

    fn draw_dialog(&self, context: &Context, buffer: &mut Buffer) {
        let page = self.page(context);
        let title = if self.scroll < page.overflow {
            "Help (more ↓)"
        } else {
            "Help"
        };
        let inner = panel::dialog(page.area, title, &context.theme, buffer);
        Paragraph::new(page.lines)
            .scroll((self.scroll.min(page.overflow) as u16, 0))
            .render(inner, buffer);
    }
}
