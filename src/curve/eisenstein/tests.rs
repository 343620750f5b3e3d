use num_bigint::BigInt;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::digits::{Digits, Layout};
use crate::testing::seeded;

fn check(layout: &Layout, parts: [&BigInt; 2]) {
    let words =
        parts.map(|part| core::array::from_fn(|i| u64::try_from(part >> (64 * i) & BigInt::from(u64::MAX)).unwrap()));
    let digits = Digits::new(words.each_ref(), layout);
    for (index, part) in parts.into_iter().enumerate() {
        assert_eq!(
            &digits
                .below_the_top()
                .fold(BigInt::from(digits.top().value()[index]), |high, digit| high * 9 + digit.value()[index]),
            part
        );
    }
}

#[test]
fn digits_add_up_to_every_short_pair() {
    for bits in 5..=7 {
        let layout = &Layout::new(bits);
        let range = || (1 - (1 << (bits - 1))..1 << (bits - 1)).map(BigInt::from);
        range().for_each(|a| range().for_each(|b| check(layout, [&a, &b])));
    }
}

#[test]
fn digits_add_up_to_long_pairs() {
    // At 18 and 167 bits, the parts come within 2% of the most that their digits hold.
    for bits in [18, 127, 128, 167, 321] {
        let layout = &Layout::new(bits);
        let most: BigInt = (BigInt::from(1) << (bits - 1)) - 1;
        let random =
            prop::collection::vec(any::<u8>(), 48).prop_map(|bytes| BigInt::from_signed_bytes_le(&bytes) % &most);
        let part = || prop_oneof![random.clone(), Just(most.clone()), Just(-&most)];
        let outcome = TestRunner::new(seeded(200)).run(&[part(), part()], |parts| {
            check(layout, parts.each_ref());
            Ok(())
        });
        outcome.unwrap();
    }
}
