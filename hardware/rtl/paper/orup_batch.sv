// Winograd's batch: multipliers that are loaded one by one, run under one controller, and are read one by one.
//
// Each gives a b / 2^(17 (Pieces + 1)) modulo p. It works modulo the multiple of p that is -1 modulo 2^34, so that a
// piece of the quotient takes no product and is not needed for two steps. Operands and results are below 2^35 p.
module orup_batch #(
    parameter int Multipliers = 2,
    parameter int Width = 289,
    parameter logic [Width-1:0] Modulus = 1,
    parameter int TagBits = 8
) (
    input  logic               clk_i,
    input  logic               rst_ni,
    input  logic               load_i,
    // With the last load.
    input  logic               start_i,
    input  logic [  Width-1:0] a_i,
    input  logic [  Width-1:0] b_i,
    input  logic [TagBits-1:0] tag_i,
    // From 3 Pieces + 8 cycles after the start, until the last product is taken.
    output logic               valid_o,
    input  logic               take_i,
    output logic [  Width-1:0] product_o,
    output logic [TagBits-1:0] tag_o
);

  localparam int Pieces = pairing_pkg::pieces(Width);
  localparam int Word = Pieces * pairing_pkg::PieceBits;
  localparam int Delay = 2 * pairing_pkg::PieceBits;

  // (m + 1) / 2^34, for that multiple m.
  function automatic logic [Word-1:0] factor();
    logic [Word-1:0] sum;
    sum = 1;
    for (int i = 0; i < Delay; i++) sum = (sum[0] ? sum + Word'(Modulus) : sum) >> 1;
    factor = sum;
  endfunction

  // Ticks count from the cycle after the start. Once the last piece of q is in, the columns drain at full speed.
  localparam int EndOfB = 2 * Pieces;
  localparam int EndOfQ = 2 * Pieces + 6;
  localparam int Drain = 2 * Pieces + 8;
  localparam int Done = 3 * Pieces + 7;
  localparam int TickBits = $clog2(Done + 2);
  localparam int CountBits = $clog2(Multipliers + 1);

  // The next cycle's tick, so that the control lines come straight from flip-flops.
  logic [TickBits-1:0] next_q;
  logic running_q, advance_q, takes_b_q, takes_q_q;
  logic [CountBits-1:0] loaded_q, taken_q;

  logic is_done, is_last;
  assign is_done = running_q && next_q == TickBits'(Done);
  assign is_last = valid_o && take_i && taken_q + 1'b1 == loaded_q;

  always_ff @(posedge clk_i) begin
    next_q <= running_q ? next_q + 1'b1 : 1;
    running_q <= rst_ni && (start_i || running_q && !is_done);
    advance_q <= start_i || running_q && !is_done && (!next_q[0] || next_q >= TickBits'(Drain));
    takes_b_q <= start_i || running_q && !next_q[0] && next_q < TickBits'(EndOfB);
    takes_q_q <= running_q && next_q[0] && next_q < TickBits'(EndOfQ);

    if (!rst_ni || is_last) begin
      {valid_o, loaded_q, taken_q} <= '0;
    end else begin
      if (is_done) valid_o <= 1'b1;
      if (load_i) loaded_q <= loaded_q + 1'b1;
      if (valid_o && take_i) taken_q <= taken_q + 1'b1;
    end
  end

  logic [Multipliers*(TagBits+Width)-1:0] results;

  for (genvar n = 0; n < Multipliers; n++) begin : gen_multipliers
    logic loads;
    logic [TagBits-1:0] tag_q;
    logic [Width-1:0] product;

    assign loads = load_i && loaded_q == CountBits'(n);
    always_ff @(posedge clk_i) if (loads) tag_q <= tag_i;

    orup_multiplier #(
        .Width (Width),
        .Factor(factor())
    ) u_multiplier (
        .clk_i,
        .load_i   (loads),
        .a_i,
        .b_i,
        .clear_i  (start_i),
        .advance_i(advance_q),
        .takes_b_i(takes_b_q),
        .takes_q_i(takes_q_q),
        .product_o(product)
    );

    assign results[n*(TagBits+Width)+:TagBits+Width] = {tag_q, product};
  end

  always_comb begin
    {tag_o, product_o} = results[TagBits+Width-1:0];
    for (int n = 1; n < Multipliers; n++) begin
      if (taken_q == CountBits'(n)) {tag_o, product_o} = results[n*(TagBits+Width)+:TagBits+Width];
    end
  end

endmodule
