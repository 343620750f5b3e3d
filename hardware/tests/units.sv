// A core's adder and its multipliers, each alone, for `test_units.py`.
module units #(
    localparam int Width = program_pkg::WordBits
) (
    input  logic             clk_i,
    input  logic             rst_ni,
    input  logic [Width-1:0] a_i,
    input  logic [Width-1:0] b_i,
    input  logic             subtract_i,
    output logic [Width-1:0] sum_o,
    input  logic             start_i,
    output logic [Width-1:0] product_o,
    // For a batch only.
    input  logic             load_i,
    input  logic [      7:0] tag_i,
    input  logic             take_i,
    output logic             valid_o,
    output logic [      7:0] tag_o
);

  modular_adder #(
      .Width(Width),
      .Bound(program_pkg::Modulus << pairing_pkg::lazy_bits(program_pkg::Fast))
  ) u_adder (
      .result_o(sum_o),
      .*
  );

  if (program_pkg::Fast) begin : gen_fast
    fast_multiplier #(.Modulus(program_pkg::Modulus)) u_multiplier (.*);

    logic unused;
    assign unused = &{load_i, tag_i, take_i};
    assign {valid_o, tag_o} = '0;
  end else begin : gen_paper
    orup_batch #(
        .Multipliers(program_pkg::Multipliers),
        .Width(Width),
        .Modulus(program_pkg::Modulus)
    ) u_batch (
        .*
    );
  end

endmodule
