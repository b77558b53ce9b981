//! Names for generated levels.

use crate::game::random::Random;

const ADJECTIVES: [&str; 24] = [
    "Amber",
    "Ancient",
    "Brass",
    "Cobalt",
    "Copper",
    "Crooked",
    "Dusty",
    "Echoing",
    "Forgotten",
    "Frosty",
    "Gilded",
    "Hidden",
    "Hollow",
    "Ivory",
    "Jade",
    "Lonely",
    "Misty",
    "Moonlit",
    "Mossy",
    "Narrow",
    "Quiet",
    "Silver",
    "Sunken",
    "Winding",
];

const PLACES: [&str; 24] = [
    "abbey",
    "alley",
    "archive",
    "attic",
    "bazaar",
    "burrow",
    "cellar",
    "cloister",
    "courtyard",
    "crossing",
    "gallery",
    "garden",
    "grotto",
    "harbour",
    "library",
    "market",
    "mill",
    "orchard",
    "pantry",
    "quarry",
    "temple",
    "terrace",
    "vault",
    "workshop",
];

/// A name such as `Mossy cloister`.
pub(super) fn name(random: &mut Random) -> String {
    format!("{} {}", random.pick(&ADJECTIVES), random.pick(&PLACES))
}
