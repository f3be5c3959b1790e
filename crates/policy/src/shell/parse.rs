//! From a command line to a [`Script`], through tree-sitter's Bash grammar.

use tree_sitter::{Node, Parser};

use super::{Access, Command, Redirect, Script, Word};

const MAX_BYTES: usize = 100_000;
/// They only hold or join other nodes, or are text. Any kind that is not named in this file is not understood.
const PLAIN: &str = "program list pipeline subshell compound_statement redirected_statement negated_command \
    command_substitution process_substitution if_statement elif_clause else_clause while_statement do_group \
    command_name word number string string_content raw_string concatenation simple_expansion variable_name \
    special_variable_name file_descriptor herestring_redirect heredoc_start heredoc_end heredoc_content comment";
const DISCARDS: [&str; 3] = ["/dev/null", "/dev/stdout", "/dev/stderr"];

pub fn parse(line: &str) -> Script {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_bash::LANGUAGE.into()).expect("the grammar fits the library");
    let Some(tree) = (line.len() <= MAX_BYTES).then(|| parser.parse(line, None)).flatten() else {
        return Script::default();
    };
    let is_understood = !tree.root_node().has_error() && !reads_otherwise_to_bash(tree.root_node(), line);
    let mut script = Script { is_understood, ..Script::default() };
    let mut pending = vec![tree.root_node()];
    while let Some(node) = pending.pop() {
        script.is_understood &= take(&mut script, node, line);
        pending.extend(children(node).into_iter().rev());
    }
    script
}

/// The grammar splits words at these, and Bash does not. Inside quotes, a full-width space is text to both.
fn reads_otherwise_to_bash(root: Node, line: &str) -> bool {
    let is_quoted = |at: usize, c: char| {
        let node = root.descendant_for_byte_range(at, at + c.len_utf8());
        !c.is_control() && node.is_some_and(|node| ["string", "string_content", "raw_string"].contains(&node.kind()))
    };
    let is_odd =
        |(at, c): (usize, char)| (c.is_control() || c.is_whitespace()) && !" \t\n".contains(c) && !is_quoted(at, c);
    line.char_indices().any(is_odd) || line.match_indices("\\\n").any(|(at, _)| !line[..at].ends_with([' ', '\t']))
}

fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).collect()
}

/// Adds what `node` itself does to `script`, and says whether that is all that it does.
fn take(script: &mut Script, node: Node, line: &str) -> bool {
    let source = &line[node.byte_range()];
    match node.kind() {
        "command" => {
            let command = command(node, line);
            let is_named = command.words.first().is_some_and(|name| name.value.is_some() && !name.is_pattern);
            script.commands.push(command);
            is_named
        }
        // `export PATH=…` changes what every later name means, so no program is free to follow it unasked.
        "declaration_command" | "unset_command" => {
            let words = node.children(&mut node.walk()).map(|part| word(part, line)).collect();
            script.commands.push(Command { assignments: Vec::new(), words });
            true
        }
        "variable_assignment" => node.parent().is_some_and(|parent| parent.kind().ends_with("command")),
        "file_redirect" => redirect(script, node, line),
        // The grammar does not look into backticks here, and takes what follows `<<END` for arguments.
        "heredoc_redirect" => node.child_by_field_name("argument").is_none(),
        "heredoc_body" => !source.contains('`') || is_quoted_heredoc(node, line),
        "expansion" => source.strip_prefix("${").and_then(|rest| rest.strip_suffix('}')).is_some_and(is_variable),
        kind => PLAIN.split_whitespace().any(|plain| plain == kind),
    }
}

fn is_variable(name: &str) -> bool {
    name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn is_quoted_heredoc(body: Node, line: &str) -> bool {
    let start = body.parent().into_iter().flat_map(children).find(|node| node.kind() == "heredoc_start");
    start.is_some_and(|start| line[start.byte_range()].starts_with(['\'', '"']))
}

fn command(node: Node, line: &str) -> Command {
    let mut command = Command::default();
    for part in children(node) {
        match part.kind() {
            "variable_assignment" => command.assignments.push(line[part.byte_range()].to_owned()),
            "file_redirect" | "herestring_redirect" | "comment" => {}
            _ => command.words.push(word(part, line)),
        }
    }
    command
}

fn word(node: Node, line: &str) -> Word {
    let source = &line[node.byte_range()];
    let (mut is_fixed, mut is_pattern) = (true, false);
    let mut pending = vec![node];
    while let Some(part) = pending.pop() {
        let text = &line[part.byte_range()];
        match part.kind() {
            // Braces make several words of one.
            "word" if text.contains('{') && source != "{}" => is_fixed = false,
            "word" => is_pattern |= text.contains(['*', '?', '[']),
            "command_name" | "concatenation" | "string" => pending.extend(children(part)),
            "number" | "raw_string" | "string_content" => {}
            _ => is_fixed &= !part.is_named(),
        }
    }
    let unquoted = shlex::split(source).filter(|words| is_fixed && words.len() == 1).and_then(|mut words| words.pop());
    Word { source: source.to_owned(), value: unquoted, is_pattern }
}

fn redirect(script: &mut Script, node: Node, line: &str) -> bool {
    let operator = node.children(&mut node.walk()).find(|part| !part.is_named()).map_or("", |part| part.kind());
    let targets: Vec<Word> =
        node.children_by_field_name("destination", &mut node.walk()).map(|target| word(target, line)).collect();
    let Some(target) = targets.first() else { return operator.ends_with("&-") };
    let file = target.text().to_owned();
    let is_descriptor = operator.ends_with('&') && file.chars().all(|c| c.is_ascii_digit() || c == '-');
    if !is_descriptor && !DISCARDS.contains(&file.as_str()) {
        let access = match operator {
            "<" | "<&" => Access::Read,
            ">>" | "&>>" => Access::Append,
            _ => Access::Overwrite,
        };
        script.redirects.push(Redirect { file, access });
    }
    // A second word is really one more argument of the command. Bash opens a socket for `/dev/tcp/…`.
    targets.len() == 1 && target.value.as_ref().is_some_and(|file| !is_socket(file)) && !target.is_pattern
}

fn is_socket(file: &str) -> bool {
    file.starts_with("/dev/tcp/") || file.starts_with("/dev/udp/")
}
