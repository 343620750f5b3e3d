//! Reading snarkjs's JSON, with errors that name the file and the field.

mod node;
pub mod write;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use neon_pairing::groth16::{Proof, VerifyingKey};
use node::Node;
use serde_json::value::RawValue;

use crate::curve::{CircomCurve, on_curve};
use crate::source::recognize;
use crate::{Curve, Error, ErrorKind};

/// A key takes about 200 bytes for each public input.
const MOST_MEBIBYTES: usize = 16;

/// A verification key, public signals or a proof, or the last two in one as snarkjs's `fullProve` returns them.
///
/// It takes the files of snarkjs's old and new versions, UTF-8 or UTF-16 with a byte-order mark, and numbers in decimal,
/// with or without quotes, or in hex. Every point is checked in full. A file may have up to 16 MiB.
#[derive(Clone, Debug)]
pub struct Json {
    name: String,
    value: Box<RawValue>,
}

impl Json {
    /// Reads a file.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Io`] or [`ErrorKind::BadFile`].
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let (name, mut bytes) = (&path.as_ref().display().to_string(), Vec::new());
        let read = |file: File| file.take((MOST_MEBIBYTES << 20) as u64 + 1).read_to_end(&mut bytes);
        File::open(path).and_then(read).map_err(|error| Error::at(ErrorKind::Io, name, error))?;
        Self::from_bytes(name, bytes)
    }

    /// The same from its text. Errors call it `name`.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::BadFile`].
    pub fn from_bytes(name: &str, bytes: impl AsRef<[u8]>) -> Result<Self, Error> {
        let (bytes, fault) = (bytes.as_ref(), |cause: String| Error::at(ErrorKind::BadFile, name, cause));
        let kind = recognize(bytes).filter(|kind| *kind != "JSON");
        if let Some(kind) = kind {
            return Err(fault(format!("not JSON: this is {kind}")));
        }
        if bytes.len() > MOST_MEBIBYTES << 20 {
            return Err(fault(format!("larger than the limit of {MOST_MEBIBYTES} MiB")));
        }
        // A byte-order mark may say that it is UTF-16, as PowerShell writes.
        let value = serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0);
        Ok(Self { name: name.into(), value: value.map_err(|error| fault(format!("not JSON: {error}")))? })
    }

    fn root(&self) -> Node<'_> {
        Node::root(&self.name, &self.value)
    }

    /// Whether it holds both a proof and its public signals.
    pub fn is_full_proof(&self) -> bool {
        self.root().field("proof").is_ok()
    }

    /// The curve that a verification key names. Old keys name none, and are on BN254.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::BadFile`] for another curve or protocol.
    pub fn curve(&self) -> Result<Curve, Error> {
        Ok(read_labels(&self.root())?.unwrap_or(Curve::Bn254))
    }

    /// Reads it as a verification key. `C` is `AltBn128` or `Bls12_381`.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::BadFile`], or [`ErrorKind::Mismatch`] if it names the other curve.
    pub fn verifying_key<C: CircomCurve>(&self) -> Result<VerifyingKey<C>, Error> {
        let key = &self.root();
        check_labels::<C>(key)?;
        // Older versions of snarkjs spell it with an f.
        let alpha = key_point(&key.field("vk_alfa_1").or_else(|_| key.field("vk_alpha_1"))?, Node::g1)?;
        let in_g2 = |name: &str| key_point(&key.field(name)?, Node::g2);
        let (beta, gamma, delta) = (in_g2("vk_beta_2")?, in_g2("vk_gamma_2")?, in_g2("vk_delta_2")?);
        let list = key.field("IC")?;
        let mut points = list.items()?.map(|point| point.g1());
        let constant = points.next().ok_or_else(|| list.fault("expected at least one point"))??;
        let count = points.len();
        if let Ok(stated) = key.field("nPublic")
            && stated.number::<C::Scalar>()? != (count as u64).into()
        {
            return Err(stated.fault(format_args!("IC has points for {count} inputs")));
        }
        Ok(VerifyingKey { alpha, beta, gamma, delta, constant, inputs: points.collect::<Result<_, _>>()? })
    }

    /// Reads it as the public signals for a key. One of r or more is refused, or a proof would hold for many lists.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::BadFile`], or [`ErrorKind::Mismatch`] for another number of them.
    pub fn public_signals<C: CircomCurve>(&self, key: &VerifyingKey<C>) -> Result<Vec<C::Scalar>, Error> {
        let list = self.root().field("publicSignals").unwrap_or_else(|_| self.root());
        // rapidsnark writes an empty list so.
        if key.inputs.is_empty() && list.text() == "null" {
            return Ok(Vec::new());
        }
        let items = list.items().map_err(|_| list.fault("expected a list, or the field publicSignals with one"))?;
        let (expected, found) = (key.inputs.len(), items.len());
        if expected != found {
            return Err(list.error(ErrorKind::Mismatch, neon_pairing::Error::InputCount { expected, found }));
        }
        items.map(|item| item.number()).collect()
    }

    /// Reads it as a proof.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::InvalidProofPoint`], or as [`verifying_key`](Self::verifying_key).
    pub fn proof<C: CircomCurve>(&self) -> Result<Proof<C>, Error> {
        let mut proof = self.root().field("proof").unwrap_or_else(|_| self.root());
        proof.stranger = ErrorKind::InvalidProofPoint;
        check_labels::<C>(&proof)?;
        Ok(Proof { a: proof.field("pi_a")?.g1()?, b: proof.field("pi_b")?.g2()?, c: proof.field("pi_c")?.g1()? })
    }
}

fn key_point<'a, P: Default + Eq>(node: &Node<'a>, read: fn(&Node<'a>) -> Result<P, Error>) -> Result<P, Error> {
    let point = read(node)?;
    if point == P::default() {
        Err(node.fault("the identity, with which anyone could forge proofs"))
    } else {
        Ok(point)
    }
}

/// Old files have none.
fn read_labels(file: &Node) -> Result<Option<Curve>, Error> {
    if let Ok(protocol) = file.field("protocol")
        && !["groth16", "groth"].contains(&&*protocol.label())
    {
        return Err(protocol.fault("only groth16 is supported"));
    }
    let Ok(curve) = file.field("curve") else { return Ok(None) };
    Curve::with_label(&curve.label()).map(Some).ok_or_else(|| curve.fault("only bn128 and bls12381 are supported"))
}

fn check_labels<C: CircomCurve>(file: &Node) -> Result<(), Error> {
    match read_labels(file)? {
        Some(curve) if curve != C::CURVE => {
            Err(file.error(ErrorKind::Mismatch, format_args!("it is for the curve {curve}, and not {}", C::CURVE)))
        }
        _ => Ok(()),
    }
}

/// Whether the proof is valid for these public signals, on the key's curve. One file may stand for the last two.
///
/// # Errors
///
/// [`ErrorKind::InvalidProof`], or what reading the three gives.
pub fn verify(key: &Json, public: &Json, proof: &Json) -> Result<(), Error> {
    on_curve!(key.curve()?, C => {
        let key = key.verifying_key::<C>()?;
        let inputs = public.public_signals(&key)?;
        Ok(key.verify(&proof.proof()?, &inputs)?)
    })
}
