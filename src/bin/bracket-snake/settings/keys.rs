//! From a key to what it does.

use bracket_snake::Direction::{self, Down, Left, Right, Up};

/// A key, as the terminal reports it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Arrow(Direction),
    Enter,
    Esc,
    Tab,
    BackTab,
    Delete,
    Home,
    End,
    CtrlC,
}

/// What a key asks for. Each screen decides what that means there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Steer(Direction),
    /// The second player steers, where two people share the keyboard.
    SteerSecond(Direction),
    Pause,
    Quit,
    Restart,
    Menu,
    Help,
    Xray,
    Undo,
    Redo,
    Hint,
    Bot,
    Continue,
    /// It shares the key of [`Self::Continue`], since no screen needs both at once.
    Copy,
    View,
    Back,
    Forward,
    Slower,
    Faster,
    Confirm,
    Close,
    Next,
    Previous,
    Discard,
    First,
    Last,
    /// It has no key: a dialog asks for it, on going back to a paused game.
    Resume,
}

/// What can be bound: its name in the settings file, and its usual keys.
pub const BINDABLE: [(&str, Action, &str); 20] = [
    ("up", Action::Steer(Up), "wk"),
    ("left", Action::Steer(Left), "ah"),
    ("down", Action::Steer(Down), "sj"),
    ("right", Action::Steer(Right), "dl"),
    ("pause", Action::Pause, "p "),
    ("quit", Action::Quit, "q"),
    ("restart", Action::Restart, "r"),
    ("menu", Action::Menu, "m"),
    ("help", Action::Help, "?"),
    ("xray", Action::Xray, "x"),
    ("undo", Action::Undo, "u"),
    ("redo", Action::Redo, "y"),
    ("hint", Action::Hint, "i"),
    ("bot", Action::Bot, "b"),
    ("continue", Action::Continue, "c"),
    ("view", Action::View, "v"),
    ("back", Action::Back, ","),
    ("forward", Action::Forward, "."),
    ("slower", Action::Slower, "-"),
    ("faster", Action::Faster, "+="),
];

/// The second player's actions, which have no letters unless the settings file binds some.
pub const SECOND_PLAYER: [(&str, Direction); 4] = [
    ("player2_up", Up),
    ("player2_left", Left),
    ("player2_down", Down),
    ("player2_right", Right),
];

/// A duel of two people has no use for these, so they may share a key with the second player.
const NOT_IN_A_DUEL: [Action; 10] = [
    Action::Xray,
    Action::Undo,
    Action::Redo,
    Action::Hint,
    Action::Bot,
    Action::Continue,
    Action::Back,
    Action::Forward,
    Action::Slower,
    Action::Faster,
];

/// For an action whose usual keys were all bound to something else. Far from the steering hand
/// first.
const SPARE: &str = "ontgfe1234567890";

/// The numeric keypad's arrows, as NumLock sends them.
const KEYPAD: [(char, Direction); 4] = [('8', Up), ('4', Left), ('2', Down), ('6', Right)];

/// The Russian layout, and the Latin letters on the same keys.
const CYRILLIC: (&str, &str) = (
    "йцукенгшщзфыівапролдячсмитьбю",
    "qwertyuiopassdfghjklzxcvbnm,.",
);

/// Which character does what.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Keymap {
    bound: Vec<(char, Action)>,
}

impl Default for Keymap {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl Keymap {
    /// The player's own bindings, and the usual keys for every other action.
    pub fn new(own: Vec<(char, Action)>) -> Self {
        let mut keymap = Self { bound: own };
        for (_, action, usual) in BINDABLE {
            if !keymap.is_bound(action) {
                let free: Vec<char> = usual
                    .chars()
                    .filter(|&key| keymap.is_free(key, action))
                    .collect();
                keymap
                    .bound
                    .extend(free.into_iter().map(|key| (key, action)));
            }
        }
        for (_, action, _) in BINDABLE {
            if !keymap.is_bound(action) {
                let spare = SPARE
                    .chars()
                    .chain('!'..='~')
                    .find(|&key| keymap.is_free(lower(key), action));
                keymap.bound.extend(spare.map(|key| (lower(key), action)));
            }
        }
        keymap
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        match key {
            Key::Arrow(direction) => Some(Action::Steer(direction)),
            Key::Enter => Some(Action::Confirm),
            Key::Esc => Some(Action::Close),
            Key::Tab => Some(Action::Next),
            Key::BackTab => Some(Action::Previous),
            Key::Delete => Some(Action::Discard),
            Key::Home => Some(Action::First),
            Key::End => Some(Action::Last),
            Key::CtrlC => Some(Action::Quit),
            Key::Char(key) => self
                .lookup(lower(key))
                .or_else(|| self.stand_in(lower(key))),
        }
    }

    /// What `key` asks for where a second player has keys of their own.
    pub fn second_players_action(&self, key: Key) -> Option<Action> {
        match key {
            Key::Arrow(direction) => Some(Action::SteerSecond(direction)),
            Key::Char(key) => {
                let on_the_keypad = keypad(key).filter(|_| self.lookup(key).is_none());
                self.lookup_second(lower(key))
                    .or(on_the_keypad.map(Action::SteerSecond))
            }
            _ => None,
        }
    }

    /// What a key that is not bound does, because of where it lies on the keyboard.
    fn stand_in(&self, key: char) -> Option<Action> {
        if let Some(direction) = keypad(key) {
            return Some(Action::Steer(direction));
        }
        let (_, latin) = CYRILLIC
            .0
            .chars()
            .zip(CYRILLIC.1.chars())
            .find(|pair| pair.0 == key)?;
        self.lookup(latin)
    }

    /// The action's first key, as it is shown.
    pub fn label(&self, action: Action) -> String {
        let action = if action == Action::Copy {
            Action::Continue
        } else {
            action
        };
        match self.keys(action).next() {
            Some(' ') => "Space".into(),
            Some(key) => key.into(),
            None => match action {
                Action::Confirm => "Enter",
                Action::Close => "Esc",
                Action::Next => "Tab",
                Action::Discard => "Del",
                Action::First => "Home",
                Action::Last => "End",
                _ => "none",
            }
            .into(),
        }
    }

    /// The letters that steer, such as `WASD`.
    pub fn steering(&self) -> String {
        Direction::ALL
            .map(|direction| self.label(Action::Steer(direction)))
            .concat()
            .to_uppercase()
    }

    /// The second player's letters, such as `IJKL`, or else `arrows`.
    pub fn second_steering(&self) -> String {
        let actions = Direction::ALL.map(Action::SteerSecond);
        if actions.iter().all(|&action| self.is_bound(action)) {
            actions
                .map(|action| self.label(action))
                .concat()
                .to_uppercase()
        } else {
            "arrows".into()
        }
    }

    pub fn is_bound(&self, action: Action) -> bool {
        self.keys(action).next().is_some()
    }

    fn keys(&self, action: Action) -> impl Iterator<Item = char> {
        self.bound
            .iter()
            .filter(move |binding| binding.1 == action)
            .map(|binding| binding.0)
    }

    /// Whether `key` can be given to `action` with no clash.
    fn is_free(&self, key: char, action: Action) -> bool {
        self.lookup(key).is_none()
            && (self.lookup_second(key).is_none() || NOT_IN_A_DUEL.contains(&action))
    }

    fn actions_on(&self, key: char) -> impl Iterator<Item = Action> {
        self.bound
            .iter()
            .filter(move |binding| binding.0 == key)
            .map(|binding| binding.1)
    }

    fn lookup(&self, key: char) -> Option<Action> {
        self.actions_on(key)
            .find(|action| !matches!(action, Action::SteerSecond(_)))
    }

    fn lookup_second(&self, key: char) -> Option<Action> {
        self.actions_on(key)
            .find(|action| matches!(action, Action::SteerSecond(_)))
    }
}

fn keypad(key: char) -> Option<Direction> {
    KEYPAD
        .iter()
        .find(|(digit, _)| *digit == key)
        .map(|&(_, direction)| direction)
}

/// Caps Lock makes no difference.
pub fn lower(key: char) -> char {
    key.to_lowercase().next().unwrap_or(key)
}
