//! Scraps of English that many messages need.

/// `1 game`, or `2 games`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The items as a list in a sentence. With `and` for `link`, it gives `a, b and c`.
pub fn listed(items: &[String], link: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {link} {last}", others.join(", ")),
    }
}
