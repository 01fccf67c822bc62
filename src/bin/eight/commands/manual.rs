//! `eight man` and `eight completions`, which are both made from the flags.

use clap::{Arg, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::failure::Failure;
use crate::output::print;

pub fn print_completions(shell: Shell, mut cli: Command) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli, "eight", &mut script);
    print(script)
}

/// One page. A subcommand gets a section for the flags that plain solving does not have.
pub fn print_page(cli: Command) -> Result<(), Failure> {
    let mut cli = cli.disable_help_subcommand(true);
    cli.build();
    let mut page = Vec::new();
    Man::new(cli.clone())
        .render(&mut page)
        .map_err(Failure::Output)?;
    let is_shared = |flag: &Arg| {
        cli.get_arguments()
            .any(|own| own.get_help() == flag.get_help())
    };
    let is_own = |flag: &Arg| !is_shared(flag) && !flag.is_hide_set() && flag.get_id() != "help";
    for command in cli.get_subcommands() {
        if !command.get_arguments().any(is_own) {
            continue;
        }
        let heading = format!("eight {}", command.get_name());
        let flags = command
            .get_arguments()
            .map(|flag| flag.clone().hide(!is_own(flag)).help_heading(&heading));
        let section = Command::new("eight").disable_help_flag(true).args(flags);
        Man::new(section)
            .render_options_section(&mut page)
            .map_err(Failure::Output)?;
    }
    print(page)
}
