use super::simulate;
use crate::Machine;
use crate::assembly::Rom;

const ADD: u128 = 1;
const SUB: u128 = 2;
const MOV: u128 = 3;
const LOAD: u128 = 4;
const MUL: u128 = 5;
const CALL: u128 = 6;
const RET: [u128; 5] = [7, 0, 0, 0, 1];
const HALT: [u128; 5] = [0; 5];

/// Each instruction is an opcode, three fields and a wait. Words 0 and 1 hold 3 and 5, modulo 13.
fn run(preset: &str, code: &[[u128; 5]]) -> Result<(usize, Vec<u8>), String> {
    let words = code.iter().map(|[opcode, to, a, b, wait]| opcode << 20 | wait << 12 | to << 8 | a << 4 | b).collect();
    let memory = [Some(3u8), Some(5), None, None, None].map(|word| word.map(Into::into)).into();
    let rom = Rom { words, wait_bits: 8, address_bits: 4 };
    let trace = simulate(&rom, 0, &Machine::preset(preset).unwrap().0, &13u8.into(), memory)
        .map_err(|error| error.to_string())?;
    Ok((trace.cycles, trace.memory.iter().flatten().map(|word| word.try_into().unwrap()).collect()))
}

#[track_caller]
fn refuses(preset: &str, code: &[[u128; 5]], cause: &str) {
    let error = run(preset, &[code, &[HALT]].concat()).unwrap_err();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn takes_the_cycles_of_table_three() {
    assert_eq!(run("paper", &[[ADD, 2, 0, 1, 7], [SUB, 3, 0, 2, 7], HALT]), Ok((14, vec![3, 5, 8, 8])));
    assert_eq!(run("paper", &[[MOV, 2, 1, 0, 3], [MOV, 3, 2, 0, 3], HALT]), Ok((6, vec![3, 5, 5, 5])));
    assert_eq!(run("paper", &[[MUL, 2, 0, 1, 62], HALT]), Ok((62, vec![3, 5, 2])));
    assert_eq!(run("paper", &[[LOAD, 2, 0, 1, 1], [MUL, 3, 1, 1, 63], HALT]), Ok((64, vec![3, 5, 2, 12])));
}

#[test]
fn repeats_a_routine() {
    assert_eq!(run("paper", &[[CALL, 3, 0, 2, 1], HALT, [ADD, 0, 0, 1, 6], RET]), Ok((22, vec![5, 5])));
}

#[test]
fn refuses_a_word_that_is_not_ready() {
    refuses("paper", &[[MUL, 2, 0, 1, 61], [ADD, 3, 2, 0, 7]], "in cycle 61, the program uses word 2 too early");
    refuses("pipelined", &[[ADD, 2, 0, 1, 4], [ADD, 3, 2, 0, 5]], "uses word 2 too early");
    refuses("pipelined", &[[MUL, 2, 0, 1, 1], [ADD, 2, 0, 0, 30]], "uses word 2 too early");
    refuses("paper", &[[ADD, 2, 0, 3, 7]], "reads word 3 before any write");
    refuses("paper", &[[ADD, 5, 0, 1, 7]], "which the memory lacks");
    refuses("paper", &[[MUL, 2, 0, 1, 61]], "halts before its last result");
    refuses("paper", &[[LOAD, 2, 0, 1, 200]], "halts before its last result");
}

#[test]
fn refuses_an_overbooked_unit() {
    refuses("paper", &[[ADD, 2, 0, 1, 5], [ADD, 3, 0, 1, 7]], "overbooks the adders");
    refuses("paper", &[[MUL, 2, 0, 1, 60], [MUL, 3, 0, 1, 62]], "overbooks the multipliers");
    refuses("paper", &[[LOAD, 2, 0, 1, 1], [LOAD, 3, 0, 1, 1], [MUL, 4, 0, 1, 70]], "overbooks the multipliers");
    refuses("pipelined", &[[MUL, 2, 0, 1, 3], [MUL, 3, 0, 1, 26]], "overbooks the multipliers");
    refuses("pipelined", &[[LOAD, 2, 0, 1, 30]], "without batches");
}

#[test]
fn refuses_an_overbooked_port() {
    refuses("paper", &[[ADD, 2, 0, 1, 0], [MUL, 3, 0, 1, 62]], "overbooks the memory's ports");
    refuses("paper", &[[ADD, 2, 0, 1, 6], [MUL, 3, 0, 1, 62]], "in cycle 6, the program overbooks the memory's ports");
}

#[test]
fn refuses_broken_control() {
    refuses("paper", &[RET], "returns without a call");
    refuses("paper", &[[CALL, 1, 0, 0, 1]], "calls from inside a routine");
    refuses("paper", &[[CALL, 0, 0, 1, 1]], "for no rounds");
    refuses("paper", &[[CALL, 1, 0, 9, 1]], "runs off the end");
}
