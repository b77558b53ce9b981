//! Reading within a limit, replacing atomically, and locking.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// A lock is held for milliseconds. Its holder is stuck if this is not enough.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// Opens a file that must not be larger than `limit`. A pipe or a device has no size, and perhaps
/// no end, so one byte past the limit is the most that can be read.
pub fn open(path: &Path, limit: usize) -> io::Result<impl BufRead + use<>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit as u64 {
        return Err(too_large(limit));
    }
    Ok(BufReader::with_capacity(64 * 1024, file.take(limit as u64 + 1)))
}

fn too_large(limit: usize) -> io::Error {
    let limit =
        if limit >= 1 << 20 { format!("{} MiB", limit >> 20) } else { format!("{} KiB", limit >> 10) };
    io::Error::new(ErrorKind::FileTooLarge, format!("it is larger than the limit of {limit}"))
}

pub fn read_text(path: &Path, limit: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    if open(path, limit)?.read_to_end(&mut bytes)? > limit {
        return Err(too_large(limit));
    }
    String::from_utf8(bytes).map_err(|_| io::Error::other("it is not UTF-8 text; save it as UTF-8"))
}

/// Turns a file that is not there into `None`.
pub fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        result => result.map(Some),
    }
}

fn make_folder_of(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    Ok(folder)
}

/// Whatever happens, the file then holds either the old bytes or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(make_folder_of(path)?).map_err(|error| error.kind())?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Takes the lock at `path` if it is free. It lasts until the file is dropped or the process dies.
pub fn try_lock(path: &Path) -> io::Result<Option<File>> {
    make_folder_of(path)?;
    let file = File::options().create(true).write(true).truncate(false).open(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

pub fn lock(path: &Path) -> io::Result<File> {
    let deadline = Instant::now() + LOCK_PATIENCE;
    while Instant::now() < deadline {
        if let Some(file) = try_lock(path)? {
            return Ok(file);
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Err(io::Error::new(
        ErrorKind::TimedOut,
        "another bracket-snake is stopped while saving; resume or end it",
    ))
}
