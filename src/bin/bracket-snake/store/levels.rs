//! Reading levels: one that the player named, or all those in their `levels` folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use bracket_snake::Mode;
use bracket_snake::level::{self, Level};

use super::files::{if_found, ordinary, read_text};
use super::{Store, cannot_read};
use crate::id::Id;
use crate::levels::LevelFile;

/// No more of the folder than this is read.
const MOST_FILES: usize = 500;

/// Reads a level. One that does not say which it is becomes what `mode` is.
pub fn read_level(path: &Path, mode: Mode) -> Result<Level> {
    read_called(path, path, mode)
}

/// The same in the middle of a game. A pipe would keep the store waiting, and a whole path would
/// crowd a mistake out.
pub fn reread_level(path: &Path, mode: Mode) -> Result<Level> {
    let name = path.file_name().map_or(path, Path::new);
    read_called(
        name,
        ordinary(path).with_context(|| cannot_read(name))?,
        mode,
    )
}

fn read_called(name: &Path, path: &Path, mode: Mode) -> Result<Level> {
    let text = read_text(path, level::MAX_BYTES).with_context(|| cannot_read(name))?;
    if mode == Mode::Maze {
        Level::parse_maze(&text)
    } else {
        text.parse()
    }
    .map_err(|error| anyhow!("{}, {error}", name.display()))
}

impl Store {
    /// The files in the `levels` folder beside the settings, by name.
    pub fn level_files(&mut self) -> Result<Vec<LevelFile>> {
        let folder = self.settings.with_file_name("levels");
        let entries = if_found(fs::read_dir(&folder)).with_context(|| cannot_read(&folder))?;
        let mut paths: Vec<PathBuf> = entries
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
        paths.retain(|path| path.is_file() && !is_no_level(path));
        paths.sort();
        if paths.len() > MOST_FILES {
            self.notices.push(format!(
                "Only the first {MOST_FILES} files in {} are listed",
                folder.display()
            ));
            paths.truncate(MOST_FILES);
        }

        let read = |path: PathBuf| {
            let content = match reread_level(&path, Mode::Puzzle) {
                Ok(level) => {
                    let fingerprint = Id::of_start(&level.start);
                    Ok((level, fingerprint))
                }
                Err(error) => Err(format!("{error:#}")),
            };
            LevelFile { path, content }
        };
        Ok(paths.into_iter().map(read).collect())
    }
}

/// Whether it is hidden, an editor's backup, or a text that comes with a folder of levels.
fn is_no_level(path: &Path) -> bool {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let stem = name.split('.').next().unwrap_or_default();
    name.starts_with(['.', '#'])
        || name.ends_with('~')
        || name.ends_with(".bak")
        || ["readme", "license", "licence", "changelog"].contains(&stem)
}
