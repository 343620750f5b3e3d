//! How the driver reaches the core.

/// The core's 4 KiB of registers. An offset counts bytes, and is a multiple of four. Accesses must keep their order.
pub trait Bus {
    /// Reads one register.
    fn read(&mut self, offset: usize) -> u32;

    /// Writes one register.
    fn write(&mut self, offset: usize, value: u32);

    /// Runs between two polls of a busy core. It may yield, sleep, or wait for the core's interrupt.
    fn wait(&mut self) {
        core::hint::spin_loop();
    }
}

impl<B: Bus + ?Sized> Bus for &mut B {
    fn read(&mut self, offset: usize) -> u32 {
        (**self).read(offset)
    }

    fn write(&mut self, offset: usize, value: u32) {
        (**self).write(offset, value);
    }

    fn wait(&mut self) {
        (**self).wait();
    }
}

/// A core in this program's address space: at its physical address on bare metal, or through `mmap` of a UIO device.
/// An offset outside the 4 KiB wraps around.
#[derive(Debug)]
pub struct MemoryMapped(*mut u32);

#[allow(unsafe_code)]
impl MemoryMapped {
    /// The core that starts at this address.
    ///
    /// # Safety
    ///
    /// For as long as the value lives, the 4 KiB at `base` must be aligned, mapped as device memory for reads and
    /// writes, and used through nothing else.
    pub const unsafe fn new(base: *mut u32) -> Self {
        Self(base)
    }

    fn register(&self, offset: usize) -> *mut u32 {
        self.0.wrapping_add(offset % 4096 / 4)
    }
}

#[allow(unsafe_code)]
impl Bus for MemoryMapped {
    fn read(&mut self, offset: usize) -> u32 {
        // SAFETY: the register lies in the mapping that `new` was promised.
        unsafe { self.register(offset).read_volatile() }
    }

    fn write(&mut self, offset: usize, value: u32) {
        // SAFETY: as for `read`.
        unsafe { self.register(offset).write_volatile(value) }
    }
}

// SAFETY: the value is the mapping's only user, on whichever thread it is.
#[allow(unsafe_code)]
unsafe impl Send for MemoryMapped {}
