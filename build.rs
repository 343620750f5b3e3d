//! Sets `has_asm`, `has_neon`, `has_a64`, `has_umaal` and `has_adx` where that assembly can be built and is safe to run,
//! and says which multiplies are constant-time on the target.
//!
//! Stable Rust does not show 32-bit ARM's architecture level to `cfg`, so the target's name has to tell.

use std::env::var;

fn set(name: &str, condition: bool) {
    println!("cargo::rustc-check-cfg=cfg({name})");
    if condition {
        println!("cargo::rustc-cfg={name}");
    }
}

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!(r#"cargo::rustc-check-cfg=cfg(neon_pairing_backend, values("portable", "neon"))"#);

    let cfg = |name: &str| var(format!("CARGO_CFG_{name}")).unwrap_or_default();
    let (target, os, choice) = (var("TARGET").unwrap_or_default(), cfg("TARGET_OS"), cfg("NEON_PAIRING_BACKEND"));
    // Miri runs no assembly.
    let is_miri = var("CARGO_CFG_MIRI").is_ok();
    let has_asm = !is_miri && ["aarch64", "arm", "x86", "x86_64"].contains(&&*cfg("TARGET_ARCH"));
    let is_64_bit = |name: &str| has_asm && cfg("TARGET_ARCH") == name && cfg("TARGET_POINTER_WIDTH") == "64";
    // `umaal` came with ARMv6, which is Raspberry Pi OS's target. Android's oldest target runs on ARMv7 alone.
    let families = ["arm-unknown-linux-", "arm-linux-android", "armv7-", "armv7a-", "thumbv7a-", "thumbv7neon-"];
    // Windows on 32-bit ARM would need unwind data of its own.
    let is_arm32 = has_asm && families.iter().any(|prefix| target.starts_with(prefix)) && os != "windows";
    let has_feature = |name: &str| cfg("TARGET_FEATURE").split(',').any(|feature| feature == name);
    let is_aarch64 = is_64_bit("aarch64") && has_feature("neon");
    let assembles = (is_arm32 || is_aarch64) && os != "uefi" && cfg("TARGET_ENDIAN") == "little";
    // Elsewhere the NEON unit may be off, or an unaligned vector access may fault.
    let is_hosted = cfg("TARGET_VENDOR") == "apple"
        || ["linux", "android", "windows", "freebsd", "netbsd", "openbsd", "fuchsia"].contains(&&*os);

    match choice.as_str() {
        "neon" if !assembles && !is_miri => {
            println!("cargo::error=neon_pairing_backend is \"neon\", but {target} has no NEON back end");
        }
        "" | "portable" | "neon" => {}
        other => println!("cargo::error=neon_pairing_backend is \"{other}\": expected \"portable\" or \"neon\""),
    }
    set("has_asm", has_asm);
    let has_neon = assembles && (choice == "neon" || choice.is_empty() && is_hosted);
    set("has_neon", has_neon);
    let is_wasm = cfg("TARGET_ARCH") == "wasm32";
    set("has_limbs", has_neon || is_wasm);
    // In a debug build, the crate that instantiates a generic function is most likely not optimised, even if this one is.
    let is_optimised = std::env::var("OPT_LEVEL").is_ok_and(|level| level != "0");
    set("unrolls", is_optimised && std::env::var("PROFILE").is_ok_and(|profile| profile == "release"));
    set("has_a64", is_64_bit("aarch64"));
    // With no detection, only the target can rule out a core that ends a 64-bit multiply early.
    let is_steady = cfg("TARGET_VENDOR") == "apple" || has_feature("dit");
    let multiplies_halves = is_64_bit("aarch64") && !has_neon && !is_steady && cfg("TARGET_ENDIAN") == "little";
    set("multiplies_halves", multiplies_halves);
    set("multiplies_words", cfg("TARGET_POINTER_WIDTH") == "64" && !multiplies_halves);
    // These have no long multiply, or the Cortex-M3's, which ends early.
    set(
        "multiplies_quarters",
        ["thumbv6m-", "thumbv7m-", "thumbv8m.base-"].iter().any(|name| target.starts_with(name)),
    );
    set("has_umaal", assembles && is_arm32);
    let is_below_armv7 = target.starts_with("arm-");
    set("is_below_armv7", is_below_armv7);
    set("can_clobber_vectors", is_aarch64 || os == "android" || cfg("TARGET_ABI") == "eabihf" && !is_below_armv7);
    set("has_adx", is_64_bit("x86_64") && choice.is_empty());
    let is_on = |feature: &str| var(format!("CARGO_FEATURE_{feature}")).is_ok();
    let curves = ["ALT_BN128", "BLS12_381", "BN_P256", "BN254_NOGAMI", "BN446", "BN462", "BN638", "SM9"];
    let compiles_a_curve = curves.into_iter().any(is_on);
    set("compiles_a_curve", compiles_a_curve);
    // An optimised dependent then runs this crate's unoptimised copies of the operations.
    let is_unoptimised = var("OPT_LEVEL").is_ok_and(|level| level == "0");
    set("lends_unoptimised_code", is_unoptimised && (compiles_a_curve || is_on("EVM")));
    // Tests leave out what is slow to build or emulate, and the same on every target.
    set("is_cross_build", var("HOST").is_ok_and(|host| host != target));
}
