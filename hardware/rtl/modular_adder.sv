// a + b or a - b modulo Bound, for operands below it. It takes new ones in every cycle.
module modular_adder #(
    parameter int Width = 255,
    parameter logic [Width-1:0] Bound = '1
) (
    input  logic             clk_i,
    input  logic             subtract_i,
    input  logic [Width-1:0] a_i,
    input  logic [Width-1:0] b_i,
    output logic [Width-1:0] result_o
);

  // One more bit holds the sign of a difference, and of a sum less the bound.
  logic [Width:0] plain, wrapped;
  logic [Width:0] plain_q, plain_qq;
  logic [pairing_pkg::ModularAdderCycles:1] subtract_q;

  split_adder #(
      .Width(Width + 1)
  ) u_plain (
      .clk_i,
      .subtract_i,
      .a_i  ({1'b0, a_i}),
      .b_i  ({1'b0, b_i}),
      .sum_o(plain)
  );

  split_adder #(
      .Width(Width + 1)
  ) u_wrapped (
      .clk_i,
      .subtract_i(!subtract_q[pairing_pkg::SplitAdderCycles]),
      .a_i       (plain),
      .b_i       ({1'b0, Bound}),
      .sum_o     (wrapped)
  );

  always_ff @(posedge clk_i) begin
    subtract_q <= {subtract_q[pairing_pkg::ModularAdderCycles-1:1], subtract_i};
    {plain_qq, plain_q} <= {plain_q, plain};
  end

  logic wraps;
  assign wraps = subtract_q[pairing_pkg::ModularAdderCycles] ? plain_qq[Width] : !wrapped[Width];
  assign result_o = wraps ? wrapped[Width-1:0] : plain_qq[Width-1:0];

endmodule
