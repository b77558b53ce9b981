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

/// `name` in at most `most` characters. Its middle is left out, since names often differ at the
/// end.
pub fn elided(name: &str, most: usize) -> String {
    let characters: Vec<char> = name.chars().collect();
    if characters.len() <= most {
        return name.to_owned();
    }
    let (start, end) = (most / 2, characters.len() - (most - 1) / 2);
    let kept = characters[..start]
        .iter()
        .chain(&['…'])
        .chain(&characters[end..]);
    kept.collect()
}
