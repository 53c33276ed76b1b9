//! All that this library asks of the operating system.

use std::ffi::{CStr, CString, OsStr, c_char, c_int, c_ulong, c_void};
use std::fs::File;
use std::ops::Range;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};

const RTLD_NEXT: *mut c_void = -1_isize as _;
const RTLD_LAZY: c_int = 1;
const PROT_READ: c_int = 1;
const PROT_WRITE: c_int = 2;
const PROT_EXEC: c_int = 4;
const MAP_SHARED: c_int = 1;
const AT_PAGESZ: c_ulong = 6;
const FIRST_GLIBC: &CStr = if cfg!(target_arch = "x86_64") { c"GLIBC_2.2.5" } else { c"GLIBC_2.17" };

type Dlsym = unsafe extern "C" fn(*mut c_void, *const c_char) -> usize;

unsafe extern "C" {
    fn dlopen(path: *const c_char, flags: c_int) -> *mut c_void;
    fn dlvsym(handle: *mut c_void, name: *const c_char, version: *const c_char) -> Option<Dlsym>;
    /// The first word of the output is the file's name.
    fn dladdr(address: *const c_void, info: *mut [*const c_char; 4]) -> c_int;
    fn mmap(address: usize, length: usize, access: c_int, flags: c_int, file: c_int, offset: i64) -> isize;
    fn mprotect(address: usize, length: usize, access: c_int) -> c_int;
    safe fn getauxval(kind: c_ulong) -> c_ulong;
    pub safe fn _exit(status: c_int) -> !;
}

/// The driver's export, which comes after this library's since this library links the driver.
pub fn next_definition(name: &str) -> Option<usize> {
    let name = CString::new(name).ok()?;
    // A preloaded layer may replace `dlsym` and answer with its own functions, which call ours. So this takes the C
    // library's, from among this library's dependencies: in the process's order it may come before or after this one.
    // SAFETY: the names end in NULs, and this library is loaded already.
    let address = unsafe {
        let dlsym = dlvsym(dlopen(own_name().as_ptr(), RTLD_LAZY), c"dlsym".as_ptr(), FIRST_GLIBC.as_ptr())?;
        dlsym(RTLD_NEXT, name.as_ptr())
    };
    (address != 0).then_some(address)
}

fn own_name() -> &'static CStr {
    let mut info = [c"".as_ptr(); 4];
    // SAFETY: the output has the size of `Dl_info`, and the name lives as long as this library.
    unsafe {
        dladdr(own_name as *const c_void, &mut info);
        CStr::from_ptr(info[0])
    }
}

pub fn own_path() -> PathBuf {
    OsStr::from_bytes(own_name().to_bytes()).into()
}

/// Zeroed counters in a new file, for as long as the process lives.
pub fn counters_in(path: &Path, count: usize) -> Option<&'static [AtomicU32]> {
    let (file, bytes) = (File::create_new(path).ok()?, count * size_of::<AtomicU32>());
    // Written out, so that a full disk shows here and not as a SIGBUS.
    std::io::Write::write_all(&mut &file, &vec![0; bytes]).ok()?;
    // SAFETY: the mapping is new, is as long as the file, and is never unmapped.
    unsafe {
        let address = mmap(0, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file.as_raw_fd(), 0);
        (address != -1).then(|| std::slice::from_raw_parts(address as *const AtomicU32, count))
    }
}

/// This process's mappings, each with its access.
pub struct MemoryMap(Vec<(Range<usize>, c_int)>);

impl MemoryMap {
    pub fn read() -> Self {
        let mapping = |line: &str| {
            let (range, rest) = line.split_once(' ')?;
            let (start, end) = range.split_once('-')?;
            let flags = rest.bytes().zip([PROT_READ, PROT_WRITE, PROT_EXEC]);
            let access = flags.filter(|&(letter, _)| letter != b'-').map(|(_, flag)| flag).sum();
            Some((usize::from_str_radix(start, 16).ok()?..usize::from_str_radix(end, 16).ok()?, access))
        };
        let text = std::fs::read("/proc/self/maps").unwrap_or_default();
        Self(String::from_utf8_lossy(&text).lines().filter_map(mapping).collect())
    }

    fn access(&self, address: usize) -> c_int {
        self.0.iter().find(|(range, _)| range.contains(&address)).map_or(0, |&(_, access)| access)
    }

    pub fn is_code(&self, address: usize) -> bool {
        self.access(address) & PROT_EXEC != 0
    }

    pub fn word_at(&self, place: *const usize) -> Option<usize> {
        // SAFETY: the word is aligned, so it lies in one page, and that can be read.
        (place.is_aligned() && self.access(place as usize) & PROT_READ != 0).then(|| unsafe { place.read_volatile() })
    }

    /// Also in a page that is read-only. Does nothing if the system forbids that.
    ///
    /// # Safety
    /// [`Self::word_at`] has read `place`, and its owner can do with `word`.
    pub unsafe fn overwrite(&self, place: *mut usize, word: usize) {
        let (access, page_bytes) = (self.access(place as usize), getauxval(AT_PAGESZ) as usize);
        let page = place as usize / page_bytes * page_bytes;
        // SAFETY: the page only gains access for a moment, and other threads see the old word or the new one.
        unsafe {
            if mprotect(page, page_bytes, access | PROT_WRITE) == 0 {
                AtomicUsize::from_ptr(place).store(word, Ordering::Release);
                mprotect(page, page_bytes, access);
            }
        }
    }
}
