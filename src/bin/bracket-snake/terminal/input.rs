//! The thread that waits for keys.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use bracket_snake::Direction;
use crossterm::event::{self, Event as Input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Message;
use crate::event::Event;
use crate::settings::keys::Key;

/// After this long, an Esc was a key of its own.
const LONGEST_SPLIT: Duration = Duration::from_millis(500);

/// Starts a thread that is never joined: once the terminal is gone, `event::read` may not return.
pub fn listen(messages: Sender<Message>) {
    #[cfg(unix)]
    super::signals::watch_for_hang_up(messages.clone());
    // Ctrl-Break is no key, and would end the process with the console still raw.
    #[cfg(windows)]
    {
        let messages = messages.clone();
        let _ = ctrlc::set_handler(move || _ = messages.send(Message::Event(Event::Quit)));
    }
    std::thread::spawn(move || {
        let mut decoder = Decoder::default();
        let mut last = Instant::now();
        while let Ok(input) = event::read() {
            if std::mem::replace(&mut last, Instant::now()).elapsed() > LONGEST_SPLIT {
                decoder = Decoder::Idle;
            }
            for message in decoder.decode(input) {
                // The receiver is gone only when the program is ending.
                let _ = messages.send(message);
            }
        }
        let _ = messages.send(Message::Event(Event::Quit));
    });
}

/// An arrow that is split across two reads arrives as Esc, `[` and a letter. This joins them again,
/// or Up would be read as `A`, which steers left.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
enum Decoder {
    #[default]
    Idle,
    AfterEsc,
    InSequence,
}

impl Decoder {
    fn decode(&mut self, input: Input) -> Vec<Message> {
        match input {
            Input::Key(key) if key.kind == KeyEventKind::Release => Vec::new(),
            // Esc and a key that arrive together read as Alt and that key.
            Input::Key(key)
                if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT && cfg!(unix) =>
            {
                [KeyCode::Esc, key.code]
                    .into_iter()
                    .flat_map(|code| self.decode_joining(code.into()))
                    .collect()
            }
            Input::Key(key) => self.decode_joining(key),
            // On Unix the signal thread reports it, since that one is listening from the very
            // start.
            #[cfg(not(unix))]
            Input::Resize(width, height) => {
                vec![Message::Event(Event::Resize((width, height).into()))]
            }
            Input::FocusLost => vec![Message::Event(Event::FocusLost)],
            _ => Vec::new(),
        }
    }

    /// The Esc of a split arrow has been sent already, so the app is told to take it back.
    fn decode_joining(&mut self, key: KeyEvent) -> Vec<Message> {
        let was_in_sequence = *self == Self::InSequence;
        let message = self.decode_key(key);
        let is_arrow = matches!(message, Some(Message::Event(Event::Key(Key::Arrow(_)))));
        let correction =
            (was_in_sequence && is_arrow).then_some(Message::Event(Event::EscWasAnArrow));
        correction.into_iter().chain(message).collect()
    }

    fn decode_key(&mut self, key: KeyEvent) -> Option<Message> {
        let before = std::mem::take(self);
        let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        let key = match (key.code, before) {
            // Windows reports the letter that the key would have typed.
            (KeyCode::Char('c' | 'C' | 'с' | 'С'), _) if held == KeyModifiers::CONTROL => {
                Key::CtrlC
            }
            (KeyCode::Char('l' | 'L'), _) if held == KeyModifiers::CONTROL => {
                return Some(Message::Repaint);
            }
            #[cfg(unix)]
            (KeyCode::Char('z'), _) if held == KeyModifiers::CONTROL => {
                return Some(Message::SuspendKey);
            }
            // Both together are AltGr, which types ordinary characters.
            (KeyCode::Char(_), _) if held == KeyModifiers::CONTROL || held == KeyModifiers::ALT => {
                return None;
            }
            (KeyCode::Char('[' | 'O'), Self::AfterEsc) => {
                *self = Self::InSequence;
                return None;
            }
            (KeyCode::Up, _) | (KeyCode::Char('A'), Self::InSequence) => Key::Arrow(Direction::Up),
            (KeyCode::Down, _) | (KeyCode::Char('B'), Self::InSequence) => {
                Key::Arrow(Direction::Down)
            }
            (KeyCode::Right, _) | (KeyCode::Char('C'), Self::InSequence) => {
                Key::Arrow(Direction::Right)
            }
            (KeyCode::Left, _) | (KeyCode::Char('D'), Self::InSequence) => {
                Key::Arrow(Direction::Left)
            }
            (KeyCode::Char(symbol), _) => Key::Char(symbol),
            (KeyCode::Enter, _) => Key::Enter,
            (KeyCode::Tab, _) => Key::Tab,
            (KeyCode::BackTab, _) => Key::BackTab,
            (KeyCode::Delete | KeyCode::Backspace, _) => Key::Delete,
            (KeyCode::Home, _) => Key::Home,
            (KeyCode::End, _) => Key::End,
            (KeyCode::Esc, _) => {
                *self = Self::AfterEsc;
                Key::Esc
            }
            _ => return None,
        };
        Some(Message::Event(Event::Key(key)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(inputs: &[(KeyCode, KeyEventKind)]) -> Vec<Key> {
        let mut decoder = Decoder::default();
        let inputs = inputs.iter().map(|&(code, kind)| {
            Input::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
        });
        let messages = inputs.flat_map(|input| decoder.decode(input));
        messages
            .filter_map(|message| {
                if let Message::Event(Event::Key(key)) = message {
                    Some(key)
                } else {
                    None
                }
            })
            .collect()
    }

    #[test]
    fn press_and_release_count_once() {
        let p = KeyCode::Char('p');
        assert_eq!(
            keys(&[(p, KeyEventKind::Press), (p, KeyEventKind::Release)]),
            [Key::Char('p')]
        );
    }

    #[test]
    fn ctrl_c_quits_with_caps_lock_on() {
        let message = Decoder::default().decode_key(KeyEvent::new(
            KeyCode::Char('C'),
            KeyModifiers::CONTROL | KeyModifiers::SHIFT,
        ));
        assert!(matches!(
            message,
            Some(Message::Event(Event::Key(Key::CtrlC)))
        ));
    }

    #[test]
    #[cfg(unix)]
    fn esc_and_a_capital_that_arrive_together_both_count() {
        let key = KeyEvent::new(KeyCode::Char('S'), KeyModifiers::ALT | KeyModifiers::SHIFT);
        let messages = Decoder::default().decode(Input::Key(key));
        assert!(matches!(
            messages[..],
            [
                Message::Event(Event::Key(Key::Esc)),
                Message::Event(Event::Key(Key::Char('S')))
            ]
        ));
    }

    #[test]
    fn a_split_arrow_is_joined_and_a_later_capital_is_not() {
        let codes = [
            KeyCode::Esc,
            KeyCode::Char('['),
            KeyCode::Char('A'),
            KeyCode::Char('A'),
        ];
        let expected = [Key::Esc, Key::Arrow(Direction::Up), Key::Char('A')];
        assert_eq!(
            keys(&codes.map(|code| (code, KeyEventKind::Press))),
            expected
        );
    }
}
