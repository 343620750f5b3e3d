// Gives its input again after some cycles. A reset empties it.
module delay_line #(
    parameter int Width  = 1,
    parameter int Cycles = 2
) (
    input  logic             clk_i,
    input  logic             rst_ni,
    input  logic [Width-1:0] data_i,
    output logic [Width-1:0] data_o
);

  logic [Cycles*Width-1:0] line_q;

  always_ff @(posedge clk_i) line_q <= rst_ni ? (Cycles * Width)'({line_q, data_i}) : '0;

  assign data_o = line_q[Cycles*Width-1-:Width];

endmodule
