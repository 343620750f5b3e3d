pragma circom 2.0.0;

// Squares the secret and adds the salt, again and again. The first results are public.
template Squares(steps, outputs) {
    signal input secret;
    signal input salt;
    signal output out[outputs];

    signal states[steps + 1];
    states[0] <== secret;
    for (var i = 0; i < steps; i++) {
        states[i + 1] <== states[i] * states[i] + salt;
    }
    for (var i = 0; i < outputs; i++) {
        out[i] <== states[i + 1];
    }
}
