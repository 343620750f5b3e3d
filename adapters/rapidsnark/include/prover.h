// Groth16 proofs from snarkjs's files, on BN254 and BLS12-381, under the names of rapidsnark's prover.
//
// - A pointer that comes with a size must be good for that many bytes. A NULL one gives PROVER_ERROR.
// - On a failure, error_msg gets the cause as a string, cut to fit error_msg_maxsize with its zero. It may be NULL.
// - Any thread may call any function at any time, and many may prove with one object. Each proof uses every core, or
//   as many as the environment's RAYON_NUM_THREADS says.
// - A proof's time depends on the witness. The library wipes its own copies of it, and wtns_buffer is yours to wipe.

#ifndef NEON_PAIRING_PROVER_H
#define NEON_PAIRING_PROVER_H

#ifdef __cplusplus
extern "C" {
#endif

#define PROVER_OK 0
// A bad file or pointer, a witness that does not satisfy the circuit, or any other failure.
#define PROVER_ERROR 1
// One of the two buffers is too short. Both sizes now hold lengths that will do, and neither buffer has changed.
#define PROVER_ERROR_SHORT_BUFFER 2
// The witness does not have one value for each of the key's variables.
#define PROVER_INVALID_WITNESS_LENGTH 3

// A size that holds any proof, on either curve. On BN254, 810 bytes are enough.
void groth16_proof_size(unsigned long long *proof_size);

// A size that holds any public signals for this key. These two read only its header.
int groth16_public_size_for_zkey_buf(const void *zkey_buffer, unsigned long long zkey_size,
                                     unsigned long long *public_size,
                                     char *error_msg, unsigned long long error_msg_maxsize);

int groth16_public_size_for_zkey_file(const char *zkey_fname, unsigned long long *public_size,
                                      char *error_msg, unsigned long long error_msg_maxsize);

// Checks a key, and makes an object for many proofs. The buffer is not copied: keep it unchanged while the object lives.
int groth16_prover_create(void **prover_object, const void *zkey_buffer, unsigned long long zkey_size,
                          char *error_msg, unsigned long long error_msg_maxsize);

// The same from a file, which stays open and is read in pieces. This takes the least memory.
int groth16_prover_create_zkey_file(void **prover_object, const char *zkey_file_path,
                                    char *error_msg, unsigned long long error_msg_maxsize);

// Proves from the bytes of a .wtns, verifies the proof, and writes two strings of JSON.
// Each size holds its buffer's length before the call, and on PROVER_OK its string's length, without the zero.
int groth16_prover_prove(void *prover_object, const void *wtns_buffer, unsigned long long wtns_size,
                         char *proof_buffer, unsigned long long *proof_size,
                         char *public_buffer, unsigned long long *public_size,
                         char *error_msg, unsigned long long error_msg_maxsize);

// Frees an object that no thread is using. It does nothing with NULL.
void groth16_prover_destroy(void *prover_object);

// Creates an object, proves once, and destroys it.
int groth16_prover(const void *zkey_buffer, unsigned long long zkey_size,
                   const void *wtns_buffer, unsigned long long wtns_size,
                   char *proof_buffer, unsigned long long *proof_size,
                   char *public_buffer, unsigned long long *public_size,
                   char *error_msg, unsigned long long error_msg_maxsize);

int groth16_prover_zkey_file(const char *zkey_file_path, const void *wtns_buffer, unsigned long long wtns_size,
                             char *proof_buffer, unsigned long long *proof_size,
                             char *public_buffer, unsigned long long *public_size,
                             char *error_msg, unsigned long long error_msg_maxsize);

#ifdef __cplusplus
}
#endif

#endif
