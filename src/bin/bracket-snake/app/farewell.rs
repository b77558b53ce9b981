//! What is left in the shell after quitting.

use bracket_snake::replay::Aid;

use super::Scene;
use crate::records::{daily, score_line};

#[derive(Default)]
pub struct Farewell {
    score: Option<String>,
    daily: Option<String>,
}

impl Farewell {
    /// Notes a game that is being left. One with no moves does not replace one that was played.
    pub(super) fn note(&mut self, scene: &Scene) {
        let (game, replay) = (scene.stage().game(), scene.stage().replay());
        if replay.moves.is_empty() {
            return;
        }
        self.score = Some(result(scene));
        let would_hide_the_attempt = replay.aid == Some(Aid::Practice) && self.daily.is_some();
        if replay.daily && game.end().is_some() && !would_hide_the_attempt {
            self.daily = Some(daily::result(replay, game));
        }
    }

    pub(super) fn lines(&self, scene: Option<&Scene>) -> Vec<String> {
        let score = self.score.clone().or_else(|| scene.map(result));
        score.into_iter().chain(self.daily.clone()).collect()
    }
}

fn result(scene: &Scene) -> String {
    let line = score_line(scene.stage().replay().mode, scene.stage().game());
    if matches!(scene, Scene::Puzzle(puzzle) if puzzle.is_solved()) { line + ", solved" } else { line }
}
