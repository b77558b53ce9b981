//! What can be wrong with a level file.

use super::lines::KEYS;
use crate::food::Food;
use crate::rules::start::SetupError;

/// A mistake in a level, and where it is.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {mistake}")]
pub struct LevelError {
    /// The line, from 1.
    pub line: usize,
    /// The column, in characters from 1.
    pub column: usize,
    /// What is wrong there.
    pub mistake: Mistake,
}

/// What is wrong with a level. Each message names the remedy.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    /// The text is longer than [`MAX_BYTES`](super::MAX_BYTES).
    #[error("a level file is at most 64 KiB")]
    TooLong,
    /// The grid is wider or taller than [`MAX_SIDE`](super::MAX_SIDE) or
    /// [`MAX_MAZE_SIDE`](super::MAX_MAZE_SIDE).
    #[error("a puzzle is at most 64x64, and a maze 128x128; make the grid smaller")]
    TooLarge,
    /// A key that levels do not have.
    #[error(
        "unknown key \"{}\"; the keys are {keys}, and a comment starts with //",
        .0.escape_default(),
        keys = KEYS.join(", ")
    )]
    UnknownKey(String),
    /// Words above the grid that are neither a key nor a comment.
    #[error("this line is neither a row nor a key: value; to make it a comment, start it with //")]
    StrayWords,
    /// A key that was given before.
    #[error("{0} is given twice; remove one")]
    RepeatedKey(String),
    /// A `key: value` line below the first row.
    #[error("keys go above the grid; move this line up")]
    KeyAfterGrid,
    /// `par` is not a positive whole number.
    #[error("par must be a whole number of moves, 1 or more")]
    BadPar,
    /// `wrap` is neither yes nor no.
    #[error("wrap must be yes or no")]
    BadWrap,
    /// `mode` is not one that a maze can have.
    #[error("mode must be arcade or fruit")]
    BadMode,
    /// `goal` is not a positive whole number.
    #[error("goal must be a whole number of pairs or fruits, from 1 to 65535")]
    BadGoal,
    /// `speed` is out of range.
    #[error("speed must be a whole number of moves a second, from 1 to 60")]
    BadSpeed,
    /// A food that the level's rules do not have.
    #[error("{0} is no food under this level's rules; * is for mode: fruit, which has no other")]
    ForeignFood(Food),
    /// A maze has a gate.
    #[error("gates are only for puzzles; make it floor or wall")]
    GateInMaze,
    /// A maze has no cell on which food could appear.
    #[error("there is nowhere for food to appear; give the snake room to turn round")]
    NoRoom,
    /// A maze's food lies where a snake could not eat it and live.
    #[error("this food is in a sealed pocket or a dead end; open a way through")]
    FoodOutOfReach,
    /// A maze's snake would outgrow the board before it reached the goal.
    #[error("the snake would fill the board before this goal; use at most {0}")]
    GoalTooHigh(usize),
    /// There are no rows.
    #[error("there is no grid; add rows such as ooO.(.)")]
    NoGrid,
    /// A row differs in length from the first.
    #[error("row {row} has {found} cells, but row 1 has {expected}; make the rows equally long")]
    UnevenRow {
        /// The row, from 1.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// A row begins or ends with spaces that may be meant as floor, or is all spaces.
    #[error("spaces at the edge of a row are not floor; write . for each cell of floor here")]
    SpacesAtTheEdge,
    /// A typographic quote, where this straight one was meant.
    #[error("this is a curly quote, as word processors make them; type a straight {0} instead")]
    CurlyQuote(char),
    /// A character that means nothing in a grid.
    #[error(
        "'{}' is not a cell; use . for floor, # for a wall, O, o, a gate from 0 to 5, or one of \
         ( ) [ ] {{ }} \" ' ; \\, and start a comment with //",
        .0.escape_default()
    )]
    UnknownCell(char),
    /// There is no `O`.
    #[error("the snake has no head; mark it with a capital O")]
    NoHead,
    /// There is a second `O`.
    #[error("the snake has two heads; keep one O, and write the body as o")]
    TwoHeads,
    /// An `o` that does not touch the rest.
    #[error("this o is not joined to the head; the body must be one path")]
    LooseBody,
    /// No single path covers the body.
    #[error("the body branches here; it must be one path from the head")]
    BranchingBody,
    /// The body can be read in more than one way.
    #[error(
        "the body's path is in doubt here; add a line \"body:\" with its wasd letters from head \
         to tail"
    )]
    AmbiguousBody,
    /// `body` has a letter that is not a direction.
    #[error("body takes only the letters w, a, s and d")]
    BadBodyLetter,
    /// `body` steps off the `o` cells, or onto one twice.
    #[error("this letter of body does not lead to a new o; spell the path from head to tail")]
    BodyStrays,
    /// `body` ends before it has covered every `o`.
    #[error("body does not reach this o; spell the path all the way to the tail")]
    BodyFallsShort,
    /// The position is impossible.
    #[error(transparent)]
    Setup(SetupError),
}

/// A place in the text.
#[derive(Debug, Clone, Copy)]
pub(super) struct Place {
    pub(super) line: usize,
    pub(super) column: usize,
}

impl Place {
    pub(super) const FIRST: Self = Self { line: 1, column: 1 };

    /// The place this many characters further along the line.
    pub(super) fn right(self, characters: usize) -> Self {
        Self {
            column: self.column + characters,
            ..self
        }
    }

    pub(super) fn error(self, mistake: Mistake) -> LevelError {
        LevelError {
            line: self.line,
            column: self.column,
            mistake,
        }
    }
}
