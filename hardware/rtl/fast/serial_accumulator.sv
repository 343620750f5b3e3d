// Sums a long product, one row of the schoolbook in each cycle, with no carry chain longer than two digits.
// Each cell adds its own upper digit and the next cell's lower digit to its product, which cannot overflow two digits.
module serial_accumulator (
    input  logic                               clk_i,
    // In the cycle before the first row.
    input  logic                               clear_i,
    // A digit of one factor times each digit of the other.
    input  logic [2*pairing_pkg::FastBits-1:0] products_i,
    // One cycle after each row, a digit of the product's lower half.
    output logic [ pairing_pkg::DigitBits-1:0] digit_o,
    // A split adder's cycles after the last digit, its upper half.
    output logic [  pairing_pkg::FastBits-1:0] upper_o
);

  localparam int Digit = pairing_pkg::DigitBits;
  localparam int Word = pairing_pkg::FastBits;

  logic [Word-1:0] highs_d, lows_d, nexts_d, highs_q, nexts_q;
  // A second copy is cleared by its flip-flops' own reset, which takes no LUT.
  logic [Word-1:0] own_q, incoming_q;

  for (genvar j = 0; j < pairing_pkg::Digits; j++) begin : gen_cells
    assign {highs_d[j*Digit+:Digit], lows_d[j*Digit+:Digit]} =
        products_i[2*j*Digit+:2*Digit] + (2 * Digit)'(own_q[j*Digit+:Digit]) + (2 * Digit)'(incoming_q[j*Digit+:Digit]);
  end
  assign nexts_d = lows_d >> Digit;

  always_ff @(posedge clk_i) begin
    {highs_q, nexts_q, digit_o} <= {highs_d, nexts_d, lows_d[Digit-1:0]};
    {own_q, incoming_q} <= clear_i ? '0 : {highs_d, nexts_d};
  end

  split_adder #(
      .Width(Word)
  ) u_upper (
      .clk_i,
      .subtract_i(1'b0),
      .a_i       (highs_q),
      .b_i       (nexts_q),
      .sum_o     (upper_o)
  );

endmodule
