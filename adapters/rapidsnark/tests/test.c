// Calls every function. Usage: test CIRCUIT.zkey WITNESS.wtns VERIFICATION_KEY.json

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "prover.h"
#include "verifier.h"

#define HOLDS(condition) holds(condition, __LINE__)
// The call fails with this status, and with a message that holds this text.
#define FAILS(status, text, call) HOLDS((call) == (status) && strstr(message, text))
#define MESSAGE message, sizeof message
#define BYTES(file) (file).bytes, (file).size
#define INTO(out) (out).proof, &(out).proof_size, (out).public, &(out).public_size

typedef struct {
    char *bytes;
    unsigned long long size;
} File;

// The proof's buffer is what rapidsnark's wrappers take by default.
typedef struct {
    char proof[1024], public[1024];
    unsigned long long proof_size, public_size;
} Output;

static char message[256];
static File key, witness, verification_key;
static Output empty;

static void holds(int condition, int line) {
    if (!condition) {
        fprintf(stderr, "line %d fails, and the last message is \"%s\"\n", line, message);
        exit(EXIT_FAILURE);
    }
}

// At an odd address, and with a zero after it.
static File load(const char *path) {
    FILE *stream = fopen(path, "rb");
    HOLDS(stream != NULL);
    File file = {(char *)calloc(1 << 20, 1) + 1, 0};
    file.size = fread(file.bytes, 1, (1 << 20) - 2, stream);
    HOLDS(feof(stream) && fclose(stream) == 0);
    return file;
}

static void check(const Output *out) {
    HOLDS(strlen(out->proof) == out->proof_size && strlen(out->public) == out->public_size);
    HOLDS(groth16_verify(out->proof, out->public, verification_key.bytes, NULL, 0) == VERIFIER_VALID_PROOF);
}

static void *prove_on_a_thread(void *prover) {
    Output out = empty;
    HOLDS(groth16_prover_prove(prover, BYTES(witness), INTO(out), NULL, 0) == PROVER_OK);
    check(&out);
    return NULL;
}

static void sizes(const char *path) {
    unsigned long long from_file = 0;
    memset(&empty, 'x', sizeof empty);
    groth16_proof_size(&empty.proof_size);
    groth16_proof_size(NULL);
    HOLDS(groth16_public_size_for_zkey_buf(BYTES(key), &empty.public_size, MESSAGE) == PROVER_OK);
    HOLDS(groth16_public_size_for_zkey_file(path, &from_file, message, 0) == PROVER_OK);
    HOLDS(empty.proof_size == sizeof empty.proof && from_file == empty.public_size && from_file % 82 == 4);
    HOLDS(from_file <= sizeof empty.public);
    FAILS(PROVER_ERROR, "public_size is NULL", groth16_public_size_for_zkey_file(path, NULL, MESSAGE));
    FAILS(PROVER_ERROR, "cut short", groth16_public_size_for_zkey_buf(key.bytes, key.size - 1, &from_file, MESSAGE));
}

static void objects(const char *path) {
    void *provers[2] = {NULL, NULL};
    pthread_t threads[4];
    HOLDS(groth16_prover_create(&provers[0], BYTES(key), MESSAGE) == PROVER_OK);
    HOLDS(groth16_prover_create_zkey_file(&provers[1], path, MESSAGE) == PROVER_OK);
    for (int i = 0; i < 4; i++) HOLDS(pthread_create(&threads[i], NULL, prove_on_a_thread, provers[i % 2]) == 0);
    for (int i = 0; i < 4; i++) HOLDS(pthread_join(threads[i], NULL) == 0);
    groth16_prover_destroy(provers[0]);
    groth16_prover_destroy(provers[1]);
    groth16_prover_destroy(NULL);

    Output out = empty;
    FAILS(PROVER_ERROR, "prover_object is NULL", groth16_prover_create(NULL, BYTES(key), MESSAGE));
    FAILS(PROVER_ERROR, "zkey_buffer is NULL", groth16_prover_create(provers, NULL, 0, MESSAGE));
    FAILS(PROVER_ERROR, "cannot have", groth16_prover_create(provers, key.bytes, -1ULL, MESSAGE));
    FAILS(PROVER_ERROR, "path is NULL", groth16_prover_create_zkey_file(provers, NULL, MESSAGE));
    FAILS(PROVER_ERROR, "prover_object is NULL", groth16_prover_prove(NULL, BYTES(witness), INTO(out), MESSAGE));
}

static void short_buffers(const char *path) {
    for (int is_proof = 0; is_proof < 2; is_proof++) {
        Output out = empty;
        *(is_proof ? &out.proof_size : &out.public_size) = 2;
        FAILS(PROVER_ERROR_SHORT_BUFFER, "too short", groth16_prover(BYTES(key), BYTES(witness), INTO(out), MESSAGE));
        HOLDS(out.proof[0] == 'x' && out.public[0] == 'x' && out.proof_size <= sizeof out.proof);
        HOLDS(out.public_size == empty.public_size);
        HOLDS(groth16_prover_zkey_file(path, BYTES(witness), INTO(out), MESSAGE) == PROVER_OK);
        HOLDS(out.public[out.public_size + 1] == 'x');
        check(&out);
        // Now there is no room for the zero.
        out.proof_size = empty.proof_size;
        FAILS(PROVER_ERROR_SHORT_BUFFER, "too short", groth16_prover(BYTES(key), BYTES(witness), INTO(out), MESSAGE));
    }
}

static void bad_input(const char *witness_path) {
    Output out = empty;
    File changed = load(witness_path);
    FAILS(PROVER_ERROR, "exchanged", groth16_prover(BYTES(witness), BYTES(key), INTO(out), MESSAGE));
    FAILS(PROVER_ERROR, "wtns_buffer is NULL", groth16_prover(BYTES(key), NULL, 0, INTO(out), MESSAGE));
    FAILS(PROVER_ERROR, "proof_size is NULL",
          groth16_prover(BYTES(key), BYTES(witness), out.proof, NULL, out.public, &out.public_size, MESSAGE));
    changed.bytes[changed.size - 32] ^= 1;
    FAILS(PROVER_ERROR, "does not satisfy", groth16_prover(BYTES(key), BYTES(changed), INTO(out), MESSAGE));
    // One value more: the count, and the section's length.
    changed.bytes[60] += 1, changed.bytes[68] += 32, changed.size += 32;
    FAILS(PROVER_INVALID_WITNESS_LENGTH, "length", groth16_prover(BYTES(key), BYTES(changed), INTO(out), MESSAGE));
    HOLDS(memcmp(&out, &empty, sizeof out) == 0);

    // A message ends between characters, and within its room.
    memset(message, 'x', 8);
    HOLDS(groth16_prover_zkey_file("a\xc3\xa9", BYTES(witness), INTO(out), message, 0) == PROVER_ERROR && message[0] == 'x');
    HOLDS(groth16_prover_zkey_file("a\xc3\xa9", BYTES(witness), INTO(out), message, 3) == PROVER_ERROR);
    HOLDS(memcmp(message, "a\0xx", 4) == 0);
}

static void verifier(void) {
    Output out = empty;
    const char *json = verification_key.bytes;
    HOLDS(groth16_prover(BYTES(key), BYTES(witness), INTO(out), MESSAGE) == PROVER_OK);
    FAILS(VERIFIER_ERROR, "found 0", groth16_verify(out.proof, "[]", json, MESSAGE));
    FAILS(VERIFIER_ERROR, "the proof: not JSON", groth16_verify("{", out.public, json, MESSAGE));
    FAILS(VERIFIER_ERROR, "key is NULL", groth16_verify(out.proof, out.public, NULL, MESSAGE));
    out.public[out.public_size - 3] ^= 1;
    FAILS(VERIFIER_INVALID_PROOF, "does not verify", groth16_verify(out.proof, out.public, json, MESSAGE));
    out.proof[30] ^= 1;
    FAILS(VERIFIER_INVALID_PROOF, "pi_a: the point is not on the curve", groth16_verify(out.proof, out.public, json, MESSAGE));
}

int main(int count, char **arguments) {
    HOLDS(count == 4);
    key = load(arguments[1]), witness = load(arguments[2]), verification_key = load(arguments[3]);
    sizes(arguments[1]);
    objects(arguments[1]);
    short_buffers(arguments[1]);
    bad_input(arguments[2]);
    verifier();
    return EXIT_SUCCESS;
}
