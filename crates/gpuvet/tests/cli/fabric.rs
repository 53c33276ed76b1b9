//! How the ranks of `gpuvet fabric` start and meet. No library of the fabric is needed.

use std::io::Write;
use std::net::{TcpListener, TcpStream};

use crate::support::*;

const NO_LIBRARY: [&str; 3] = ["fabric", "--api", "nccl"];

/// One of three ranks that Slurm has started.
fn task(rank: &str, address: &str, secret: &str) -> Gpuvet {
    Gpuvet::new(&NO_LIBRARY)
        .env("SLURM_PROCID", rank)
        .env("SLURM_STEP_NUM_TASKS", "3")
        .env("GPUVET_FABRIC_ADDRESS", address)
        .env("GPUVET_FABRIC_SECRET", secret)
}

#[test]
fn without_ranks_it_says_how_to_get_some() {
    Gpuvet::new(&["fabric"]).run().exits(2).says("mpirun or srun, or give --ranks");
    Gpuvet::new(&["fabric", "--ranks", "1"]).run().exits(2);
    task("3", "127.0.0.1:1", "sixteen letters or more").run().exits(2).says("rank 3 of 3");
    task("1", "127.0.0.1:1", "short").run().exits(2).says("of 16 characters or more");
}

#[test]
fn ranks_without_a_library_have_tested_nothing() {
    let mut gpuvet = Gpuvet::new(&NO_LIBRARY).args(&["--ranks", "8"]);
    gpuvet.run().exits(3).says("libnccl.so.2");
    assert_eq!(gpuvet.processes(), 0);
}

#[test]
fn a_rank_that_never_comes_is_named_and_no_stranger_takes_its_place() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let secrets = ["the secret of this job", "the secret of this job", "the secret of another job"];
    let mut tasks: Vec<Gpuvet> =
        (0..3).map(|rank| task(&rank.to_string(), &address, secrets[rank]).args(&["--timeout", "4"])).collect();
    let children: Vec<_> = tasks.iter_mut().map(|task| task.command.spawn().unwrap()).collect();
    eventually(|| {
        TcpStream::connect(&address).and_then(|mut stray| stray.write_all(b"GET / HTTP/1.0\r\n\r\n")).is_ok()
    });
    let mut finished: Vec<Finished> =
        tasks.iter().zip(children).map(|(task, child)| task.wait(child).exits(1)).collect();
    finished.pop().unwrap().says("not of this job");
    finished.remove(0).says("rank 2 did not come within 4 s");
}

#[test]
fn limits_that_mean_nothing_are_refused() {
    for [flag, value] in
        [["--min-share", "90"], ["--min-share", "nan"], ["--max-latency", "nan"], ["--expect-rate", "0"]]
    {
        Gpuvet::new(&["fabric", "--ranks", "2", flag, value]).run().exits(2).says("expected a");
    }
}
