//! The worker: loads one runtime, opens one device, and runs the cases that the supervisor names.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io;
use std::os::fd::FromRawFd;
use std::os::unix::net::UnixStream;

use gpuvet_model::protocol::{self, Reply, Request, Settings, Source, Terms};
use gpuvet_model::{Absence, AbsenceKind, Api, Attempt, Finding, Outcome, Runtime, recorder};
use gpuvet_sys::{Entries, Library, Lookup, Trace, tape};
use memmap2::MmapMut;
use parking_lot::Mutex;

use crate::link::{Link, Place};
use crate::registry::Case;
use crate::test::Role;
use crate::{Backend, collective, cuda, opencl, rdma, sycl, test};

/// Serves the supervisor that started this process.
pub fn serve_inherited(cases: &[Case]) -> io::Result<()> {
    // SAFETY: the supervisor opens both descriptors for its worker, and nothing else owns them.
    let (socket, ring) =
        unsafe { (UnixStream::from_raw_fd(protocol::SOCKET_FD), File::from_raw_fd(protocol::RECORDER_FD)) };
    // The copy closes on exec, so that a program that the driver starts cannot keep the socket open.
    let private = socket.try_clone()?;
    drop(socket);
    // SAFETY: the supervisor only reads the file, and never changes its size.
    let mut ring = unsafe { MmapMut::map_mut(&ring) }?;
    std::env::var_os(tape::VARIABLE).inspect(|path| tape::start(path.as_ref()));
    crate::linux::drop_signal_stack();
    let trace = Trace::default();
    trace.mirror_to(Box::new(move |sequence, name, line| recorder::write(&mut ring, sequence, name, line)));
    serve(cases, private, trace)
}

/// Serves a supervisor in this same process.
pub fn serve_in_process(cases: &[Case], socket: UnixStream) -> io::Result<()> {
    serve(cases, socket, Trace::default())
}

fn serve(cases: &[Case], socket: UnixStream, trace: Trace) -> io::Result<()> {
    let link: &Link = Box::leak(Box::new(Link::new(socket)));
    let trace: &Trace = Box::leak(Box::new(trace));
    keep_reachable(link);
    keep_reachable(trace);
    let (source, task) = match link.receive()? {
        Some(Request::Load(source)) => (source, Task::Open),
        Some(Request::LoadOnly { source, device, settings }) => (source, Task::LeaveUnopened(device, settings)),
        Some(Request::Survey(source)) => (source, Task::Survey),
        Some(Request::Inspect { amd_gpus, .. }) => return serve_readings(link, amd_gpus),
        _ => return Ok(()),
    };
    let served = match source.api {
        Api::Cuda | Api::Hip => serve_api::<cuda::Session>(cases, link, trace, &source, task),
        Api::OpenCl => serve_api::<opencl::Session>(cases, link, trace, &source, task),
        Api::Sycl => serve_api::<sycl::Session>(cases, link, trace, &source, task),
        Api::Ucc | Api::Nccl => serve_api::<collective::Session>(cases, link, trace, &source, task),
        Api::Rdma => serve_api::<rdma::Session>(cases, link, trace, &source, task),
    };
    match served {
        Ok(()) => Ok(()),
        Err(Halt::Link(error)) => Err(error),
        Err(Halt::Absent(kind, reason)) => {
            link.send(&Reply::Absent(Absence { api: source.api, library: source.library, kind, reason }))
        }
    }
}

fn serve_readings(link: &Link, amd_gpus: Option<Vec<String>>) -> io::Result<()> {
    let mut inspector: Result<Box<dyn FnMut(bool) -> _>, String> = match amd_gpus {
        Some(gpus) => Ok(Box::new(move |thorough| gpuvet_gpu::amdgpu::read(&gpus, thorough))),
        None => gpuvet_gpu::nvml::Inspector::new().map(|mut nvml| Box::new(move |thorough| nvml.read(thorough)) as _),
    };
    // Starting has an answer of its own, so that its hang is not laid to a GPU.
    link.send(&Reply::Inspected(inspector.as_ref().map(|_| Vec::new()).map_err(Clone::clone)))?;
    while let (Ok(inspector), Some(Request::Inspect { thorough, .. })) = (&mut inspector, link.receive()?) {
        link.send(&Reply::Inspected(Ok(inspector(thorough))))?;
    }
    Ok(())
}

/// What follows the loading of the library.
enum Task {
    Open,
    /// The case finds this device as it is before the first call.
    LeaveUnopened(usize, Settings),
    Survey,
}

enum Halt {
    Link(io::Error),
    Absent(AbsenceKind, String),
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Link(error)
    }
}

impl From<gpuvet_gpu::Error> for Halt {
    fn from(error: gpuvet_gpu::Error) -> Self {
        let is_unknown = matches!(error, gpuvet_gpu::Error::UnknownAbi(_));
        Self::Absent(if is_unknown { AbsenceKind::Foreign } else { AbsenceKind::Refused }, error.to_string())
    }
}

fn serve_api<B: Backend>(
    cases: &[Case],
    link: &'static Link,
    trace: &'static Trace,
    source: &Source,
    task: Task,
) -> Result<(), Halt> {
    let (table, library, runtime) = load::<B>(source, trace)?;
    if let Task::Survey = task {
        return Ok(crate::survey::serve(link, source.api, &library, B::entries(table))?);
    }
    let place = |devices, device, settings| Place {
        link,
        library: library.path(),
        layer: source.preload.clone(),
        devices,
        device,
        settings,
    };
    if let Task::LeaveUnopened(device, settings) = task {
        let session = B::unopened(table, device).expect("only an API with such a state has cases about it");
        return serve_cases(cases, source.api, session, place(Vec::new(), device, settings), None);
    }
    let devices = B::devices(table)?;
    if devices.is_empty() {
        return Err(Halt::Absent(AbsenceKind::NoDevice, "it finds no device".into()));
    }
    link.send(&Reply::Loaded(Runtime { devices: devices.clone(), ..runtime }))?;

    let (device, settings) = match link.receive()? {
        Some(Request::Open { device, settings }) => (device, settings),
        Some(Request::Topology(adapters)) => {
            return Ok(link.send(&Reply::Topology(B::topology(table, &devices, &adapters)))?);
        }
        _ => return Ok(()),
    };
    if let Some(gone) = settings.peers.iter().chain([&device]).find(|&&ordinal| ordinal >= devices.len()) {
        return Err(Halt::Absent(AbsenceKind::NoDevice, format!("device {gone} is gone")));
    }
    let session = B::open(table, device)?;
    let budget = session.free_memory().map(|free| free / 2);
    serve_cases(cases, source.api, session, place(devices, device, settings), budget)
}

/// `budget` is the device memory that all workers of the device may take together.
fn serve_cases<B: Backend>(
    cases: &[Case],
    api: Api,
    session: B,
    place: Place,
    budget: Option<usize>,
) -> Result<(), Halt> {
    let (session, place): (&B, &Place) = (Box::leak(Box::new(session)), Box::leak(Box::new(place)));
    let link = place.link;
    keep_reachable(session);
    keep_reachable(place);
    link.send(&Reply::Opened)?;

    let by_id: HashMap<_, _> =
        cases.iter().filter(|case| case.apis.contains(&api)).map(|case| (&case.id, case)).collect();
    while let Some(request) = link.receive()? {
        let (id, role, terms) = match request {
            Request::Run { id, helper_input, terms } => (id, helper_input.map_or(Role::Alone, Role::Helper), terms),
            Request::RunInGroup { id, group } => (id, Role::Member(group), Terms::default()),
            _ => break,
        };
        if let Some(budget) = budget {
            session.ledger().set_budget(if terms.is_alone { budget } else { budget / place.settings.workers });
        }
        let attempt = match by_id.get(&id) {
            Some(case) => test::run(case, session, place, role, terms),
            None => Attempt::of(Finding::new(Outcome::Error, "the worker has no such case")),
        };
        link.send(&Reply::Finished(attempt))?;
    }
    Ok(())
}

/// What lasts as long as the process is no leak, so LeakSanitizer has to find a pointer to it.
fn keep_reachable(lasting: &'static (impl Sync + 'static)) {
    static ROOTS: Mutex<Vec<&'static dyn Sync>> = Mutex::new(Vec::new());
    ROOTS.lock().push(lasting);
}

/// Makes no call, so the runtime has no devices yet.
fn load<B: Backend>(source: &Source, trace: &'static Trace) -> Result<(&'static B::Table, Library, Runtime), Halt> {
    let open = |name: &str, lookup| {
        Library::open(name, lookup).map_err(|error| Halt::Absent(AbsenceKind::NotInstalled, error.to_string()))
    };
    let library = open(&source.library, Lookup::Own)?;
    let linked = source.preload.as_ref().map(|_| open(linked_name(source, &library), Lookup::Linked)).transpose()?;
    let foreign = || Halt::Absent(AbsenceKind::Foreign, why_foreign(&library, B::first_call(source.api)));
    // A layer that replaces `dlsym`, as HAMi-core does, answers for the library too.
    let answerer = library.reachable_symbol(B::first_call(source.api)).and_then(gpuvet_sys::supplier);
    let layer = source.preload.as_ref().and_then(|layer| std::fs::canonicalize(layer).ok());
    if linked.is_some() && (answerer.is_none() || answerer != layer) {
        B::load(source.api, &library, trace).ok_or_else(foreign)?;
    }
    let table = B::load(source.api, linked.as_ref().unwrap_or(&library), trace).ok_or_else(foreign)?;
    let suppliers = if linked.is_some() { calls_by_supplier(B::entries(&table)) } else { BTreeMap::new() };
    let table: &B::Table = Box::leak(Box::new(table));
    let runtime = Runtime {
        api: source.api,
        library: library.path().display().to_string(),
        build: None,
        devices: Vec::new(),
        suppliers,
    };
    Ok((table, linked.unwrap_or(library), runtime))
}

/// What a program would link against. It reaches a vendor's OpenCL driver only through the loader.
fn linked_name<'a>(source: &'a Source, library: &Library) -> &'a str {
    if source.api != Api::OpenCl || gpuvet_sys::opencl::driver_entry(library).is_none() {
        return &source.library;
    }
    // ocl-icd reads the first as a library; Khronos's loader finds no folder there, and reads the second.
    for variable in ["OCL_ICD_VENDORS", "OCL_ICD_FILENAMES"] {
        // SAFETY: no runtime has been started yet, so the worker has only this thread.
        unsafe { std::env::set_var(variable, &source.library) };
    }
    "libOpenCL.so.1"
}

fn why_foreign(library: &Library, first_call: &str) -> String {
    match library.reachable_symbol(first_call).and_then(gpuvet_sys::supplier) {
        Some(other) => format!(
            "{first_call} comes from {}, not from the library itself (a layer over a runtime goes in --preload)",
            other.display()
        ),
        None => format!("it does not export {first_call}"),
    }
}

fn calls_by_supplier(entries: &Entries) -> BTreeMap<String, Vec<String>> {
    let mut suppliers: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (call, address) in entries.resolved() {
        let supplier = gpuvet_sys::supplier(address).map_or("no file".into(), |path| path.display().to_string());
        suppliers.entry(supplier).or_default().push(call.name.into());
    }
    suppliers
}
