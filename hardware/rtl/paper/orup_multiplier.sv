// The data path of one word-serial Montgomery multiplier, with Orup's delayed quotient. `orup_batch` steers it.
//
// Each DSP block sums one column of a b + q Factor. A step takes two cycles: the columns move down and add a piece of b
// times a, and then add a piece of q times Factor. The pieces that leave at the bottom are q's, and then the result's.
module orup_multiplier #(
    parameter int Width = 289,
    parameter int Pieces = pairing_pkg::pieces(Width),
    parameter logic [Pieces*pairing_pkg::PieceBits-1:0] Factor = '1
) (
    input  logic             clk_i,
    input  logic             load_i,
    input  logic [Width-1:0] a_i,
    input  logic [Width-1:0] b_i,
    input  logic             clear_i,
    input  logic             advance_i,
    input  logic             takes_b_i,
    input  logic             takes_q_i,
    output logic [Width-1:0] product_o
);

  localparam int Piece = pairing_pkg::PieceBits;
  localparam int Word = Pieces * Piece;
  // A column takes two products from each block, and a carry.
  localparam int Column = 2 * Piece + $clog2(2 * Pieces + 1);

  logic [Word-1:0] a_q, row_q;
  // b leaves at the bottom as the result enters at the top.
  logic [Word-1:0] shift_q;
  logic [Piece-1:0] piece_q;
  logic [Column-1:0] bottom_q;
  logic [(Pieces+1)*Column-1:0] columns;

  always_ff @(posedge clk_i) begin
    if (load_i) {a_q, shift_q} <= {Word'(a_i), Word'(b_i)};
    else if (advance_i) shift_q <= {bottom_q[Piece-1:0], shift_q[Word-1:Piece]};

    row_q   <= takes_q_i ? Factor : a_q;
    piece_q <= takes_b_i ? shift_q[Piece-1:0] : takes_q_i ? bottom_q[Piece-1:0] : '0;

    if (clear_i) bottom_q <= '0;
    else if (advance_i) bottom_q <= columns[Column-1:0] + (bottom_q >> Piece);
  end

  for (genvar j = 0; j < Pieces; j++) begin : gen_columns
    logic [2*Piece-1:0] product_q;
    logic [ Column-1:0] sum_q;

    always_ff @(posedge clk_i) begin
      product_q <= row_q[j*Piece+:Piece] * piece_q;
      sum_q <= clear_i ? '0 : (advance_i ? columns[(j+1)*Column+:Column] : sum_q) + Column'(product_q);
    end

    assign columns[j*Column+:Column] = sum_q;
  end
  assign columns[Pieces*Column+:Column] = '0;

  assign product_o = Width'({bottom_q[Piece-1:0], shift_q[Word-1:Piece]});

endmodule
