//! The widgets. They read the app and draw it, and change nothing.

mod ascii;
mod board;
mod card;
mod footer;
mod frame;
mod gauge;
mod help;
mod levels;
mod menu;
mod messages;
mod palette;
mod score_panel;
mod scores;
mod tile;
mod xray;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use crate::app::{App, Overlay};
use crate::layout::{self, Layout};
use crate::settings::theme::Paint;
use board::BoardView;
use footer::Footer;
use frame::take_rows;
use gauge::Gauge;
use score_panel::ScorePanel;

/// In a smaller window an overlay would be all border.
const SMALLEST_OVERLAY: Size = Size::new(24, 8);

/// Draws the whole window into a blank buffer of the window's size.
pub fn draw(app: &App, buffer: &mut Buffer) {
    let window = buffer.area;
    if app.theme.screen != Paint::Paper {
        buffer.set_style(window, app.theme.text);
    }
    let has_room = window.width >= SMALLEST_OVERLAY.width && window.height >= SMALLEST_OVERLAY.height;
    match app.layout() {
        // The board shows behind the menu alone, where it previews the theme.
        _ if has_room && app.overlay.is_some_and(|overlay| !matches!(overlay, Overlay::Menu(_))) => {}
        Some(layout) => draw_game(app, layout, buffer),
        None => draw_too_small(app, buffer),
    }
    if has_room {
        match app.overlay {
            Some(Overlay::Menu(selected)) => menu::Menu { app, selected }.render(window, buffer),
            Some(Overlay::Help { scroll }) => help::HelpView { app, scroll }.render(window, buffer),
            Some(Overlay::Scores { table, row }) => scores::Scores { app, table, row }.render(window, buffer),
            Some(Overlay::Levels { selected }) => levels::Levels { app, selected }.render(window, buffer),
            None => {}
        }
        Footer(app).render(Rect { y: window.height - 1, height: 1, ..window }, buffer);
        draw_notice(app, buffer);
    }
    if app.settings.ascii {
        ascii::flatten(buffer);
    }
    palette::fit(buffer, app.settings.depth);
}

fn draw_game(app: &App, layout: Layout, buffer: &mut Buffer) {
    let (game, theme, slim) = (app.stage().game(), &app.theme, layout.slim);
    let card = messages::card(app, slim);
    BoardView::new(app, layout.scale, card.plaque).render(layout.board, buffer);

    let mut panel = layout.panel;
    let score = ScorePanel { app, slim };
    score.render(take_rows(&mut panel, score.height()), buffer);
    if app.overlay.is_some() {
        return;
    }
    if app.xray {
        return xray::Xray { timeline: &app.stage().timeline, theme, slim }.render(panel, buffer);
    }
    if game.rules().has_stomach() {
        let gauge = Gauge { game, theme, slim };
        gauge.render(take_rows(&mut panel, gauge.height()), buffer);
    }
    card.render(panel, layout.board.bottom(), theme, slim, buffer);
}

fn draw_too_small(app: &App, buffer: &mut Buffer) {
    let (window, needed) = (buffer.area, layout::needed(app.stage().game().board().size()));
    let needs = format!("Needs {}x{}", needed.width, needed.height);
    let has = format!("Paused: the window is {}x{}.", window.width, window.height);
    let lines = [&needs, &has].map(|text| textwrap::wrap(text, usize::from(window.width).max(1))).concat();
    let top = window.height.saturating_sub(lines.len() as u16) / 2;
    for (line, y) in lines.iter().zip(top..window.height) {
        let x = window.width.saturating_sub(line.len() as u16) / 2;
        buffer.set_string(x, y, line, app.theme.warn);
    }
}

fn draw_notice(app: &App, buffer: &mut Buffer) {
    if app.notices.lines.is_empty() {
        return;
    }
    let text = &app.notices.lines.join("\n");
    let window = buffer.area;
    let lines = textwrap::wrap(text, usize::from(window.width - 2));
    let rows = (lines.len() as u16).min(window.height / 2);
    let area = Rect { y: window.height - 1 - rows, height: rows, ..window };
    frame::blank(area, &app.theme, buffer);
    for (line, y) in lines.iter().zip(area.top()..area.bottom()) {
        buffer.set_string(1, y, line, app.theme.warn);
    }
}
