pragma circom 2.0.0;

// Cubes the salt again and again, and adds the secret's next bit each time. So the witness has bits and full values.
template Cubes(steps) {
    signal input secret;
    signal input salt;
    signal output digest;

    signal bits[steps];
    signal squares[steps];
    signal states[steps + 1];
    states[0] <== salt;
    var sum = 0;
    for (var i = 0; i < steps; i++) {
        bits[i] <-- (secret >> i) & 1;
        bits[i] * (bits[i] - 1) === 0;
        sum += bits[i] * 2 ** i;
        squares[i] <== states[i] * states[i];
        states[i + 1] <== squares[i] * states[i] - bits[i];
    }
    sum === secret;
    digest <== states[steps];
}

component main {public [salt]} = Cubes(64);
