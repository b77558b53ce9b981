//! `man`: one manual page, with every subcommand on it.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use crate::cli::Cli;

type Section = fn(&Man, &mut dyn Write) -> io::Result<()>;

pub fn run(out: &mut impl Write) -> io::Result<()> {
    let page = Man::new(Cli::command());
    let opening: [Section; 5] = [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_description_section,
        Man::render_options_section,
    ];
    opening
        .into_iter()
        .try_for_each(|section| section(&page, out))?;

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
