//! The help: the rules of the mode in play, and the keys of the screen that it was opened from.

use bracket_snake::replay::ROUNDS_TO_WIN;
use bracket_snake::{Bite, Food, Mode, Rules, Scoring, Setup};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::levels::Collection;
use crate::live_game::GamePlan;
use crate::settings::keys::Action;
use crate::ui::dialog::{close_dialog, dialog_commands};
use crate::ui::{Command, Context, Outbox, Screen};
use crate::widgets::board::tiles_are_alike;
use crate::widgets::footer::KeyHint;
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

    fn draw(&self, context: &Context, buffer: &mut Buffer) {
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
        let (theme, scoring) = (&context.theme, self.rules.scoring);
        let is_marked = context
            .layout
            .is_some_and(|layout| tiles_are_alike(layout.span, context.settings.ascii));
        let chip =
            |style: FoodStyle| Vec::from(if is_marked { style.marked() } else { style }.chip());
        let of = |food, bite| chip(FoodStyle::of(food, bite, theme));
        let edges = if self.rules.wrap {
            " A dotted edge leads to the opposite one."
        } else {
            ""
        };
        let mut rules: Vec<(_, String)> = Vec::new();
        let duel = self
            .rules
            .goal
            .filter(|_| self.mode == Mode::Duel)
            .map(|goal| {
                format!(
                    "Lead with {goal} to win a round, and {ROUNDS_TO_WIN} rounds win the match. \
                A wall or either body loses it. When heads meet, the longer snake wins.{edges}"
                )
            });
        if !self.rules.has_stomach() {
            let fruit = vec![Span::styled(" ● ", theme.family(Food::Fruit).bare.style())];
            rules.push((
                fruit,
                format!("Eat fruit to grow. Each scores {}.", scoring.bite),
            ));
            let aim = self
                .rules
                .goal
                .map_or("Fill the board to win.".into(), |goal| {
                    format!("Eat {goal} to clear the maze.")
                });
            rules.push((
                Vec::new(),
                duel.unwrap_or(format!(
                    "Keep off the walls and your own body. {aim}{edges}"
                )),
            ));
            return rules;
        }
        rules.extend([
            (
                spelled("([{\"'", theme),
                "Eat one, and it goes on top of your stomach.".into(),
            ),
            (
                of(Food::CloseRound, Bite::Digests),
                "The bright one matches the top, and digests it.".into(),
            ),
            (
                spelled("{[()]}", theme),
                match scoring.chain {
                    true => "Nest deep: pairs in a row score ×1, ×2, ×3, ×4.",
                    false => "Last in, first out: only the top can be matched.",
                }
                .into(),
            ),
            (
                of(Food::CloseCurly, Bite::Clogs),
                "A closer with no match clogs all that is below it.".into(),
            ),
            (
                [
                    chip(FoodStyle::filling(Food::OpenSquare, theme)),
                    vec![" ".into()],
                    of(Food::OpenRound, Bite::Kills),
                ]
                .concat(),
                "The fifth fills you up, and then any bite kills.".into(),
            ),
        ]);
        let has = |wanted| self.setup.foods.iter().any(|&(_, food)| food == wanted);
        if self.mode == Mode::Puzzle {
            let special = [
                (
                    has(Food::Semicolon),
                    of(Food::Semicolon, Bite::Flushes),
                    "It empties your stomach, even a full one.",
                ),
                (
                    has(Food::Escape),
                    of(Food::Escape, Bite::Escapes),
                    "The bite after it leaves your stomach alone.",
                ),
                (
                    !self.setup.gates.is_empty(),
                    vec![Span::styled("┊2┊", theme.accent)],
                    "A gate opens while you hold exactly that many.",
                ),
            ];
            rules.extend(
                special
                    .into_iter()
                    .filter(|rule| rule.0)
                    .map(|(_, tiles, words)| (tiles, words.into())),
            );
        } else if self.rules.allows(Food::Semicolon) {
            rules.push((
                of(Food::Semicolon, Bite::Flushes),
                "Full or clogged? This appears, and empties you.".into(),
            ));
            rules.push((
                chip(FoodStyle::of(Food::OpenCurly, Bite::Pushes, theme).fading()),
                "This food is about to fade.".into(),
            ));
        }
        rules.push((Vec::new(), String::new()));
        let last = if self.mode == Mode::Puzzle {
            "Digest everything to solve a level. Par earns three stars. Walls and your body only \
     bump."
                .into()
        } else {
            scoring_in_words(&self.rules)
        };
        let goal = self
            .rules
            .goal
            .map(|goal| format!(" Digest {goal} pairs to clear the maze."))
            .unwrap_or_default();
        rules.push((Vec::new(), duel.unwrap_or(last + &goal + edges)));
        rules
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
}

/// What scores and what kills, with the numbers that `rules` really have.
fn scoring_in_words(rules: &Rules) -> String {
    let Scoring {
        step,
        bite,
        quotes,
        brackets,
        ..
    } = rules.scoring;
    let mut words =
        format!("A pair of brackets scores {brackets}, and of quotes {quotes}; a bite {bite}");
    if step > 0 {
        words += &format!(" and a move {step}");
    }
    words += ". Walls and your body kill";
    words += if rules.pace_doubles_at > 0 {
        ", and each pair speeds you up."
    } else {
        "."
    };
    if rules.stalemate {
        words += " On a full board, keep biting or it is a stalemate.";
    }
    words
}
