//! The pieces that screens are drawn from. Each takes only what it draws, and changes nothing.

mod ascii;
pub mod board;
pub mod calendar;
mod canvas;
pub mod card;
pub mod expression;
pub mod footer;
pub mod gauge;
pub mod layout;
pub mod logo;
pub mod look;
pub mod minimap;
mod palette;
pub mod panel;
pub mod picture;
pub mod player_panel;
pub mod poster;
pub mod score_panel;
pub mod tile;
pub mod xray;
