//! The lines of a replay that are words and numbers. One template serves to write and to read.

pub(super) const FIXED: &str = "fixed";
pub(super) const FRUIT: &str = "fruit #";
pub(super) const SCHEDULE: &str = "schedule from # every # from # every # from # every #";
pub(super) const FAIR: &str = "fair foods # openers # clear # lifetime # gap #";
pub(super) const SCORING: &str = "move # bite # quotes # brackets # chain #";
pub(super) const OPTIONS: &str = "stalemate # pace-doubles-at #";
pub(super) const COUNTS: &str = "score # steps #";
pub(super) const ROUNDS: &str = "# to #";
pub(super) const RESULT: &str = "score # steps # size #";

/// Puts `numbers` in place of the `#` marks.
pub(super) fn fill(template: &str, numbers: &[u64]) -> String {
    let mut text = template.to_owned();
    for number in numbers {
        text = text.replacen('#', &number.to_string(), 1);
    }
    text
}

/// The numbers that `text` has in place of the `#` marks, if the rest of it fits.
pub(super) fn scan<T: std::str::FromStr, const N: usize>(
    template: &str,
    text: &str,
) -> Option<[T; N]> {
    let mut words = text.split_whitespace();
    let mut numbers = Vec::new();
    for expected in template.split(' ') {
        let word = words.next()?;
        if expected == "#" {
            numbers.push(word.parse().ok()?);
        } else if word != expected {
            return None;
        }
    }
    if words.next().is_some() {
        return None;
    }
    numbers.try_into().ok()
}
