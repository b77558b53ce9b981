//! `list-demo`: each operation of the list on letters, and then the stack on brackets.

mod brackets;
mod letters;

use std::io::{self, Write};

pub fn run(out: &mut impl Write) -> io::Result<()> {
    let paragraphs = [letters::paragraphs(), brackets::paragraphs()].concat();
    writeln!(out, "{}", paragraphs.join("\n\n"))
}
