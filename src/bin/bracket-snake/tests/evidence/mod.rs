//! The main cases. Each writes its own section of `docs/evidence.md`.

mod case;
mod games;
mod lists;
#[path = "../../../../../tests/evidence_page/mod.rs"]
mod page;
