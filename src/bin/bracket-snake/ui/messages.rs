//! What the card says on each screen.

use bracket_snake::level::stars;
use bracket_snake::replay::Aid;
use bracket_snake::solver::Solution;
use bracket_snake::{End, Mode};

use super::board::tiles_are_alike;
use super::card::Card;
use super::frame;
use crate::app::{App, Hint, Phase, Play, Puzzle, Scene, Watch};
use crate::records::{counted, daily};
use crate::settings::keys::Action;

pub fn card(app: &App, slim: bool) -> Card {
    match (&app.watch, &app.scene) {
        (Some(watch), _) => replay(app, watch),
        (None, Scene::Puzzle(puzzle)) => level(app, puzzle, slim),
        (None, Scene::Play(play)) => match play.phase {
            Phase::Ready => first_screen(app, play, slim),
            Phase::Running | Phase::Storing | Phase::Paused => in_play(app, play),
            Phase::Over => game_over(app, play, slim),
        },
    }
}

fn first_screen(app: &App, play: &Play, slim: bool) -> Card {
    let (theme, keys, mode) = (&app.theme, &app.settings.keys, play.stage.replay().mode);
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
    if let Some(offer) = app.offer() {
        let key = keys.label(Action::Continue);
        let rest = if slim { String::new() } else { format!(" your {}", offer.description()) };
        card.say(format!("{key}: continue{rest}"), theme.warn);
    }
    if !slim && app.offer().is_none() && mode != Mode::Arcade {
        card.say("", theme.text);
    }
    let pointer = match app.records.is_empty() {
        true if slim => pointer(app, play, &["tutorial"], slim),
        true => format!("New here? {}", pointer(app, play, &["a tutorial in Puzzles"], slim)),
        false => pointer(app, play, &["puzzles"], slim),
    };
    card.say(pointer, theme.dim);
    card
}

/// Points to turn-based play and Arcade, unless they are what is being played, and to `more`.
fn pointer(app: &App, play: &Play, more: &[&str], slim: bool) -> String {
    let (replay, menu) = (play.stage.replay(), app.settings.keys.label(Action::Menu));
    let turns = (!replay.turn_based).then_some(if slim { "turn-based" } else { "turn-based play" });
    let arcade = (replay.mode != Mode::Arcade).then_some("Arcade");
    let all: Vec<&str> = turns.into_iter().chain(arcade).chain(more.iter().copied()).collect();
    match all.split_last() {
        Some((last, rest)) if !slim && !rest.is_empty() => {
            format!("{menu} has {} and {last}.", rest.join(", "))
        }
        _ if slim => format!("{menu}: {}", all.join(", ")),
        _ => format!("{menu} has {}.", all.concat()),
    }
}

fn in_play(app: &App, play: &Play) -> Card {
    let (theme, keys, game) = (&app.theme, &app.settings.keys, play.stage.game());
    let has_stomach = game.rules().has_stomach();
    let mut card = match (play.phase, play.count_in()) {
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
    say_hint(&mut card, app);
    if has_stomach {
        card.add_legend(marks_digests(app));
    } else {
        card.say("Fill the board.", theme.dim);
        card.add_progress(game.snake().size(), game.board().size().area());
    }
    if game.rules().scoring.chain {
        card.say("Food with … is about to fade.", theme.dim);
    }
    card
}

fn game_over(app: &App, play: &Play, slim: bool) -> Card {
    let (theme, keys, game, replay) =
        (&app.theme, &app.settings.keys, play.stage.game(), play.stage.replay());
    let mut card = match game.end().is_some_and(End::is_win) {
        true => Card::headline("Game Over: won!", theme.accent, theme.digests),
        false => Card::headline("Game Over", theme.bad, theme.crash),
    };
    card.say(game.end().map(|end| end.to_string()).unwrap_or_default(), theme.text);
    match (replay.aid, app.records.table(play.category).and_then(|table| table.rank(play.keeper.id))) {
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
        card.say(pointer(app, play, &[], slim), theme.dim);
    }
    card
}

fn level(app: &App, puzzle: &Puzzle, slim: bool) -> Card {
    let (theme, keys, game) = (&app.theme, &app.settings.keys, puzzle.stage.game());
    let way_back = format!("{} undoes, {} restarts.", keys.label(Action::Undo), keys.label(Action::Restart));
    let moves = counted(game.steps(), "move");
    let tally = puzzle.level.par.map_or(moves.clone(), |par| format!("{moves}, par {par}"));
    let mut card = match (game.end(), puzzle.hopeless) {
        (Some(End::Solved), _) => {
            let mut card = Card::headline("Solved", theme.accent, theme.digests);
            if let Some(par) = puzzle.level.par {
                card.say(frame::stars(stars(game.steps(), par)), theme.warn);
            }
            card.say(tally, theme.text);
            card.say(
                if puzzle.next_index().is_some() { "Enter: next level" } else { "Enter: all levels" },
                theme.dim,
            );
            return card;
        }
        (Some(end), _) => {
            let mut card = Card::headline("Game Over", theme.bad, theme.crash);
            card.say(end.to_string(), theme.text);
            card.say(way_back, theme.dim);
            return card;
        }
        (None, Some(reason)) => {
            let mut card = Card::headline("Cannot be won", theme.warn, theme.flushes);
            card.say(reason.to_string(), theme.text);
            card.say(way_back, theme.dim);
            return card;
        }
        (None, None) => Card::new(puzzle.level.name.clone().unwrap_or("Puzzle".into()), theme.accent),
    };
    say_hint(&mut card, app);
    card.say(puzzle.level.note.clone().unwrap_or("Digest everything.".into()), theme.text);
    if let Some(author) = &puzzle.level.author {
        card.say(format!("by {author}"), theme.dim);
    }
    if !slim {
        card.say(tally, theme.dim);
        card.add_legend(marks_digests(app));
    }
    card
}

fn say_hint(card: &mut Card, app: &App) {
    let text = match &app.stage().hint {
        None => return,
        Some(Hint::Thinking(_)) => "thinking…".into(),
        Some(Hint::Ready(Solution::Found(moves))) => {
            moves.iter().map(|&direction| frame::arrow(direction).to_string()).collect::<Vec<_>>().join(" ")
        }
        Some(Hint::Ready(Solution::Unsolvable)) => "this cannot be won any more. Undo.".into(),
        Some(Hint::Ready(Solution::GaveUp)) => "the search gave up. Try again further on.".into(),
    };
    card.say(format!("Hint: {text}"), app.theme.warn);
}

fn replay(app: &App, watch: &Watch) -> Card {
    let (theme, stage) = (&app.theme, &watch.stage);
    let mut card = match watch.deadline() {
        _ if watch.is_at_end() => Card::headline("End of replay", theme.accent, theme.flushes),
        None => Card::headline("Paused", theme.warn, theme.flushes),
        Some(_) => Card::new("Replay", theme.accent),
    };
    let (at, all) = (stage.timeline.at(), stage.replay().moves.len());
    card.add_progress(at, all);
    card.say(format!("Move {at} of {all}, at {}×", watch.rate()), theme.text);
    if let Some(end) = stage.game().end() {
        card.say(end.to_string(), theme.text);
    }
    card.say(format!("{} takes over from here.", app.settings.keys.label(Action::Bot)), theme.dim);
    card
}

fn marks_digests(app: &App) -> bool {
    app.layout().is_some_and(|layout| tiles_are_alike(layout.scale, app.settings.ascii))
}
