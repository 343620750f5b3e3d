// What holds for every curve: the instruction set, the register map and the units' shapes. `docs/hardware.md` explains.
package pairing_pkg;

  typedef enum logic [2:0] {
    OpHalt,  // Also stands in the cycles between instructions.
    OpAdd,
    OpSubtract,
    OpMove,
    OpLoad,
    OpMultiply,
    OpCall,
    OpReturn
  } opcode_e;

  typedef enum logic [2:0] {
    RegMagic,
    RegCurve,
    RegProgram,
    RegFormat,
    RegStart,
    RegStatus,
    RegInterruptEnable,
    RegCycles
  } register_e;

  localparam logic [31:0] Magic = "BNP1";

  // The host sees the memory's first words, P, Q and f, through a window.
  localparam int WindowBase = 'h400;
  localparam int WindowWords = 18;

  // The unsigned operand that every FPGA's DSP block takes.
  localparam int PieceBits = 17;

  // The fast multiplier takes one digit in each cycle.
  localparam int Digits = 5;
  localparam int DigitBits = 3 * PieceBits;
  localparam int FastBits = Digits * DigitBits;

  // The cycles from a module's inputs to its outputs.
  localparam int SplitAdderCycles = 2;
  localparam int ModularAdderCycles = 2 * SplitAdderCycles;
  localparam int KaratsubaCycles = 4;
  localparam int TreeCycles = 4;
  localparam int ConstantCycles = 1 + TreeCycles;
  localparam int FastCycles = (KaratsubaCycles + 1) + 2 * (ConstantCycles + 1) + Digits + 3 * SplitAdderCycles;

  function automatic logic reads_two(opcode_e opcode);
    reads_two = opcode == OpAdd || opcode == OpSubtract || opcode == OpLoad || opcode == OpMultiply;
  endfunction

  // Every word is below the modulus times 2 to this power.
  function automatic int lazy_bits(bit fast);
    lazy_bits = fast ? 1 : 2 * PieceBits + 1;
  endfunction

  function automatic int pieces(int bits);
    pieces = (bits + PieceBits - 1) / PieceBits;
  endfunction

endpackage
