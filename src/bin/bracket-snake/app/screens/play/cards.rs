//! What the panels say in each phase of a game.

use bracket_snake::replay::Aid;
use bracket_snake::{End, Mode};
use ratatui::style::Modifier;

use super::{Phase, Play};
use crate::app::context::Context;
use crate::app::screens::game_view::{self, GameView};
use crate::records::daily;
use crate::settings::keys::Action;
use crate::widgets::card::Card;
use crate::widgets::score_panel::Figure;

impl Play {
    pub(super) fn view(&self, context: &Context) -> GameView<'_> {
        let slim = game_view::is_slim(context);
        let card = match self.phase {
            Phase::Ready => first_screen(context, self, slim),
            Phase::Running | Phase::Storing | Phase::Paused => in_play(context, self),
            Phase::Over => game_over(context, self, slim),
        };
        let facing = Some(self.pacer.facing(self.board.game()));
        GameView { board: &self.board, facing, title: self.title(), target: self.best(context), card }
    }

    fn title(&self) -> String {
        let replay = self.board.replay();
        let name = if replay.daily { daily::title(replay) } else { replay.mode.to_string() };
        if self.autopilot.is_some() {
            format!("{name} · autopilot")
        } else if replay.turn_based {
            format!("{name} · turn-based")
        } else {
            format!("{name} · speed {}", replay.speed)
        }
    }

    fn best(&self, context: &Context) -> Figure {
        let (score, theme) = (self.board.game().score(), &context.theme);
        if !self.has_the_best(context) {
            Figure::or_dash("Best", context.records.best(self.category), theme.text)
        } else if self.board.animation.is_celebrating() {
            Figure::new("Best", format!("{score} ★ new"), theme.warn.add_modifier(Modifier::REVERSED))
        } else {
            Figure::new("Best", score, theme.accent)
        }
    }
}

fn first_screen(context: &Context, play: &Play, slim: bool) -> Card {
    let (theme, keys, mode) = (&context.theme, &context.settings.keys, play.board.replay().mode);
    let mut card = Card::new(
        format!("{}{} to start", if slim { "" } else { "Arrows or " }, keys.steering()),
        theme.accent,
    );
    let rule = match (mode, slim) {
        (Mode::Fruit, _) => "Eat the fruit and grow. Keep off the walls and your own body.",
        (_, true) => "Eat ( then ) to digest. With 5 in, a bite kills.",
        (Mode::Arcade, false) => {
            "Eat ( [ { \" or ' and then its match, last in, first out. Pairs in a row multiply, so nest deep. \
             With five in, only ; is safe."
        }
        (_, false) => {
            "Eat ( [ { \" or ' and then its match, last in, first out. With five in, any bite kills."
        }
    };
    card.say(rule, theme.text);
    if let Some(offer) = context.kept.first() {
        let key = keys.label(Action::Continue);
        let rest = if slim { String::new() } else { format!(" your {}", offer.description()) };
        card.say(format!("{key}: continue{rest}"), theme.warn);
    }
    if !slim && context.kept.is_empty() && mode != Mode::Arcade {
        card.say("", theme.text);
    }
    let pointer = match context.records.is_empty() {
        true if slim => pointer(context, play, &["tutorial"], slim),
        true => format!("New here? {}", pointer(context, play, &["a tutorial in Puzzles"], slim)),
        false => pointer(context, play, &["puzzles"], slim),
    };
    card.say(pointer, theme.dim);
    card
}

/// Points to turn-based play and Arcade, unless they are what is being played, and to `more`.
fn pointer(context: &Context, play: &Play, more: &[&str], slim: bool) -> String {
    let (replay, menu) = (play.board.replay(), context.settings.keys.label(Action::Menu));
    let turns = (!replay.turn_based).then_some(if slim { "turn-based" } else { "turn-based play" });
    let arcade = (replay.mode != Mode::Arcade).then_some("Arcade");
    let all: Vec<&str> = turns.into_iter().chain(arcade).chain(more.iter().copied()).collect();
    match (slim, all.split_last()) {
        (true, _) => format!("{menu}: {}", all.join(", ")),
        (false, Some((last, rest @ [_, ..]))) => format!("{menu} has {} and {last}.", rest.join(", ")),
        (false, _) => format!("{menu} has {}.", all.concat()),
    }
}

fn in_play(context: &Context, play: &Play) -> Card {
    let (theme, keys, game) = (&context.theme, &context.settings.keys, play.board.game());
    let has_stomach = game.rules().has_stomach();
    let mut card = match (play.phase, play.pacer.count_in()) {
        (Phase::Paused, _) => Card::headline("Paused", theme.warn, theme.flushes),
        (_, Some(3)) => Card::headline("Go in 3", theme.warn, theme.digests),
        (_, Some(2)) => Card::headline("Go in 2", theme.warn, theme.digests),
        (_, Some(_)) => Card::headline("Go in 1", theme.warn, theme.digests),
        _ => Card::new(if has_stomach { "Food" } else { "Goal" }, theme.accent),
    };
    if play.phase == Phase::Paused {
        card.say(format!("{} or Enter resumes.", keys.label(Action::Pause)), theme.text);
    }
    if let Some(moves) = game.stalemate_in() {
        card.say(format!("Stalemate in {moves}: bite to reset."), theme.warn);
    }
    game_view::add_hint(&mut card, &play.board, context);
    if has_stomach {
        game_view::add_legend(&mut card, context);
    } else {
        card.say("Fill the board.", theme.dim);
        card.add_progress(game.snake().size(), game.board().size().area());
    }
    if game.rules().scoring.chain {
        card.say("Food with … is about to fade.", theme.dim);
    }
    card
}

fn game_over(context: &Context, play: &Play, slim: bool) -> Card {
    let (theme, keys, game, replay) =
        (&context.theme, &context.settings.keys, play.board.game(), play.board.replay());
    let mut card = match game.end().is_some_and(End::is_win) {
        true => Card::headline("Game Over: won!", theme.accent, theme.digests),
        false => Card::headline("Game Over", theme.bad, theme.crash),
    };
    card.say(game.end().map(|end| end.to_string()).unwrap_or_default(), theme.text);
    match (replay.aid, context.records.table(play.category).and_then(|table| table.rank(play.saver.id))) {
        (Some(Aid::Practice), _) => card.say("Practice, and so unranked.", theme.dim),
        (Some(aid), _) => {
            let reason = if aid == Aid::Seed && !slim { "chosen seed" } else { aid.name() };
            card.say(format!("Unranked: {reason}."), theme.dim);
        }
        (None, Some((1, all))) if all > 1 => card.say(format!("★ New best! Rank 1 of {all}."), theme.warn),
        (None, Some((place, all))) if replay.daily => {
            card.say(format!("Rank {place} of {all}, over all days."), theme.accent)
        }
        (None, Some((place, all))) => card.say(format!("Rank {place} of {all}."), theme.accent),
        (None, None) => {}
    }
    if replay.daily {
        card.say(daily::result(replay, game), theme.text);
        card.say("Quit to copy it from the shell.", theme.dim);
    } else if !slim {
        let (again, view) = (keys.label(Action::Restart), keys.label(Action::View));
        card.say("", theme.text);
        card.say(format!("{again} plays again, {view} replays it."), theme.text);
    }
    if replay.mode == Mode::Classic {
        card.say(pointer(context, play, &[], slim), theme.dim);
    }
    card
}
