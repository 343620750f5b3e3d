// Issues the ROM's instructions, each after the wait that the one before it names. No data reaches it.
module sequencer #(
    parameter int RomWords = 2,
    parameter int PlaceBits = $clog2(RomWords),
    parameter int WaitBits = 6,
    parameter int AddressBits = 8,
    parameter RomFile = ""
) (
    input  logic                   clk_i,
    input  logic                   rst_ni,
    input  logic                   start_i,
    input  logic [  PlaceBits-1:0] entry_i,
    output logic                   busy_o,
    // In the cycle of the halt.
    output logic                   halts_o,
    // From the first instruction to the halt.
    output logic [           31:0] cycles_o,
    output pairing_pkg::opcode_e   opcode_o,
    output logic [AddressBits-1:0] target_o,
    output logic [AddressBits-1:0] left_o,
    output logic [AddressBits-1:0] right_o
);

  localparam int Width = 3 + WaitBits + 3 * AddressBits;

  (* rom_style = "block" *)
  logic [Width-1:0] rom[RomWords];
  initial $readmemh(RomFile, rom);

  // While an instruction waits, the next is already fetched. So a jump takes two cycles, which its wait allows for.
  logic [Width-1:0] fetched_q;
  logic [WaitBits-1:0] wait_q;
  logic [2:0] opcode_q;
  logic is_new_q, is_first_q;
  logic [PlaceBits-1:0] place, next_q, routine_q, caller_q;
  logic [AddressBits-1:0] rounds_q;

  logic advances, calls, returns;
  assign opcode_o = pairing_pkg::opcode_e'(opcode_q);
  assign calls = opcode_o == pairing_pkg::OpCall;
  assign returns = opcode_o == pairing_pkg::OpReturn;
  assign halts_o = is_new_q && opcode_o == pairing_pkg::OpHalt;
  assign advances = busy_o && wait_q == 1;

  always_comb begin
    if (start_i) place = entry_i;
    else if (calls) place = PlaceBits'({left_o, right_o});
    else if (returns) place = rounds_q == 1 ? caller_q : routine_q;
    else place = next_q;
  end

  always_ff @(posedge clk_i) begin
    if (start_i || calls || returns || advances) {fetched_q, next_q} <= {rom[place], place + 1'b1};

    if (start_i) wait_q <= 1;
    else if (advances) {wait_q, target_o, left_o, right_o} <= fetched_q[Width-4:0];
    else wait_q <= wait_q - 1'b1;

    if (calls) {rounds_q, routine_q, caller_q} <= {target_o, place, next_q - 1'b1};
    else if (returns) rounds_q <= rounds_q - 1'b1;

    is_first_q <= start_i;
    if (is_first_q) cycles_o <= '0;
    else if (busy_o && !halts_o) cycles_o <= cycles_o + 1;

    {is_new_q, opcode_q} <= advances && !halts_o ? {1'b1, fetched_q[Width-1-:3]} : '0;
    busy_o <= start_i || busy_o && !halts_o;

    if (!rst_ni) {is_new_q, opcode_q, busy_o, cycles_o} <= '0;
  end

endmodule
