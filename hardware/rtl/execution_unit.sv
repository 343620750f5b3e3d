// The adder and the multipliers. Nothing here waits or checks for a hazard: the schedule has ruled them out.
module execution_unit #(
    parameter bit Fast = 1'b1,
    parameter int Multipliers = 1,
    parameter int Width = pairing_pkg::FastBits,
    parameter logic [Width-1:0] Modulus = 1,
    parameter int AddressBits = 8
) (
    input  logic                   clk_i,
    input  logic                   rst_ni,
    input  pairing_pkg::opcode_e   opcode_i,
    input  logic [AddressBits-1:0] target_i,
    // Two cycles after their instruction.
    input  logic [      Width-1:0] a_i,
    input  logic [      Width-1:0] b_i,
    output logic                   write_o,
    output logic [AddressBits-1:0] target_o,
    output logic [      Width-1:0] result_o
);

  logic adds, subtracts, moves, loads, multiplies;
  logic [AddressBits-1:0] target;

  delay_line #(
      .Width (5 + AddressBits),
      .Cycles(2)
  ) u_decoded (
      .clk_i,
      .rst_ni,
      .data_i({
        opcode_i == pairing_pkg::OpAdd || opcode_i == pairing_pkg::OpSubtract,
        opcode_i == pairing_pkg::OpSubtract,
        opcode_i == pairing_pkg::OpMove,
        opcode_i == pairing_pkg::OpLoad || opcode_i == pairing_pkg::OpMultiply,
        opcode_i == pairing_pkg::OpMultiply,
        target_i
      }),
      .data_o({adds, subtracts, moves, loads, multiplies, target})
  );

  logic writes_sum, writes_product;
  logic [AddressBits-1:0] sum_target, product_target;
  logic [Width-1:0] sum, product;

  modular_adder #(
      .Width(Width),
      .Bound(Modulus << pairing_pkg::lazy_bits(Fast))
  ) u_adder (
      .clk_i,
      .subtract_i(subtracts),
      .a_i,
      .b_i,
      .result_o  (sum)
  );

  delay_line #(
      .Width (1 + AddressBits),
      .Cycles(pairing_pkg::ModularAdderCycles)
  ) u_sum_target (
      .clk_i,
      .rst_ni,
      .data_i({adds, target}),
      .data_o({writes_sum, sum_target})
  );

  if (Fast) begin : gen_fast
    fast_multiplier #(
        .Modulus(Modulus)
    ) u_multiplier (
        .clk_i,
        .rst_ni,
        .start_i  (multiplies),
        .a_i,
        .b_i,
        .product_o(product)
    );

    delay_line #(
        .Width (1 + AddressBits),
        .Cycles(pairing_pkg::FastCycles)
    ) u_product_target (
        .clk_i,
        .rst_ni,
        .data_i({loads, target}),
        .data_o({writes_product, product_target})
    );

  end else begin : gen_paper
    // A product waits in its multiplier until the memory's second port is free.
    logic has_product, port_is_free;
    assign port_is_free = !writes_sum && !moves && !pairing_pkg::reads_two(opcode_i);
    assign writes_product = has_product && port_is_free;

    orup_batch #(
        .Multipliers(Multipliers),
        .Width(Width),
        .Modulus(Modulus),
        .TagBits(AddressBits)
    ) u_batch (
        .clk_i,
        .rst_ni,
        .load_i   (loads),
        .start_i  (multiplies),
        .a_i,
        .b_i,
        .tag_i    (target),
        .valid_o  (has_product),
        .take_i   (port_is_free),
        .product_o(product),
        .tag_o    (product_target)
    );
  end

  assign write_o = writes_sum || moves || writes_product;
  assign {target_o, result_o} = writes_sum ? {sum_target, sum} : moves ? {target, a_i} : {product_target, product};

endmodule
