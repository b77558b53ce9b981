//! The stomach at a stack's usual job: checking brackets.

use bracket_snake::{Food, Stomach};

pub fn paragraphs() -> Vec<String> {
    ["([)]", "(()", "{[()]()}"].map(checked).into()
}

/// A line for each bracket that is read, and the verdict.
fn checked(text: &str) -> String {
    let mut lines = vec![format!(
        "Check {text} with the stack, drawn from bottom to top"
    )];
    let mut stomach = Stomach::default();
    for food in text.chars().filter_map(Food::from_symbol) {
        match read(food, &mut stomach) {
            Ok(operation) => {
                lines.push(format!("  read {food}  {operation:<6}  {}", drawn(stomach)))
            }
            Err(fault) => {
                return format!("{}\n  read {food}  not balanced: {fault}", lines.join("\n"));
            }
        }
    }
    lines.push(match stomach.top() {
        Some(open) => format!("  not balanced: {open} is still open at the end"),
        None => "  balanced: the stack is empty at the end".into(),
    });
    lines.join("\n")
}

/// Pushes an opener, or pops the one that a closer matches. Says which, or why it can do neither.
fn read(food: Food, stomach: &mut Stomach) -> Result<String, String> {
    if !food.is_closer() {
        stomach
            .push(food)
            .map_err(|overflow| overflow.to_string())?;
        return Ok(format!("push {food}"));
    }
    let top = stomach.pop().ok_or("nothing is open")?;
    if top.matched_by() == Some(food) {
        Ok(format!("pop {top}"))
    } else {
        Err(format!("the top is {top}"))
    }
}

fn drawn(stomach: Stomach) -> String {
    stomach
        .slots()
        .map(|slot| slot.map_or('_', Food::symbol).to_string())
        .join(" ")
}
