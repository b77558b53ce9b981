//! A name in a replay. It stands in double quotes, so that it may hold a colon. A double quote
//! inside it is written twice.

use crate::text::printable;

/// `name` as it is written.
pub(super) fn quoted(name: &str) -> String {
    format!("\"{}\"", on_one_line(name).replace('"', "\"\""))
}

/// Reads the name that `text` begins with. Returns it, and the number of bytes that it took.
pub(super) fn read_quoted(text: &str) -> Option<(String, usize)> {
    let mut name = String::new();
    let mut rest = text.trim_start().strip_prefix('"')?;
    loop {
        let (part, after_quote) = rest.split_once('"')?;
        name.push_str(part);
        let Some(after_second_quote) = after_quote.strip_prefix('"') else {
            return Some((on_one_line(&name), text.len() - after_quote.len()));
        };
        name.push('"');
        rest = after_second_quote;
    }
}

/// A replay may be wrapped anew on its way, so all white space in a name reads as one space.
fn on_one_line(name: &str) -> String {
    printable(name)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}
