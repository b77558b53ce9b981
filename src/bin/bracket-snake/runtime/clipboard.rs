//! The desktop's clipboard. It has a thread of its own, which starts with the first copy, so that a
//! slow desktop never holds up a frame.

use std::env;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crate::event::{Copied, Event};
use crate::terminal::Message;

/// How long quitting waits for a clipboard manager to take the text over.
const HANDOVER: Duration = Duration::from_millis(300);

/// The main thread's end of it.
pub struct ClipboardThread {
    texts: Sender<String>,
    /// Nothing is sent on it. It is closed when the thread has ended.
    has_ended: Receiver<()>,
}

impl ClipboardThread {
    pub fn spawn(messages: Sender<Message>) -> Self {
        let (texts, inbox) = mpsc::channel::<String>();
        let (running, has_ended) = mpsc::channel();
        std::thread::spawn(move || {
            // On X11 the text lasts only for as long as this value does.
            let mut desktop = open_the_desktop();
            for text in inbox {
                let is_copied = desktop
                    .as_mut()
                    .is_some_and(|desktop| desktop.set_text(&text).is_ok());
                let answer = if is_copied {
                    Message::Event(Event::Copied(Copied::ToTheDesktop))
                } else {
                    Message::Copy(text)
                };
                let _ = messages.send(answer);
            }
            drop(desktop);
            drop(running);
        });
        Self { texts, has_ended }
    }

    pub fn copy(&self, text: String) {
        let _ = self.texts.send(text);
    }

    pub fn finish(self) {
        drop(self.texts);
        let _ = self.has_ended.recv_timeout(HANDOVER);
    }
}

/// Over SSH, this machine's own desktop is not the one in front of the player.
fn open_the_desktop() -> Option<arboard::Clipboard> {
    let is_forwarded = env::var("DISPLAY").is_ok_and(|display| display.starts_with("localhost:"));
    if env::var_os("SSH_CONNECTION").is_some() && !is_forwarded {
        return None;
    }
    arboard::Clipboard::new().ok()
}
