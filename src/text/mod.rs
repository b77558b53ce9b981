//! Text as people save and paste it, and as a terminal may be shown it.

const FENCES: [char; 2] = ['`', '~'];

/// `text` without a byte-order mark, Markdown code fences or no-break spaces, and with every line
/// ended by a line feed.
pub fn normalised(text: &str) -> String {
    with_plain_spaces(text)
        .split('\n')
        .map(unfenced)
        .collect::<Vec<_>>()
        .join("\n")
}

/// `text` without a byte-order mark or no-break spaces, and with every line ended by a line feed.
pub(crate) fn with_plain_spaces(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    text.replace('\r', "\n").replace('\u{a0}', " ")
}

/// `line` without its code fence. The line itself is kept, so that line numbers stay true.
fn unfenced(line: &str) -> &str {
    let trimmed = line.trim();
    let inside = trimmed.trim_matches(FENCES);
    if trimmed.len() < inside.len() + 3 {
        return line;
    }
    let names_a_language =
        trimmed.starts_with(FENCES) && inside.trim().chars().all(char::is_alphanumeric);
    if names_a_language { "" } else { inside }
}

/// Whether a terminal would obey `symbol` instead of showing it: a control code, or a mark that
/// changes the direction of the text around it.
pub fn is_unprintable(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text`, with a space for each character that [`is_unprintable`].
pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, " ")
}
