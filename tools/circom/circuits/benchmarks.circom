pragma circom 2.1.0;

include "circomlib/circuits/poseidon.circom";
include "circomlib/circuits/sha256/sha256.circom";

// Nearly every value of its witness is a full scalar.
template PoseidonChain(hashes) {
    signal input in[1];
    signal output out;

    signal states[hashes + 1];
    states[0] <== in[0];
    for (var i = 0; i < hashes; i++) {
        states[i + 1] <== Poseidon(2)([states[i], in[0]]);
    }
    out <== states[hashes];
}

// The start of SHA-256's message schedule, since one whole block is too large to simulate. Its witness is bits.
template Sha256Schedule(steps) {
    signal input in[512];
    signal output out[32];

    signal words[16 + steps][32];
    for (var i = 0; i < 512; i++) {
        words[i \ 32][i % 32] <== in[i];
    }
    for (var i = 16; i < 16 + steps; i++) {
        words[i] <== SigmaPlus()(words[i - 2], words[i - 7], words[i - 15], words[i - 16]);
    }
    out <== words[15 + steps];
}
