//! The functions of rapidsnark's C library. The two headers in `include` are the manual.
#![allow(unsafe_code, reason = "C hands over pointers")]
#![allow(clippy::missing_safety_doc, reason = "the headers' rules for pointers hold for every function")]

mod boundary;
mod prover;
mod verifier;
