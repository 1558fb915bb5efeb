//! The splitter learns what refers to what from relocations, which the linker usually drops.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if cfg!(feature = "split") {
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
}
