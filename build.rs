fn main() {
    // `sqlx::migrate!` embeds the folder without telling Cargo.
    println!("cargo:rerun-if-changed=migrations");
}
