//! Variables that a program has registered, and names by the addresses of their shadows on the host.

use gpuvet_gpu::hip::{Program, ProgramLaunch, Symbol};
use gpuvet_harness::cuda::prelude::*;

use crate::support::amd;
use crate::support::memory::Form;
use crate::support::module::{TERMS, VARIABLES};

const SYMBOLS: &str =
    "HIP API, Memory Management: hipGetSymbolAddress, hipGetSymbolSize, hipMemcpyToSymbol, hipMemcpyFromSymbol";
const WRITES: CallList = calls![hipMemcpyToSymbol, hipMemcpyToSymbolAsync];
const READS: CallList = calls![hipMemcpyFromSymbol, hipMemcpyFromSymbolAsync];

/// The program, and its global `terms`.
fn registered(t: &Cuda) -> TestResult<(Program, Symbol)> {
    let program = t.runtime().register(&t.image(&VARIABLES)?)?;
    let terms = program.symbol("terms", size_of_val(&TERMS), false)?;
    Ok((program, terms))
}

/// A symbol has its declared size, and its first values lie at its address.
#[case(must = SYMBOLS, amd(must = SYMBOLS), calls(hipGetSymbolAddress, hipGetSymbolSize), hip_only)]
fn symbol_found(t: &Cuda) -> TestResult {
    let (variable, mut words) = (registered(t)?.1.on_device()?, [0u32; 5]);
    t.equal("the size", size_of_val(&TERMS), variable.length())?;
    t.download(bytemuck::cast_slice_mut(&mut words), variable.all())?;
    t.equal("the values", TERMS, words)
}

/// A copy from a symbol starts at its offset.
#[case(must = SYMBOLS, amd(must = SYMBOLS), calls(..READS), hip_only)]
fn symbol_read(
    t: &Cuda,
    #[values(Memory::Pageable, Memory::Pinned, Memory::Device)] to: Memory,
    #[each(Form::PLAIN)] mode: Form,
) -> TestResult {
    let ((_, terms), mut target) = (registered(t)?, t.poisoned(to, 12)?);
    mode.run(t, |stream| terms.read(8, target.span(0, 12), stream))?;
    target.expect(0, &TERMS[2..]);
    t.contents("the target", &target)
}

/// A kernel sees what was copied to a part of a global and of a constant, and the rest as it was.
#[case(must = SYMBOLS, amd(must = SYMBOLS), calls(..WRITES), hip_only)]
fn symbol_written(
    t: &Cuda,
    #[values(Memory::Pageable, Memory::Pinned, Memory::Device)] from: Memory,
    #[each(Form::PLAIN)] mode: Form,
) -> TestResult {
    let (program, terms) = registered(t)?;
    let (factors, kernel) = (program.symbol("factors", 12, true)?, program.kernel("multiply")?);
    let (source, products) = (t.holding(from, bytemuck::bytes_of(&[1000u32, 7]).into())?, t.output::<u32>(5)?);
    mode.run(t, |stream| terms.write(8, source.span(0, 4), stream))?;
    mode.run(t, |stream| factors.write(4, source.span(4, 4), stream))?;
    kernel.launch(ProgramLaunch::Plain, Launch::new(1, 5), &[&products])?;
    t.equal_lists("the products", &[22u32, 154, 5000, 88, 385], &t.results(&products)?)
}

/// A copy that ends past its symbol is refused, and so is one from an address that is no symbol.
#[case(observed = amd::CLR_MEMORY, amd(observed = amd::CLR_MEMORY), calls(..READS, ..WRITES), hip_only)]
fn symbol_refused(t: &Cuda, #[each(Form::PLAIN)] mode: Form) -> TestResult {
    let ((_, terms), words, stream) = (registered(t)?, t.poisoned(Memory::Pinned, 8)?, t.stream()?);
    let (span, on) = (words.span(0, 8), mode.on(&stream).stream);
    t.refused_somehow("a read past the end", terms.read(16, span, on))?;
    t.refused_somehow("a write past the end", terms.write(16, span, on))?;
    t.refused_somehow("a read of no symbol", t.runtime().unknown_symbol().read(0, span, on))?;
    stream.synchronize()?;
    t.contents("the target of the refused reads", &words)
}
