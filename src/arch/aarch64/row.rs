//! A row of products in assembly. The compiler cannot put multiplications inside a chain of carries, which is where an
//! in-order core has time for them.
//!
//! The products of a's even words do not overlap, and neither do those of its odd words. So each set is one chain of
//! carries, which takes every half of a product as it comes, and the second chain follows a word behind the first.

/// `$lowest` leaves the carry out of word 0 in the flag, and the high half of that word's product in `early`. `$above` is
/// what the top word starts from.
macro_rules! row {
    (
        [$sum:ident $a:ident $b:ident $top:ident [$($lowest:literal)*] $above:literal $($operands:tt)*],
        $last:ident, $($index:literal $s:ident $x:ident $below:ident)*
    ) => {
        // SAFETY: it touches only its operands and the flags. It is not `pure`, so that rows keep their order: the
        // compiler would start several at once, and run out of registers.
        unsafe {
            core::arch::asm!(
                $($lowest,)*
                $(row!(@word 1 $index $s $x $below),)*
                row!(@end 1 $last $above),
                $(row!(@word 0 $index $s $x $below),)*
                row!(@end 0 $last "{top}"),
                s0 = inout(reg) $sum[0],
                a0 = in(reg) $a[0],
                $($s = inout(reg) $sum[$index], $x = in(reg) $a[$index],)*
                b = in(reg) $b,
                early = out(reg) _,
                low = out(reg) _,
                high = out(reg) _,
                top = out(reg) $top,
                words = const L,
                $($operands)*
                options(nomem, nostack),
            )
        }
    };
    // The high half of the chain's previous product waits until this one has started.
    (@word $parity:literal $index:literal $s:ident $x:ident $below:ident) => {
        concat!(
            ".if (", $index, " & 1) == ", $parity, "\n",
            "mul {low}, {", stringify!($x), "}, {b}\n",
            ".if ", $index, " == 2\n",
            "adds {s1}, {s1}, {early}\n",
            ".elseif ", $index, " > 2\n",
            "adcs {", stringify!($below), "}, {", stringify!($below), "}, {high}\n",
            ".endif\n",
            "umulh {high}, {", stringify!($x), "}, {b}\n",
            "adcs {", stringify!($s), "}, {", stringify!($s), "}, {low}\n",
            ".endif",
        )
    };
    (@end $parity:literal $last:ident $top:literal) => {
        concat!(
            ".if ({words} & 1) == ", $parity, "\n",
            "adcs {", stringify!($last), "}, {", stringify!($last), "}, {high}\n",
            "adc {top}, ", $top, ", xzr\n",
            ".else\n",
            "adc {top}, ", $top, ", {high}\n",
            ".endif",
        )
    };
}

/// Assembles the row of `L` words, by trying each length in turn.
macro_rules! of_length {
    ($names:tt) => {{
        const { assert!(3 <= L && L <= 10) };
        of_length!($names, s1, [1 s1 a1 s0] 2 s2 a2 3 s3 a3 4 s4 a4 5 s5 a5 6 s6 a6 7 s7 a7 8 s8 a8 9 s9 a9)
    }};
    ($names:tt, $last:ident, [$($done:tt)*]) => {
        row!($names, $last, $($done)*)
    };
    ($names:tt, $last:ident, [$($done:tt)*] $index:literal $s:ident $x:ident $($rest:tt)*) => {
        if const { L == $index } {
            row!($names, $last, $($done)*)
        } else {
            of_length!($names, $s, [$($done)* $index $s $x $last] $($rest)*)
        }
    };
}

/// `sum += a·b`. Gives the top word.
#[inline(always)]
pub fn add<const L: usize>(sum: &mut [u64; L], a: &[u64; L], b: u64) -> u64 {
    let (sum, a) = (&mut sum[..], &a[..]);
    let top;
    of_length!([sum a b top ["mul {low}, {a0}, {b}" "umulh {early}, {a0}, {b}" "adds {s0}, {s0}, {low}"] "xzr"]);
    top
}

/// The same onto `above`, where word 0 is known to become zero. It then carries, unless it was zero already.
#[inline(always)]
pub fn clear<const L: usize>(sum: &mut [u64; L], above: u64, a: &[u64; L], b: u64) -> u64 {
    let (sum, a) = (&mut sum[..], &a[..]);
    let top;
    of_length!([sum a b top ["umulh {early}, {a0}, {b}" "cmp {s0}, #1"] "{above}" above = in(reg) above,]);
    top
}
