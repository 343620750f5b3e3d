// Verifying a Groth16 proof from snarkjs's JSON, on BN254 and BLS12-381, under the name of rapidsnark's verifier.

#ifndef NEON_PAIRING_VERIFIER_H
#define NEON_PAIRING_VERIFIER_H

#ifdef __cplusplus
extern "C" {
#endif

#define VERIFIER_VALID_PROOF 0
// The equation fails, or a point of the proof is not in its group.
#define VERIFIER_INVALID_PROOF 1
// A string is NULL, malformed or over 16 MiB, a number is out of range, or there are too few or too many inputs.
#define VERIFIER_ERROR 2

// Takes three strings. Unless the proof is valid, error_msg gets the cause as a string, cut to fit error_msg_maxsize
// with its zero. It may be NULL. Any thread may call this at any time.
int groth16_verify(const char *proof, const char *inputs, const char *verification_key,
                   char *error_msg, unsigned long error_msg_maxsize);

#ifdef __cplusplus
}
#endif

#endif
