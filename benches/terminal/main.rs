//! The release binary in a real pty, beside its rivals: `cargo bench --bench terminal`.
//!
//! Name parts to run only those: `rivals`, `screens`, `commands`, `exchange`, or the ten-minute
//! `soak`. It reads `/proc`, so it needs Linux.

#[cfg(target_os = "linux")]
#[path = "../../tests/binary/home.rs"]
mod home;
#[cfg(target_os = "linux")]
#[path = "../../tests/binary/pty.rs"]
mod pty;

#[cfg(target_os = "linux")]
mod commands;
#[cfg(target_os = "linux")]
mod exchange;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod rivals;
#[cfg(target_os = "linux")]
mod screens;

#[cfg(target_os = "linux")]
fn main() {
    if std::env::args().any(|arg| arg == exchange::AS_BOT) {
        return exchange::be_the_bot();
    }
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let parts: [(&str, fn()); 5] = [
        ("rivals", rivals::run),
        ("screens", screens::run),
        ("commands", commands::run),
        ("exchange", exchange::run),
        ("soak", screens::soak),
    ];
    for (name, run) in parts {
        if named.iter().any(|wanted| wanted == name) || (named.is_empty() && name != "soak") {
            println!("\n## {name}\n");
            run();
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("This benchmark needs Linux.");
}
