//! What an OpenCL compiler can get wrong: operators and built-in functions on the edges of their operands, each against
//! a model on the CPU.

mod atomics;
mod conversions;
mod floats;
mod integers;
mod movement;

use std::fmt::Write;

use gpuvet_harness::opencl::prelude::*;

/// One kernel for many expressions, since builds take most of the time. Each work-item evaluates the chosen one on the
/// operands `x`, `y` and `z`.
fn switch_source(prelude: &str, statements: impl Iterator<Item = String>) -> String {
    let cases = statements.enumerate().fold(String::new(), |mut cases, (index, statement)| {
        writeln!(cases, "    case {index}: {{ {statement} }} break;").expect("a string has room");
        cases
    });
    format!("{prelude}\n{}", include_str!("switch.cl").replace("CASES", &cases))
}

fn evaluate(t: &OpenCl, code: &Code, choice: usize, operands: &[[u64; 3]]) -> Verdict<Vec<u64>> {
    t.require(long_integers())?;
    let (kernel, results) = (t.kernel(code, "evaluate")?, t.output::<u64>(operands.len())?);
    kernel.set_arguments(&[&t.input(operands)?, &results, &(choice as u32)])?;
    t.run(&kernel, &NdRange::new(&[operands.len()], &[1]))?;
    t.results(&results)
}

/// Every pair of the values, with each of a few of them as the third.
fn triples(values: &[u64]) -> Vec<[u64; 3]> {
    let count = values.len();
    (0..3 * count * count)
        .map(|index| {
            [index, index / count, index / count / count * 5 + index + index / count].map(|at| values[at % count])
        })
        .collect()
}
