// node run.mjs MODULE FUNCTION
import { readFileSync } from "node:fs";

/** @type {string[]} */
const [path, name] = process.argv.slice(2);

const host = {
  /** @type {(start: number, length: number) => void} */
  print: (start, length) => console.log(Buffer.from(memory.buffer, start, length).toString()),
  /** @type {() => number} */
  milliseconds: () => performance.now(),
};
const { instance } = await WebAssembly.instantiate(readFileSync(path), { host });
const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
const run = /** @type {() => void} */ (instance.exports[name]);
run();
