use std::process::ExitCode;

/// The gateway rebuilds each event's JSON several times over, in many small allocations.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    parlor::cli::main()
}
