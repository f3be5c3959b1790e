//! Words `--help` in the user's language.
//!
//! `toolwright export repo` takes `cli-help-export-repo`, and its `--dry-run` takes
//! `cli-help-export-repo-dry-run`.

use clap::{Arg, ArgAction, Command};
use toolwright_workbench::model::{Language, Message};

pub fn worded(command: Command, language: Language) -> Command {
    let flag = |name: &'static str, short, action| Arg::new(name).long(name).short(short).action(action);
    let command = command
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version));
    word(command, "cli-help", language)
}

fn word(command: Command, id: &str, language: Language) -> Command {
    let text = |id: &str| Message::new(id).text(language);
    let heading = |arg: &Arg| match arg {
        _ if arg.is_positional() => "cli-heading-arguments",
        _ if arg.is_global_set() => "cli-heading-common",
        _ => "cli-heading-options",
    };
    command
        .about(text(id))
        .help_template(format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", text("cli-heading-usage")))
        .subcommand_help_heading(text("cli-heading-commands"))
        .mut_args(|arg| {
            let (help, heading) = (text(&format!("{id}-{}", arg.get_id()).replace('_', "-")), text(heading(&arg)));
            arg.help(help).help_heading(heading)
        })
        .mut_subcommands(|inner| {
            let id = format!("{id}-{}", inner.get_name());
            word(inner, &id, language)
        })
}
