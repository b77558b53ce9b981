//! Reading within a limit, changing files so that a crash harms none, and locking.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

#[cfg(unix)]
use rustix::io::Errno;

/// A lock is held for milliseconds. Its holder is stuck if this is not enough.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// A longer chain of symbolic links is a loop.
const MOST_LINKS: usize = 40;

/// Every change to the disk goes through here, so that the tests can fail each one in turn.
fn change<T>(operation: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    #[cfg(test)]
    super::faults::strike()?;
    operation()
}

/// Opens a file, unless it is larger than `limit`.
pub fn open(path: &Path, limit: usize) -> io::Result<File> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit as u64 {
        return Err(too_large(limit));
    }
    Ok(file)
}

fn too_large(limit: usize) -> io::Error {
    let limit = if limit >= 1 << 20 {
        format!("{} MiB", limit >> 20)
    } else {
        format!("{} KiB", limit >> 10)
    };
    io::Error::new(
        ErrorKind::FileTooLarge,
        format!("it is larger than the limit of {limit}"),
    )
}

/// Reads UTF-8, or the UTF-16 that a byte-order mark announces.
pub fn read_text(path: &Path, limit: usize) -> io::Result<String> {
    // A pipe or a device has no size, and perhaps no end.
    let mut bytes = Vec::new();
    if open(path, limit)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?
        > limit
    {
        return Err(too_large(limit));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (_, _, true) => Err(io::Error::other("it is not UTF-8 text; save it as UTF-8")),
    }
}

/// Whether `path` is a pipe or a device, which may keep whoever opens it waiting for ever.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// `path`, if it is safe to open as one of the game's own files.
pub fn ordinary(path: &Path) -> io::Result<&Path> {
    if is_stream(path) {
        Err(io::Error::other("it is not an ordinary file"))
    } else {
        Ok(path)
    }
}

/// Turns a file that is not there into `None`.
pub fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        result => result.map(Some),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

pub fn make_folder_of(path: &Path) -> io::Result<()> {
    let mut folders = fs::DirBuilder::new();
    // The XDG specification asks that only their owner can open them.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    change(|| folders.recursive(true).create(folder_of(path)))
}

/// Where `path` leads. Unlike `fs::canonicalize`, it follows a link to a file that is not there
/// yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path = folder_of(&path).join(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Whatever happens, the file then holds either the old bytes or the new. A link to it stays a
/// link, and it keeps its permissions.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = follow_links(ordinary(path)?)?;
    let create = |name: &Path| File::create_new(name);
    let mut new = change(|| tempfile::Builder::new().make_in(folder_of(&path), create))?;
    if let Ok(old) = fs::metadata(&path) {
        // Some file systems have no permissions to keep.
        let _ = new.as_file().set_permissions(old.permissions());
    }
    change(|| new.as_file_mut().write_all(bytes))?;
    sync(new.as_file())?;
    // On Windows, tempfile's `persist` cannot replace a file that a scanner has open.
    let mut new = new.into_temp_path();
    match rename(&new, &path) {
        #[cfg(windows)]
        Err(error) if error.kind() == ErrorKind::PermissionDenied && is_writable_file(&path) => {
            swap_in(&new, &path)?
        }
        result => result?,
    }
    new.disable_cleanup(true);
    // This makes the new name last through a power cut. Windows cannot open a folder, and need not.
    let _ = File::open(folder_of(&path)).and_then(|folder| folder.sync_all());
    Ok(())
}

#[cfg(windows)]
fn is_writable_file(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| found.is_file() && !found.permissions().readonly())
}

/// On Windows, some file systems can move an open file, but cannot replace it. So this moves the
/// old file away first. Use it only if `rename` fails: after a power cut between the two moves,
/// both files would have temporary names.
#[cfg(windows)]
fn swap_in(new: &Path, path: &Path) -> io::Result<()> {
    let aside = new.with_extension("old");
    rename(path, &aside)?;
    if let Err(error) = rename(new, path) {
        rename(&aside, path)?;
        return Err(error);
    }
    remove(&aside)
}

/// Waits until the file is on the disk. Some network shares cannot say when that is, and saving
/// without knowing is better than not saving.
fn sync(file: &File) -> io::Result<()> {
    match change(|| file.sync_all()) {
        #[cfg(unix)]
        Err(error) if Errno::from_io_error(&error) == Some(Errno::NOTSUP) => Ok(()),
        Err(error) if error.kind() == ErrorKind::Unsupported => Ok(()),
        result => result,
    }
}

/// Adds whole lines on a line of their own, or nothing.
pub fn append(path: &Path, lines: &[u8]) -> io::Result<()> {
    let mut file = change(|| {
        File::options()
            .create(true)
            .read(true)
            .append(true)
            .open(ordinary(path)?)
    })?;
    let length = file.metadata()?.len();
    let mut last = [b'\n'];
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let line_end: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
    let written = change(|| file.write_all(&[line_end, lines].concat())).and_then(|()| sync(&file));
    if written.is_err() {
        change(|| File::options().write(true).open(path)?.set_len(length))?;
    }
    written
}

/// Removes a file, if it is there.
pub fn remove(path: &Path) -> io::Result<()> {
    if_found(change(|| fs::remove_file(path))).map(drop)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    change(|| fs::rename(from, to))
}

/// Opens a file whose name is all that it says, and makes it if need be.
fn touch(path: &Path) -> io::Result<File> {
    make_folder_of(path)?;
    change(|| {
        File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(ordinary(path)?)
    })
}

/// Takes the lock at `path` if it is free. It lasts until the file is dropped or the process dies.
pub fn try_lock(path: &Path) -> io::Result<Option<File>> {
    let file = touch(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        // Some file systems have no locks. Saving without one is better than not saving.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(file)),
    }
}

/// Waits for the lock at `path`.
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
