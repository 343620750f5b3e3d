// A digit times a constant, as a tree of sums of the digit's odd multiples, with one level in each cycle.
// The constant is cut into windows of four bits that start at a one. Half of them go to each branch.
module constant_tree #(
    parameter int FactorBits = pairing_pkg::DigitBits,
    parameter logic [FactorBits-1:0] Factor = '1,
    parameter int Levels = pairing_pkg::TreeCycles
) (
    // A leaf has no register, and a branch reads only its own multiples.
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic                                         clk_i,
    // 1, 3, 5 and so on to 15 times the digit.
    input  logic [     8*(pairing_pkg::DigitBits+4)-1:0] multiples_i,
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [pairing_pkg::DigitBits+FactorBits-1:0] product_o
);

  localparam int Digit = pairing_pkg::DigitBits;

  // How many windows start below this bit.
  function automatic int windows_below(int limit);
    int at;
    windows_below = 0;
    for (at = 0; at < limit; at = at + (Factor[at] ? 4 : 1)) windows_below = windows_below + int'(Factor[at]);
  endfunction

  // The bit at which this window starts, counted from zero.
  function automatic int start_of(int window);
    start_of = 0;
    while (start_of < FactorBits && windows_below(start_of + 1) <= window) start_of = start_of + 1;
  endfunction

  // The bits up to the highest one below this bit.
  function automatic int length_below(int limit);
    length_below = limit;
    while (length_below > 1 && !Factor[length_below-1]) length_below = length_below - 1;
  endfunction

  localparam int Windows = windows_below(FactorBits);

  if (Windows == 0) begin : gen_zero
    assign product_o = '0;

  end else if (Windows == 1 && Levels == 0) begin : gen_leaf
    localparam int Shift = start_of(0);
    localparam int Odd = int'(Digit'(Factor) >> Shift);
    assign product_o = (Digit + FactorBits)'(multiples_i[Odd/2*(Digit+4)+:Digit+4]) << Shift;

  end else if (Windows == 1) begin : gen_wait
    logic [Digit+FactorBits-1:0] product;

    constant_tree #(
        .FactorBits(FactorBits),
        .Factor(Factor),
        .Levels(Levels - 1)
    ) u_earlier (
        .clk_i,
        .multiples_i,
        .product_o(product)
    );

    always_ff @(posedge clk_i) product_o <= product;

  end else begin : gen_sum
    localparam int Split = start_of(Windows / 2);
    localparam int LowBits = length_below(Split);
    localparam int HighBits = length_below(FactorBits) - Split;
    logic [ Digit+LowBits-1:0] low;
    logic [Digit+HighBits-1:0] high;

    constant_tree #(
        .FactorBits(LowBits),
        .Factor(Factor[LowBits-1:0]),
        .Levels(Levels - 1)
    ) u_low (
        .clk_i,
        .multiples_i,
        .product_o(low)
    );

    constant_tree #(
        .FactorBits(HighBits),
        .Factor(Factor[Split+:HighBits]),
        .Levels(Levels - 1)
    ) u_high (
        .clk_i,
        .multiples_i,
        .product_o(high)
    );

    logic [Digit+HighBits-1:0] upper;
    assign upper = high + (Digit + HighBits)'(low[Digit+LowBits-1:Split]);
    always_ff @(posedge clk_i) product_o <= (Digit + FactorBits)'({upper, low[Split-1:0]});
  end

endmodule
