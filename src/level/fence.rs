//! A level that was pasted from a chat: in a Markdown code fence, with other text around it.

/// A line of the file, or the part of one that is on one side of a fence.
pub(super) struct Piece<'a> {
    pub(super) text: &'a str,
    /// From 1.
    pub(super) line: usize,
    /// The characters that stand before it in its line.
    pub(super) indent: usize,
    pub(super) is_inside: bool,
}

/// Cuts `text` at every line end and at every fence. The fences themselves are left out, and so is
/// the name of a language after one that opens.
pub(super) fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut is_inside = false;
    for (whole, line) in text.lines().zip(1..) {
        let (mut rest, mut indent) = (whole, 0);
        while let Some((before, after)) = split_at_fence(rest) {
            if !before.trim().is_empty() {
                pieces.push(Piece {
                    text: before,
                    line,
                    indent,
                    is_inside,
                });
            }
            is_inside = !is_inside;
            indent += rest[..rest.len() - after.len()].chars().count();
            rest = if is_inside && names_a_language(after) {
                ""
            } else {
                after
            };
        }
        pieces.push(Piece {
            text: rest,
            line,
            indent,
            is_inside,
        });
    }
    pieces
}

/// The text before and after the first fence in `line`. A fence of `~` must begin its line.
fn split_at_fence(line: &str) -> Option<(&str, &str)> {
    if line.trim_start().starts_with("~~~") {
        return Some(("", line.trim_start().trim_start_matches('~')));
    }
    let (before, after) = line.split_once("```")?;
    Some((before, after.trim_start_matches('`')))
}

/// Whether `text` is a word such as `text`, and not a row such as `ooO`.
fn names_a_language(text: &str) -> bool {
    let word = text.trim();
    word.chars().all(char::is_alphanumeric)
        && word
            .chars()
            .any(|letter| letter.is_alphabetic() && !"oO".contains(letter))
}
