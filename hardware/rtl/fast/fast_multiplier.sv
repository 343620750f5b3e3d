// Montgomery's a b / 2^256 modulo p, for p below 2^254. It takes new operands every five cycles.
//
// Three digit-serial products follow each other, with no loop between them: t = a b on DSP blocks, and then
// q = t / p modulo 2^255 and q p in LUTs. The lower halves of t and q p are equal, so only the upper are subtracted.
// Operands and results are lazy: below 2p, and never compared with p.
module fast_multiplier #(
    parameter logic [pairing_pkg::FastBits-1:0] Modulus = 1
) (
    input  logic                             clk_i,
    input  logic                             rst_ni,
    input  logic                             start_i,
    input  logic [pairing_pkg::FastBits-1:0] a_i,
    input  logic [pairing_pkg::FastBits-1:0] b_i,
    // FastCycles after the start.
    output logic [pairing_pkg::FastBits-1:0] product_o
);

  localparam int Digits = pairing_pkg::Digits;
  localparam int Digit = pairing_pkg::DigitBits;
  localparam int Word = pairing_pkg::FastBits;

  // The cycles after the start in which each product's first row is ready, and the upper halves of t and q p.
  localparam int RowOfT = 1 + pairing_pkg::KaratsubaCycles;
  localparam int RowOfQ = RowOfT + 1 + pairing_pkg::ConstantCycles;
  localparam int RowOfQp = RowOfQ + 1 + pairing_pkg::ConstantCycles;
  localparam int UpperOfT = RowOfT + Digits + pairing_pkg::SplitAdderCycles;
  localparam int UpperOfQp = RowOfQp + Digits + pairing_pkg::SplitAdderCycles;
  // Each register holds t's upper half until the next product's can arrive.
  localparam int Holds = (UpperOfQp - UpperOfT + Digits - 1) / Digits;
  localparam int LastHold = UpperOfT + (Holds - 1) * Digits;

  // Newton's iteration doubles the correct bits.
  function automatic logic [Word-1:0] inverse(logic [Word-1:0] odd);
    inverse = 1;
    for (int bits = 1; bits < Word; bits = 2 * bits) inverse = inverse * (Word'(2) - odd * inverse);
  endfunction

  // Bit n is set n cycles after a start.
  logic [LastHold:1] age_q;
  logic [Word-1:0] a_q, b_q;

  always_ff @(posedge clk_i) begin
    age_q <= rst_ni ? {age_q[LastHold-1:1], start_i} : '0;
    if (start_i) a_q <= a_i;
    b_q <= start_i ? b_i : b_q >> Digit;
  end

  logic [2*Word-1:0] t_row, q_row, qp_row;
  logic [Digit-1:0] t_digit, q_digit, unused_qp_digit;
  logic [Word-1:0] t_upper, unused_q_upper, qp_upper;

  for (genvar j = 0; j < Digits; j++) begin : gen_cells
    karatsuba_cell u_cell (
        .clk_i,
        .a_i      (a_q[j*Digit+:Digit]),
        .b_i      (b_q[Digit-1:0]),
        .product_o(t_row[2*j*Digit+:2*Digit])
    );
  end

  serial_accumulator u_t (
      .clk_i,
      .clear_i   (age_q[RowOfT-1]),
      .products_i(t_row),
      .digit_o   (t_digit),
      .upper_o   (t_upper)
  );

  constant_multiplier #(
      .Factor(inverse(Modulus))
  ) u_q_row (
      .clk_i,
      .digit_i   (t_digit),
      .products_o(q_row)
  );

  // A row's top digit lies beyond q.
  serial_accumulator u_q (
      .clk_i,
      .clear_i   (age_q[RowOfQ-1]),
      .products_i(q_row & {Digit'(0), {(2 * Word - Digit) {1'b1}}}),
      .digit_o   (q_digit),
      .upper_o   (unused_q_upper)
  );

  constant_multiplier #(
      .Factor(Modulus)
  ) u_qp_row (
      .clk_i,
      .digit_i   (q_digit),
      .products_o(qp_row)
  );

  serial_accumulator u_qp (
      .clk_i,
      .clear_i   (age_q[RowOfQp-1]),
      .products_i(qp_row),
      .digit_o   (unused_qp_digit),
      .upper_o   (qp_upper)
  );

  logic [Holds*Word-1:0] held_q;
  logic [(Holds+1)*Word-1:0] held;
  assign held = {held_q, t_upper};

  for (genvar n = 0; n < Holds; n++) begin : gen_holds
    always_ff @(posedge clk_i) if (age_q[UpperOfT+n*Digits]) held_q[n*Word+:Word] <= held[n*Word+:Word];
  end

  // The difference lies between -p and 2p. Adding p or 2p makes it positive and even, and half of that is below 2p.
  logic [Word:0] difference;
  logic unused_zero;

  split_adder #(
      .Width(Word + 1)
  ) u_difference (
      .clk_i,
      .subtract_i(1'b1),
      .a_i       ({1'b0, held[Holds*Word+:Word]}),
      .b_i       ({1'b0, qp_upper}),
      .sum_o     (difference)
  );

  split_adder #(
      .Width(Word + 1)
  ) u_twice (
      .clk_i,
      .subtract_i(1'b0),
      .a_i       (difference),
      .b_i       (difference[0] ? {1'b0, Modulus} : {Modulus, 1'b0}),
      .sum_o     ({product_o, unused_zero})
  );

endmodule
