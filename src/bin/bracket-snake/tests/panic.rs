//! A panic gives the terminal back. The game has no way to panic on purpose, so this test runs its
//! own executable in a pty.

#[path = "../../../../tests/binary/pty.rs"]
mod pty;

use crate::terminal;

#[test]
fn a_panic_on_any_thread_restores_the_terminal() {
    if std::env::var_os("PANIC_IN_FULL_SCREEN").is_some() {
        terminal::leave_on_panic();
        terminal::enter().unwrap();
        let _ = std::thread::spawn(|| panic!("on purpose")).join();
    }
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_on_any_thread", "--nocapture"]);
    command.env("PANIC_IN_FULL_SCREEN", "1");
    let mut child = pty::Pty::spawn(command, 80, 24);
    assert_eq!(child.wait_for("on purpose").exit_code(), 101);
    child.assert_restored();
}
