//! What a program is told before each move.

use bracket_snake::{Cell, Player, Pos, Side, Supply, View};
use serde::Serialize;

/// All that a player can see.
#[derive(Serialize)]
struct Question {
    rules: &'static str,
    width: u16,
    height: u16,
    wrap: bool,
    walls: Vec<[u16; 2]>,
    step: u64,
    #[serde(flatten)]
    player: Snake,
    foods: Vec<PlacedFood>,
    fading: Vec<[u16; 2]>,
    goal: Option<u16>,
    progress: u64,
    stalemate_in: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<Snake>,
}

/// One player's part of it.
#[derive(Serialize)]
struct Snake {
    score: u64,
    snake: Vec<[u16; 2]>,
    heading: &'static str,
    stomach: String,
    chain: u32,
}

#[derive(Serialize)]
struct PlacedFood {
    x: u16,
    y: u16,
    food: char,
}

/// `view` as one line of JSON.
pub fn line(view: &View) -> Vec<u8> {
    let (board, size, rules) = (view.board(), view.board().size(), view.rules());
    let foods: Vec<_> = board.foods().collect();
    let walls = board
        .cells()
        .iter()
        .enumerate()
        .filter(|&(_, &cell)| cell == Cell::Wall);
    let question = Question {
        rules: match rules.supply {
            Supply::Schedule(_) => "classic",
            Supply::Fruit(_) => "fruit",
            Supply::Fair(_) => "arcade",
            Supply::Fixed => "puzzle",
        },
        width: size.width,
        height: size.height,
        wrap: rules.wrap,
        walls: walls.map(|(index, _)| pair(size.pos(index))).collect(),
        step: view.steps(),
        player: snake(
            view.player(Side::First)
                .expect("there is always a first player"),
        ),
        foods: foods
            .iter()
            .map(|&(Pos { x, y }, food)| PlacedFood {
                x,
                y,
                food: food.symbol(),
            })
            .collect(),
        fading: foods
            .iter()
            .filter(|&&(pos, _)| view.is_fading(pos))
            .map(|&(pos, _)| pair(pos))
            .collect(),
        goal: rules.goal.map(u16::from),
        progress: if view.rival().is_some() {
            view.score()
        } else {
            view.progress().into()
        },
        stalemate_in: view.stalemate_in(),
        rival: view.rival().map(snake),
    };
    let mut line = serde_json::to_vec(&question).expect("every field can be written");
    line.push(b'\n');
    line
}

fn snake(player: &Player) -> Snake {
    Snake {
        score: player.score(),
        snake: player.snake().positions().map(pair).collect(),
        heading: player.snake().heading().name(),
        stomach: player.stomach().to_string(),
        chain: player.chain(),
    }
}

fn pair(pos: Pos) -> [u16; 2] {
    [pos.x, pos.y]
}
