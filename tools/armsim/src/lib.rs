//! A QEMU user-mode plugin that estimates cycles on ARM cores. See `README.md`.

mod cores;
mod decode;
mod pipeline;
mod plugin;
mod region;
