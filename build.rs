//! Sets `cfg(has_neon)`, `cfg(has_umaal)` and `cfg(has_adx)` where those kernels can be assembled.
//!
//! Stable Rust does not show 32-bit ARM's architecture level to `cfg`, so the target's name has to tell.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(has_neon, has_umaal, has_adx, is_cross_build)");
    println!(r#"cargo::rustc-check-cfg=cfg(neon_pairing_backend, values("portable", "neon"))"#);

    let cfg = |name: &str| var(format!("CARGO_CFG_{name}")).unwrap_or_default();
    let target = var("TARGET").unwrap_or_default();
    // Tests leave out what is slow to build or emulate, and the same on every target.
    if var("HOST").is_ok_and(|host| host != target) {
        println!("cargo::rustc-cfg=is_cross_build");
    }
    let is_armv7 = ["armv7-", "armv7a-", "thumbv7neon-"].iter().any(|prefix| target.starts_with(prefix));
    let instruction_set_fits = match cfg("TARGET_ARCH").as_str() {
        "aarch64" => {
            cfg("TARGET_POINTER_WIDTH") == "64" && cfg("TARGET_FEATURE").split(',').any(|feature| feature == "neon")
        }
        _ => is_armv7,
    };
    // Apple's cores multiply faster in scalar code.
    let has_neon = instruction_set_fits && cfg("TARGET_ENDIAN") == "little" && cfg("TARGET_VENDOR") != "apple";

    if has_neon && is_armv7 {
        println!("cargo::rustc-cfg=has_umaal");
    }

    match cfg("NEON_PAIRING_BACKEND").as_str() {
        "portable" => {}
        "" | "neon" if has_neon => println!("cargo::rustc-cfg=has_neon"),
        "" if cfg("TARGET_ARCH") == "x86_64" && cfg("TARGET_POINTER_WIDTH") == "64" => {
            println!("cargo::rustc-cfg=has_adx")
        }
        "" => {}
        "neon" => println!("cargo::error=neon_pairing_backend is \"neon\", but {target} has no NEON back end"),
        other => println!("cargo::error=neon_pairing_backend is \"{other}\": expected \"portable\" or \"neon\""),
    }
}
