//! The folder from which a traced program loads its `libcuda.so.1`, and into which that writes.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use elf::endian::NativeEndian;
use elf::{ElfBytes, ElfStream};
use tempfile::TempDir;

use crate::Record;

const LIBRARY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/libcuda.so.1"));
/// The name of the library that [`LIBRARY`] links, until the driver's path is written over it.
const DRIVER_PLACEHOLDER: &str = env!("DRIVER_PLACEHOLDER");
const PREFIX: &str = "gpuvet-trace-";
/// A folder this old has long been locked, if its owner lives.
const SETTLED: Duration = Duration::from_secs(60);

/// The folder goes when this is dropped. If its owner is killed, a later session removes it.
pub struct Session {
    folder: TempDir,
    exports: HashSet<String>,
    _lock: File,
}

impl Session {
    /// `driver` is an absolute path.
    pub fn new(driver: &Path) -> io::Result<Self> {
        let unreadable = |error| io::Error::other(format!("{} cannot be read: {error}", driver.display()));
        let exports = exports_of(driver).map_err(unreadable)?;
        let library = library_for(driver, &exports)?;
        // The cache comes first, since code often cannot be run from /tmp.
        let in_cache = dirs::cache_dir().and_then(|cache| new_folder(&cache.join("gpuvet")).ok());
        let folder = in_cache.map_or_else(|| new_folder(&std::env::temp_dir()), Ok)?;
        let lock = File::create(folder.path().join("lock"))?;
        lock.try_lock().ok();
        fs::write(folder.path().join("libcuda.so.1"), library)?;
        std::os::unix::fs::symlink("libcuda.so.1", folder.path().join("libcuda.so"))?;
        Ok(Self { folder, exports, _lock: lock })
    }

    /// Also has the PTX of each module kept, for [`Self::ptx_forms`].
    pub fn keeping_ptx(self) -> io::Result<Self> {
        fs::create_dir(self.folder().join("ptx")).map(|()| self)
    }

    /// From now on, a process ends as soon as its first call is recorded, before the driver gets it.
    pub fn end_at_first_call(&self) -> io::Result<()> {
        fs::write(self.folder().join("end-at-first-call"), "")
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Makes the program and its children find the session's library first.
    pub fn apply_to<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        let mut folders = OsString::from(self.folder());
        if let Some(earlier) = std::env::var_os("LD_LIBRARY_PATH").filter(|earlier| !earlier.is_empty()) {
            folders.extend([":".into(), earlier]);
        }
        command.env("LD_LIBRARY_PATH", folders)
    }

    /// What all processes have done so far.
    pub fn record(&self) -> io::Result<Record> {
        let mut record = Record { offered: self.exports.clone(), ..Record::default() };
        for log in files_in(self.folder())?.iter().filter(|file| file.extension().is_some_and(|end| end == "log")) {
            let counters = fs::read(log.with_extension("active")).unwrap_or_default();
            record.add_process(&String::from_utf8_lossy(&fs::read(log)?), &counters);
        }
        Ok(record)
    }

    /// Sorted.
    pub fn ptx_forms(&self) -> io::Result<Vec<String>> {
        crate::ptx::forms_in(&files_in(&self.folder().join("ptx"))?)
    }
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.sort();
    Ok(files)
}

fn new_folder(parent: &Path) -> io::Result<TempDir> {
    let parent = std::path::absolute(parent)?;
    let named = |problem: String| io::Error::other(format!("{} {problem}", parent.display()));
    if parent.as_os_str().as_bytes().iter().any(|byte| b":;$".contains(byte)) {
        return Err(named("cannot stand in LD_LIBRARY_PATH".into()));
    }
    let is_abandoned = |folder: &PathBuf| {
        let age = |lock: &File| lock.metadata().ok()?.modified().ok()?.elapsed().ok();
        folder.file_name().is_some_and(|name| name.as_bytes().starts_with(PREFIX.as_bytes()))
            && File::open(folder.join("lock")).is_ok_and(|lock| age(&lock) > Some(SETTLED) && lock.try_lock().is_ok())
    };
    for folder in files_in(&parent).unwrap_or_default().into_iter().filter(is_abandoned) {
        fs::remove_dir_all(folder).ok();
    }
    let folder = fs::create_dir_all(&parent).and_then(|()| TempDir::with_prefix_in(PREFIX, &parent));
    folder.map_err(|error| named(format!("cannot be written: {error}")))
}

/// A copy of the library that links `driver` and has only its exports, so that a program finds just what it would
/// find there. Exports that gpuvet does not know are reached through that link, and are not recorded.
fn library_for(driver: &Path, exports: &HashSet<String>) -> io::Result<Vec<u8>> {
    let mut library = LIBRARY.to_vec();

    let elf = ElfBytes::<NativeEndian>::minimal_parse(LIBRARY).expect("the build made a library");
    let section = elf.section_header_by_name(".dynsym").ok().flatten().expect("it has symbols");
    let (symbols, names) = elf.dynamic_symbol_table().ok().flatten().expect("it has symbols");
    for (index, symbol) in symbols.iter().enumerate() {
        if !symbol.is_undefined() && names.get(symbol.st_name as usize).is_ok_and(|name| !exports.contains(name)) {
            // Without its first letter, the name no longer matches. It is the first field of a symbol.
            let place = section.sh_offset as usize + index * section.sh_entsize as usize;
            library[place..place + 4].copy_from_slice(&(symbol.st_name + 1).to_ne_bytes());
        }
    }

    let place = memchr::memmem::find(LIBRARY, DRIVER_PLACEHOLDER.as_bytes()).expect("it links the stand-in");
    let path = [driver.as_os_str().as_bytes(), &[0]].concat();
    let room = library[place..place + DRIVER_PLACEHOLDER.len()].get_mut(..path.len());
    room.ok_or(io::ErrorKind::InvalidFilename)?.copy_from_slice(&path);
    Ok(library)
}

fn exports_of(library: &Path) -> Result<HashSet<String>, elf::ParseError> {
    let mut elf = ElfStream::<NativeEndian, _>::open_stream(File::open(library)?)?;
    let Some((symbols, names)) = elf.dynamic_symbol_table()? else { return Ok(HashSet::new()) };
    let defined = symbols.iter().filter(|symbol| !symbol.is_undefined());
    defined.map(|symbol| Ok(names.get(symbol.st_name as usize)?.into())).collect()
}
