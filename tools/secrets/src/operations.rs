//! The operations that take secrets.

use std::hint::black_box;
use std::iter::repeat_n;

use neon_pairing::bls::SecretKey;
use neon_pairing::generic::PairingCurve;
use neon_pairing::poly::{Domain, PolyField};
use neon_pairing::prelude::*;
use neon_pairing::*;
use sha2::{Digest, Sha256, Sha512};

/// Everything that follows from a secret. For zero, the group elements are identities.
pub struct Secret<C: PairingCurve> {
    k: C::Scalar,
    x: C::Fp,
    z: Fp2<C>,
    f: Fp12<C>,
    p: G1Affine<C>,
    q: G2Affine<C>,
    value: Gt<C>,
    message: [u8; 32],
    key: SecretKey<C>,
}

pub struct Public<C: PairingCurve> {
    p: G1Affine<C>,
    reusable: G2Prepared<C>,
    table: FixedBase<Gt<C>>,
}

impl<C: PairingCurve> Public<C> {
    pub fn new() -> Self {
        // Each hash asks the CPU for its features on first use, which would show in one trace.
        black_box((Sha256::digest(b""), Sha512::digest(b"")));
        let reusable = C::prepare_reusable_g2(G2Affine::generator());
        Self { p: G1Affine::generator(), reusable, table: FixedBase::new(&Gt::generator()) }
    }
}

impl<C: PairingCurve> Secret<C> {
    pub fn new(k: C::Scalar, x: C::Fp, public: &Public<C>) -> Self {
        let (bytes, z) = (k.to_be_bytes(), Fp2::new(x, x.cube() - x));
        // 0, 1 and −1 stay so at every level of the tower.
        let rest = z.cube() - z;
        Self {
            k,
            x,
            z,
            f: Fp12::new(Fp6::new(z, rest, rest), Fp6::new(rest, rest, rest)),
            p: C::G1::mul_by_generator(&k).to_affine(),
            q: C::G2::mul_by_generator(&k).to_affine(),
            value: public.table.mul(&k),
            message: *bytes.last_chunk().unwrap(),
            // No key is zero.
            key: SecretKey::from_slice(&bytes).or_else(|_| SecretKey::derive(&[0; 32], b"")).unwrap(),
        }
    }
}

pub type Operation<C> = fn(&Secret<C>, &Public<C>);

fn prime_field<F: BnField>(a: &F) -> impl Sized {
    let b = black_box(*a);
    let arithmetic = (*a + b, *a - b, -*a, *a * b, a.square(), a.double(), a.ct_eq(&b), a.is_odd());
    (arithmetic, F::from_repr(a.to_repr()), F::reduce_be_slice(&a.to_be_bytes()))
}

fn group_law<T: Group>(a: T) -> impl Sized {
    (a + black_box(a), a - black_box(a), a.double(), a.is_identity(), a == black_box(a))
}

fn polynomials<F: PolyField>(a: F) -> impl Sized {
    // Fields with few roots of unity take the largest domain that they have.
    let domain = Domain::new(1 << F::S.min(7)).unwrap();
    let (mut values, other) = (poly::powers(&a, domain.size()), &vec![a; domain.size()]);
    let in_place = (domain.fft(&mut values), poly::mul_assign(&mut values, other), domain.ifft(&mut values));
    _ = (domain.coset_fft(&mut values, &F::TWO_INV), domain.coset_ifft(&mut values, &F::TWO_INV));
    poly::scale(&mut values, &a);
    (in_place, poly::inner_product(&values, other), domain.evaluate(&values, &a), poly::divide_by_linear(&values, &a))
}

/// Those whose names start with `leaky` must be caught.
pub fn operations<C: PairingCurve>() -> Vec<(&'static str, Operation<C>)> {
    macro_rules! list {
        ($secret:ident, $public:ident; $($name:ident: $work:expr,)*) => {
            vec![$((stringify!($name), |$secret, $public| {
                _ = $public;
                black_box(&$work);
            })),*]
        };
    }
    list! { s, public;
        leaky_branch: (0..8).take_while(|bit| black_box(s.message[31]) >> bit & 1 == 0).map(black_box).count(),
        leaky_address: black_box(&[0u8; 256])[usize::from(s.message[31])].wrapping_add(1),
        fr: prime_field(&s.k),
        fp: prime_field(&s.x),
        tower: (s.z * s.z, s.z.square(), s.f.c0 * s.f.c1, s.f * s.f, s.f.square(), s.f + s.f, s.f.frobenius_map(1)),
        invert: (s.k.invert(), s.x.invert(), s.z.invert(), s.f.invert()),
        batch_invert: C::Scalar::batch_invert(black_box(&mut [s.k, C::Scalar::ONE, s.k])),
        sqrt: (s.k.sqrt(), s.x.sqrt(), s.z.sqrt()),
        pow: s.x.pow([u64::from_le_bytes(*s.message.last_chunk().unwrap())]),
        group_laws: (group_law(s.p.to_curve()), group_law(s.q.to_curve()), group_law(s.value)),
        g1_mul: ((s.p * s.k).to_affine(), public.p * s.k),
        g2_mul: (s.q * s.k).to_affine(),
        gt_mul: s.value * s.k,
        fixed_bases: (C::G1::mul_by_generator(&s.k), C::G2::mul_by_generator(&s.k), public.table.mul(&s.k)),
        g1_msm: Projective::msm(&[s.p, public.p, s.p], &[s.k, s.k, -s.k]),
        g2_msm: Projective::msm(&[s.q, G2Affine::generator(), s.q], &[s.k, s.k, -s.k]),
        polynomials: (polynomials(s.k), poly::evaluate(&[s.x; 5], &s.x)),
        secret_table: FixedBase::new(&s.p.to_curve()),
        pairing: pairing(&s.p, &s.q),
        pairing_low_stack: pairing_low_stack(&public.p, &s.q),
        prepared_loop: MillerLoopOutput::of_prepared([(&s.p, &G2Prepared::from(&s.q)), (&s.p, &public.reusable)]),
        // The affine loop is slow to trace, and no part of it depends on the curve.
        long_loop: (C::Fp::NUM_BITS <= 256).then(|| MillerLoopOutput::of(repeat_n((&s.p, &s.q), 17))),
        g1_bytes: (G1Affine::<C>::from_bytes(&s.p.to_bytes()), G1Affine::<C>::from_uncompressed(&s.p.to_uncompressed())),
        g2_bytes: G2Affine::<C>::from_bytes(&s.q.to_bytes()),
        gt_bytes: (s.value.to_bytes(), Gt::<C>::from_compressed(&s.value.to_compressed())),
        hash_to_g1: hash::to_curve::<Sha256, G1<C>>(&s.message, b"domain"),
        hash_to_g2: hash::to_curve::<Sha256, G2<C>>(&s.message, b"domain"),
        map_to_g1: hash::map_to_group::<G1<C>>(&s.x),
        bls: (s.key.sign(&s.message), s.key.prove_possession()),
    }
}
