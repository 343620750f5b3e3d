// For cocotb: the core, and beside it its adder and its multipliers, each alone.
module bench #(
    localparam int Width = program_pkg::WordBits
) (
    input  logic        s_axi_aclk,
    input  logic        s_axi_aresetn,
    input  logic [11:0] s_axi_awaddr,
    input  logic        s_axi_awvalid,
    output logic        s_axi_awready,
    input  logic [31:0] s_axi_wdata,
    input  logic [ 3:0] s_axi_wstrb,
    input  logic        s_axi_wvalid,
    output logic        s_axi_wready,
    output logic [ 1:0] s_axi_bresp,
    output logic        s_axi_bvalid,
    input  logic        s_axi_bready,
    input  logic [11:0] s_axi_araddr,
    input  logic        s_axi_arvalid,
    output logic        s_axi_arready,
    output logic [31:0] s_axi_rdata,
    output logic [ 1:0] s_axi_rresp,
    output logic        s_axi_rvalid,
    input  logic        s_axi_rready,
    output logic        irq,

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

  pairing_core u_core (.*);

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
