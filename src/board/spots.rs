//! The *spots*: the free cells on which food may appear.
//!
//! A new food goes on the n-th spot in reading order. The counts lead to it without a walk over a
//! large board.

/// With 32 words to a block, the largest board has 32 blocks.
const WORDS_PER_BLOCK: usize = 32;

/// A set of cell indices, 64 to a word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Spots {
    words: Vec<Word>,
    /// How many spots each block of words has.
    per_block: [u16; 32],
}

/// One bit for each of 64 cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Word {
    spots: u64,
    /// The cells that are never spots, even when they are free.
    barren: u64,
}

impl Spots {
    /// Every cell of an empty board.
    pub(crate) fn all(area: usize) -> Self {
        let mut all = Self {
            words: Vec::new(),
            per_block: [0; 32],
        };
        for first in (0..area).step_by(64) {
            let cells = (area - first).min(64);
            all.per_block[all.words.len() / WORDS_PER_BLOCK] += cells as u16;
            all.words.push(Word {
                spots: u64::MAX >> (64 - cells),
                barren: 0,
            });
        }
        all
    }

    /// Notes that a cell has become free, or has been taken.
    #[inline(always)]
    pub(crate) fn flip(&mut self, index: usize, is_free: bool) {
        let (word, bit) = (&mut self.words[index / 64], 1 << (index % 64));
        if word.barren & bit == 0 {
            word.spots ^= bit;
            let count = &mut self.per_block[index / 64 / WORDS_PER_BLOCK];
            *count = if is_free { *count + 1 } else { *count - 1 };
        }
    }

    pub(crate) fn make_barren(&mut self, index: usize) {
        let bit = 1 << (index % 64);
        if self.words[index / 64].spots & bit != 0 {
            self.flip(index, false);
        }
        self.words[index / 64].barren |= bit;
    }

    pub(crate) fn is_barren(&self, index: usize) -> bool {
        self.words[index / 64].barren >> (index % 64) & 1 == 1
    }

    pub(crate) fn has_barren_cells(&self) -> bool {
        self.words.iter().any(|word| word.barren != 0)
    }

    pub(crate) fn len(&self) -> usize {
        self.per_block.iter().map(|&count| usize::from(count)).sum()
    }

    /// The spot that has `n` spots before it.
    pub(crate) fn nth(&self, n: usize) -> Option<usize> {
        let (block, n) = locate(n, self.per_block.iter().map(|&count| count.into()))?;
        let first_word = block * WORDS_PER_BLOCK;
        let words = &self.words[first_word..];
        let (word, n) = locate(n, words.iter().map(|word| word.spots.count_ones() as usize))?;
        let mut bits = words[word].spots;
        for _ in 0..n {
            bits &= bits - 1; // Clears the lowest set bit.
        }
        Some((first_word + word) * 64 + bits.trailing_zeros() as usize)
    }
}

/// Which of some groups of these `sizes` holds item `n`, and its place in that group.
fn locate(mut n: usize, sizes: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
    for (group, size) in sizes.enumerate() {
        if n < size {
            return Some((group, n));
        }
        n -= size;
    }
    None
}
