//! rapidsnark's Android wrapper links the shared library by its path. Without a name of its own, an app would look for it
//! there. Android 15 also wants its pages aligned to 16 KiB.

fn main() {
    if matches!(std::env::var("CARGO_CFG_TARGET_OS").as_deref(), Ok("android" | "linux")) {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,librapidsnark.so,-z,max-page-size=16384");
    }
}
