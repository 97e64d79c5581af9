use std::process::ExitCode;

/// One thread frees much of what another allocates, and the system's allocator spends a quarter of the CPU on that.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    parlor::cli::main()
}
