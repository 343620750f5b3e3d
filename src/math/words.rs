//! Little-endian arrays of 64-bit words.

/// Enough words for any modulus.
pub const MAX_WORDS: usize = 10;

/// `a·b + c + d`, which always fits, as its low and high word.
#[cfg(target_pointer_width = "64")]
#[inline(always)]
pub fn multiply_add(a: u64, b: u64, c: u64, d: u64) -> (u64, u64) {
    let sum = u128::from(a) * u128::from(b) + u128::from(c) + u128::from(d);
    (sum as u64, (sum >> 64) as u64)
}

/// `a·b + c + d`, which always fits, as its low and high word. Each of the four parts is one `umaal` on ARM.
#[cfg(not(target_pointer_width = "64"))]
#[inline(always)]
pub fn multiply_add(a: u64, b: u64, c: u64, d: u64) -> (u64, u64) {
    let low = |word: u64| u64::from(word as u32);
    // Nothing wraps. Saying so keeps overflow checks out of a debug build's inner loop.
    let part = |a: u64, b: u64, c: u64, d: u64| low(a).wrapping_mul(low(b)).wrapping_add(low(c)).wrapping_add(low(d));
    let first = part(a, b, c, d);
    let second = part(a >> 32, b, c >> 32, first >> 32);
    let third = part(a, b >> 32, second, d >> 32);
    (first & 0xffff_ffff | third << 32, part(a >> 32, b >> 32, second >> 32, third >> 32))
}

/// Limb `index` of `words`, in limbs of `width` < 64 bits.
#[inline(always)]
pub const fn limb(words: &[u64], index: usize, width: usize) -> u64 {
    bits(words, index * width, width)
}

/// `width` < 64 bits from bit `start` on.
#[inline(always)]
pub const fn bits(words: &[u64], start: usize, width: usize) -> u64 {
    let (index, shift) = (start / 64, start % 64);
    let low = if index < words.len() { words[index] } else { 0 };
    let high = if index + 1 < words.len() { words[index + 1] } else { 0 };
    (low >> shift | high << 1 << (63 - shift)) & ((1 << width) - 1)
}

/// The two's complement of `count` signed limbs of `width` bits, which reach into the top word, and the word above.
#[inline(always)]
pub fn join_limbs<const L: usize>(count: usize, width: usize, limb: impl Fn(usize) -> i64) -> ([u64; L], i64) {
    let (mut words, mut above) = ([0; L], 0);
    let mut carry = 0;
    for i in 0..count {
        let (index, shift) = (i * width / 64, i * width % 64);
        carry += limb(i);
        let digit = if i + 1 < count { carry & ((1 << width) - 1) } else { carry };
        carry >>= width;
        words[index] |= (digit << shift) as u64;
        above = digit >> 1 >> (63 - shift);
        if index + 1 < L {
            words[index + 1] = above as u64;
        }
    }
    (words, above)
}
