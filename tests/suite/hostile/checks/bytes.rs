//! Turning arbitrary bytes into inputs that get past a decoder's first check.

/// Arbitrary bytes, followed by zeros.
#[derive(Clone, Copy)]
pub struct Source<'a>(pub &'a [u8]);

impl Source<'_> {
    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }
}

/// The rest of `source` as it is, or laid over `valid`, or as a few edits of `valid`.
pub fn near(mut valid: Vec<u8>, mut source: Source) -> Vec<u8> {
    let mode = source.byte();
    match mode % 8 {
        0 => return source.0.to_vec(),
        1 => valid.iter_mut().zip(source.0).for_each(|(byte, new)| *byte = *new),
        2 => valid.resize(usize::from(u16::from_le_bytes([source.byte(), source.byte() % 4])), mode),
        // Flags are in the first or the last byte.
        3 => valid.first_mut().into_iter().for_each(|byte| *byte ^= source.byte() & 0xe7),
        4 => valid.last_mut().into_iter().for_each(|byte| *byte ^= source.byte() & 0xc0),
        _ => {
            for _ in 0..mode >> 6 {
                let index = usize::from(u16::from_le_bytes([source.byte(), source.byte()])) % valid.len().max(1);
                valid.get_mut(index).into_iter().for_each(|byte| *byte ^= source.byte());
            }
        }
    }
    valid
}
