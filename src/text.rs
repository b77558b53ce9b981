//! What the level and replay formats share.

/// `text` without a byte-order mark, and with every kind of line end made a line feed.
pub(crate) fn normalised(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}
