//! What one machine carries: `cargo bench --bench load -- [throughput] [memory] [scale] [recovery] [long-work] [game-night] [community]`.
//!
//! The real binary plays Connect 4 against the tests' stand-in, which shares the machine with it. Under
//! `.ci/postgres` it runs on PostgreSQL.

#[cfg(target_os = "linux")]
mod community;
#[cfg(target_os = "linux")]
mod database_work;
#[cfg(target_os = "linux")]
mod game_night;
#[cfg(target_os = "linux")]
mod measures;
#[cfg(target_os = "linux")]
mod play;
#[cfg(target_os = "linux")]
mod population;
#[cfg(target_os = "linux")]
#[path = "../../tests/standin/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
mod standin;
#[cfg(target_os = "linux")]
mod trouble;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[cfg(target_os = "linux")]
#[tokio::main(flavor = "current_thread")]
async fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let wants = |name: &str| chosen.is_empty() || chosen.iter().any(|choice| choice == name);
    if wants("throughput") {
        measures::throughput().await;
    }
    if wants("memory") {
        measures::memory().await;
    }
    if wants("scale") {
        measures::scale().await;
    }
    if wants("recovery") {
        trouble::recovery().await;
    }
    if wants("long-work") {
        trouble::long_work().await;
    }
    if wants("game-night") {
        game_night::swiss().await;
        game_night::royale().await;
    }
    if wants("community") {
        community::seasons_and_dailies().await;
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark reads /proc, so it needs Linux.");
}
