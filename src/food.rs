//! The foods, and what matches what.

use std::fmt;

/// Something to eat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Food {
    /// `(`
    OpenRound,
    /// `)`
    CloseRound,
    /// `[`
    OpenSquare,
    /// `]`
    CloseSquare,
    /// `{`
    OpenCurly,
    /// `}`
    CloseCurly,
    /// `"`
    DoubleQuote,
    /// `'`
    SingleQuote,
    /// `*`, which never enters the stomach.
    Fruit,
    /// `;`, which empties the stomach.
    Semicolon,
    /// `\`, which makes the next bite leave the stomach alone.
    Escape,
}

impl Food {
    /// The number of different foods.
    pub(crate) const KINDS: usize = 11;

    /// The eight foods that go into the stomach. Seeded games depend on this order.
    pub const STACKABLE: [Self; 8] = [
        Self::OpenRound,
        Self::CloseRound,
        Self::OpenSquare,
        Self::CloseSquare,
        Self::OpenCurly,
        Self::CloseCurly,
        Self::DoubleQuote,
        Self::SingleQuote,
    ];

    /// The five foods that can begin a pair. Seeded games depend on this order.
    pub const OPENERS: [Self; 5] = [
        Self::OpenRound,
        Self::OpenSquare,
        Self::OpenCurly,
        Self::DoubleQuote,
        Self::SingleQuote,
    ];

    /// The food that `symbol` stands for.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::STACKABLE
            .into_iter()
            .chain([Self::Fruit, Self::Semicolon, Self::Escape])
            .find(|food| food.symbol() == symbol)
    }

    /// The character that shows this food.
    pub fn symbol(self) -> char {
        match self {
            Self::OpenRound => '(',
            Self::CloseRound => ')',
            Self::OpenSquare => '[',
            Self::CloseSquare => ']',
            Self::OpenCurly => '{',
            Self::CloseCurly => '}',
            Self::DoubleQuote => '"',
            Self::SingleQuote => '\'',
            Self::Fruit => '*',
            Self::Semicolon => ';',
            Self::Escape => '\\',
        }
    }

    /// This food's place in an array of [`Self::KINDS`] entries.
    pub(crate) fn index(self) -> usize {
        self as usize
    }

    /// The bite that digests this food when it is on top of the stomach.
    pub fn matched_by(self) -> Option<Self> {
        match self {
            Self::OpenRound => Some(Self::CloseRound),
            Self::OpenSquare => Some(Self::CloseSquare),
            Self::OpenCurly => Some(Self::CloseCurly),
            Self::DoubleQuote | Self::SingleQuote => Some(self),
            Self::CloseRound
            | Self::CloseSquare
            | Self::CloseCurly
            | Self::Fruit
            | Self::Semicolon
            | Self::Escape => None,
        }
    }

    /// Whether this is `)`, `]` or `}`.
    pub fn is_closer(self) -> bool {
        matches!(
            self,
            Self::CloseRound | Self::CloseSquare | Self::CloseCurly
        )
    }

    /// Whether this is `"` or `'`.
    pub(crate) fn is_quote(self) -> bool {
        matches!(self, Self::DoubleQuote | Self::SingleQuote)
    }
}

impl fmt::Display for Food {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}
