//! What every screen needs in order to handle an event.

use std::time::Instant;

use bracket_snake::Game;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::event::{Effect, Question, Request, Search, Ticket};
use crate::records::Id;

pub struct Context {
    /// The time of the event in hand.
    pub now: Instant,
    /// The board's scale, or `None` if nothing is to be animated.
    pub animation_scale: Option<u16>,
    pub effects: Vec<Effect>,
    random: Xoshiro256PlusPlus,
}

impl Context {
    pub fn new(now: Instant, entropy: u64) -> Self {
        Self {
            now,
            animation_scale: None,
            effects: Vec::new(),
            random: Xoshiro256PlusPlus::seed_from_u64(entropy),
        }
    }

    pub fn new_id(&mut self) -> Id {
        Id(self.random.next_u64())
    }

    /// Short enough to read out and type.
    pub fn new_seed(&mut self) -> u64 {
        self.random.next_u32().into()
    }

    pub fn store(&mut self, request: Request) {
        self.effects.push(Effect::Store(request));
    }

    pub fn ask(&mut self, question: Question, game: &Game) -> Ticket {
        let ticket = Ticket(self.random.next_u64());
        self.effects.push(Effect::Search(Box::new(Search { ticket, question, view: game.view() })));
        ticket
    }
}
