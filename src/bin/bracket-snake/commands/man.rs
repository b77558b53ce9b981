//! `man`: one manual page, with every subcommand on it.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use crate::cli::Cli;

const OPENING: &str = r".SH SYNOPSIS
\fBbracket\-snake\fR [OPTIONS]
.br
\fBbracket\-snake\fR COMMAND [OPTIONS]
.SH DESCRIPTION
With no arguments, the game opens its menu. If you are new, choose Learn there.
.PP
Steer the snake to its food. An opening bracket or a quote goes on top of its stomach.
Eating the match for that top food digests both. With a full stomach, any bite kills.
Press ? in a game to see its rules and its keys.
";

type Section = fn(&Man, &mut dyn Write) -> io::Result<()>;

pub fn run(out: &mut impl Write) -> io::Result<()> {
    let page = Man::new(Cli::command());
    page.render_title(out)?;
    page.render_name_section(out)?;
    write!(out, "{OPENING}")?;
    page.render_options_section(out)?;

    writeln!(out, ".SH COMMANDS")?;
    for command in Cli::command().get_subcommands() {
        writeln!(out, ".SS {}", command.get_name())?;
        let called = format!("{} {}", env!("CARGO_BIN_NAME"), command.get_name());
        let mut command = command.clone().bin_name(called).disable_help_flag(true);
        // clap_mangen's own synopsis leaves out the `--` before a program.
        let usage = command.render_usage().to_string().replace('-', "\\-");
        writeln!(out, "{usage}\n.PP")?;
        let page = Man::new(command);
        write_untitled(&page, Man::render_description_section, out)?;
        write_untitled(&page, Man::render_options_section, out)?;
    }
    writeln!(out, ".SH NOTES\n.nf")?;
    write_untitled(&page, Man::render_extra_section, out)
}

fn write_untitled(page: &Man, section: Section, out: &mut impl Write) -> io::Result<()> {
    let mut roff = Vec::new();
    section(page, &mut roff)?;
    let mut lines = roff
        .split_inclusive(|&byte| byte == b'\n')
        .filter(|line| !line.starts_with(b".SH"));
    lines.try_for_each(|line| out.write_all(line))
}
