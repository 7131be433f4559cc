//! Prints the processor time of each workload in `bench/`, beside that of its twin. Needs `lua5.4` and `luajit`.

mod cost;

use cost::{CUTSCENE, fastest};
use std::ffi::OsStr;
use std::path::Path;

const WORKLOADS: [&str; 6] = ["concat", "fib", "natives", "sieve", "sort", "tables"];

fn main() {
    println!("| Workload | `cutscene jass` | `lua5.4` | Ratio | `luajit -joff` | Ratio | Peak memory |");
    println!("|---|---|---|---|---|---|---|");
    for name in WORKLOADS {
        let stem = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../bench").join(name);
        let (script, twin) = (stem.with_extension("j"), stem.with_extension("lua"));
        let [ours, peers @ ..] = fastest(
            9,
            [
                &[OsStr::new(CUTSCENE), OsStr::new("jass"), script.as_os_str()],
                &[OsStr::new("lua5.4"), twin.as_os_str()],
                &[OsStr::new("luajit"), OsStr::new("-joff"), twin.as_os_str()],
            ],
        );
        print!("| {name} | {:.0} ms ", ours.cpu_millis);
        for peer in peers {
            assert_eq!(ours.output, peer.output, "{name} and its twin disagree");
            print!("| {:.0} ms | {:.2} ", peer.cpu_millis, ours.cpu_millis / peer.cpu_millis);
        }
        println!("| {:.0} MB |", ours.megabytes);
    }
}
