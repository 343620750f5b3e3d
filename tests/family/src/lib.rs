//! Curves from a user's crate. The vectors stay outside the repository: set `NEON_PAIRING_VECTORS` to their folder.

#[cfg(test)]
mod right;
#[cfg(feature = "wrong")]
mod wrong;
