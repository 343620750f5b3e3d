// The product of two digits, by Karatsuba's method in three pieces: six DSP blocks, where the schoolbook takes nine.
// It rests on aj bk + ak bj = aj bj + ak bk + (aj - ak)(bk - bj), whose differences fit a block's signed inputs.
module karatsuba_cell (
    input  logic                                clk_i,
    input  logic [  pairing_pkg::DigitBits-1:0] a_i,
    input  logic [  pairing_pkg::DigitBits-1:0] b_i,
    output logic [2*pairing_pkg::DigitBits-1:0] product_o
);

  localparam int Piece = pairing_pkg::PieceBits;
  localparam int Pair = 2 * Piece;
  localparam int Column = Pair + 2;

  logic [Piece-1:0] a0, a1, a2, b0, b1, b2;
  assign {a2, a1, a0} = a_i;
  assign {b2, b1, b0} = b_i;

  logic signed [Piece:0] a01_q, a02_q, a12_q, b10_q, b20_q, b21_q;
  logic signed [Column-1:0] cross01_q, cross02_q, cross12_q;
  logic [Pair-1:0] same0_q, same1_q, same2_q, same0_qq, same2_qq, column0_q, column4_q;
  logic [Pair:0] same01_q, same12_q, column1_q, column3_q;
  logic [Column-1:0] column2_q;

  // The columns overlap, so they are laid out in rows that do not.
  logic [3*Pair-1:0] even, odd, overflow;
  assign even = {column4_q, column2_q[Pair-1:0], column0_q};
  assign odd = {Piece'(0), column3_q[Pair-1:0], column1_q[Pair-1:0], Piece'(0)};
  assign overflow = {Piece'(column3_q[Pair]), Piece'(column2_q[Pair+:2]), Piece'(column1_q[Pair]), (3 * Piece)'(0)};

  always_ff @(posedge clk_i) begin
    {same0_q, same1_q, same2_q} <= {Pair'(a0) * Pair'(b0), Pair'(a1) * Pair'(b1), Pair'(a2) * Pair'(b2)};
    {a01_q, a02_q, a12_q} <= {{1'b0, a0} - {1'b0, a1}, {1'b0, a0} - {1'b0, a2}, {1'b0, a1} - {1'b0, a2}};
    {b10_q, b20_q, b21_q} <= {{1'b0, b1} - {1'b0, b0}, {1'b0, b2} - {1'b0, b0}, {1'b0, b2} - {1'b0, b1}};

    cross01_q <= a01_q * b10_q;
    cross02_q <= a02_q * b20_q;
    cross12_q <= a12_q * b21_q;
    same01_q <= {1'b0, same0_q} + {1'b0, same1_q};
    same12_q <= {1'b0, same1_q} + {1'b0, same2_q};
    {same0_qq, same2_qq} <= {same0_q, same2_q};

    {column0_q, column4_q} <= {same0_qq, same2_qq};
    column1_q <= (Pair + 1)'(Column'(same01_q) + cross01_q);
    column2_q <= Column'(same01_q) + Column'(same2_qq) + cross02_q;
    column3_q <= (Pair + 1)'(Column'(same12_q) + cross12_q);

    product_o <= even + odd + overflow;
  end

endmodule
