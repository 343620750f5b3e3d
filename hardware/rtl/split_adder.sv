// a + b or a - b, one half in each of two cycles: a whole word's carry chain would set the clock.
module split_adder #(
    parameter int Width = 256
) (
    input  logic             clk_i,
    input  logic             subtract_i,
    input  logic [Width-1:0] a_i,
    input  logic [Width-1:0] b_i,
    output logic [Width-1:0] sum_o
);

  localparam int Low = Width / 2;
  localparam int High = Width - Low;

  logic subtract_q, carry_q;
  logic [Low-1:0] low_q;
  logic [High-1:0] a_high_q, b_high_q;

  always_ff @(posedge clk_i) begin
    {carry_q, low_q} <= {1'b0, a_i[Low-1:0]} + {1'b0, b_i[Low-1:0] ^ {Low{subtract_i}}} + (Low + 1)'(subtract_i);
    {subtract_q, a_high_q, b_high_q} <= {subtract_i, a_i[Width-1:Low], b_i[Width-1:Low]};

    sum_o <= {a_high_q + (b_high_q ^ {High{subtract_q}}) + High'(carry_q), low_q};
  end

endmodule
