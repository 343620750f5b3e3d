// A digit times each digit of a constant, in LUTs.
module constant_multiplier #(
    parameter logic [pairing_pkg::FastBits-1:0] Factor = '1
) (
    input  logic                               clk_i,
    input  logic [ pairing_pkg::DigitBits-1:0] digit_i,
    output logic [2*pairing_pkg::FastBits-1:0] products_o
);

  localparam int Digit = pairing_pkg::DigitBits;

  logic [Digit+3:0] x;
  logic [8*(Digit+4)-1:0] multiples_q;
  assign x = (Digit + 4)'(digit_i);

  // Written as products, these would take DSP blocks.
  always_ff @(posedge clk_i) begin
    multiples_q <= {
      (x << 4) - x,
      (x << 3) + (x << 2) + x,
      (x << 3) + (x << 1) + x,
      (x << 3) + x,
      (x << 3) - x,
      (x << 2) + x,
      (x << 1) + x,
      x
    };
  end

  for (genvar j = 0; j < pairing_pkg::Digits; j++) begin : gen_digits
    constant_tree #(
        .Factor(Factor[j*Digit+:Digit])
    ) u_tree (
        .clk_i,
        .multiples_i(multiples_q),
        .product_o  (products_o[2*j*Digit+:2*Digit])
    );
  end

endmodule
