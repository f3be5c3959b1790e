use std::process::Command;
use std::time::Duration;

use toolwright_clients::process::{Ending, Finished, Limits, run};

fn shell(script: &str, time: Duration) -> Finished {
    let mut command = Command::new("sh");
    command.args(["-c", script]);
    run(command, "输入".into(), Limits { time, output_bytes: 1000 }).unwrap()
}

const PATIENT: Duration = Duration::from_secs(60);

#[test]
fn a_program_gets_its_input_and_gives_its_output_and_code() {
    let expected = Finished { ending: Ending::Exited(3), stdout: "输入".into(), stderr: "oops\n".into() };
    assert_eq!(shell("cat; echo oops >&2; exit 3", PATIENT), expected);
}

#[test]
fn time_and_output_are_capped() {
    assert_eq!(shell("sleep 600", Duration::from_millis(50)).ending, Ending::TimedOut);
    assert_eq!(shell("yes", PATIENT).ending, Ending::TooMuchOutput);
}

#[test]
#[cfg(target_os = "linux")]
fn what_a_program_leaves_running_is_ended() {
    let orphan = shell("sleep 600 & echo $!", PATIENT).stdout;
    let is_gone = || std::fs::read(format!("/proc/{}/cmdline", orphan.trim())).unwrap_or_default().is_empty();
    assert!(eventually(is_gone));
}

#[cfg(target_os = "linux")]
pub fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        holds()
    })
}
