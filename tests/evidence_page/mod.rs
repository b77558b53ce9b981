//! `docs/evidence.md`. Each of the main test cases writes its own section of that page.

use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

const INTRODUCTION: &str = "\
# The evidence of testing

The tests write this page, and they fail when it is out of date. [Testing](testing.md) says how to
run them.

Each screen is an 80×24 window in the `mono` theme, without its row of keys. A line that starts with
`$` is a command, and a line that starts with `>` is the keys that were pressed. You can type them
to get the same screen.

| case | expected result |
|---|---|
";

const HEADING: &str = "\n## ";
const EXPECTED: &str = "- **Expected result:** ";

/// Tests run at the same time, so they take turns with the page.
static PAGE: Mutex<()> = Mutex::new(());

/// What one test sets out to show.
pub struct Claim {
    pub title: &'static str,
    pub objective: &'static str,
    pub input: &'static str,
    pub expected: &'static str,
}

impl Claim {
    /// Fails unless the page has this claim, with `transcript` as its evidence. With
    /// `INSTA_UPDATE=always`, it writes the page instead.
    pub fn is_shown_by<Test: Fn()>(&self, _test: Test, transcript: &str) {
        let Self {
            title,
            objective,
            input,
            expected,
        } = self;
        let test = std::any::type_name::<Test>().rsplit("::").next().unwrap();
        let section = format!(
            "{title}\n\n- **Objective:** {objective}\n- **Input:** {input}\n{EXPECTED}{expected}\n\
             - **Test:** `cargo test {test}`\n\n```text\n{}\n```\n",
            transcript.trim_end()
        );

        let _turn = PAGE.lock().unwrap_or_else(PoisonError::into_inner);
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/evidence.md");
        let old = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let new = page_with(&old, &section);
        if std::env::var_os("INSTA_UPDATE").is_some_and(|value| value == "always") {
            fs::write(path, new).unwrap();
        } else {
            assert!(
                new == old,
                "docs/evidence.md is out of date. It should have this section:\n{section}"
            );
        }
    }
}

fn title_of(section: &str) -> &str {
    section.lines().next().unwrap()
}

/// `page`, with `section` in the place of the one that has its title, or else at the end.
fn page_with(page: &str, section: &str) -> String {
    let mut sections: Vec<&str> = page.split(HEADING).skip(1).collect();
    match sections
        .iter()
        .position(|old| title_of(old) == title_of(section))
    {
        Some(index) => sections[index] = section,
        None => sections.push(section),
    }
    let mut page = INTRODUCTION.to_owned();
    for section in &sections {
        let title = title_of(section);
        let anchor = title.to_lowercase().replace(' ', "-");
        let expected = section.lines().find_map(|line| line.strip_prefix(EXPECTED));
        page += &format!("| [{title}](#{anchor}) | {} |\n", expected.unwrap_or(""));
    }
    for section in sections {
        page += HEADING;
        page += section;
    }
    page
}

/// A screen without its row of keys, and without blank rows at either end.
pub fn above_the_keys(screen: &str) -> String {
    let (rest, _keys) = screen.trim_end().rsplit_once('\n').unwrap();
    rest.trim_matches('\n').to_owned()
}
