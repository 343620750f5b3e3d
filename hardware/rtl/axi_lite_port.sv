// An AXI4-Lite slave that passes on one access at a time. Reads and writes take turns, and no output is combinational.
module axi_lite_port (
    input logic clk_i,
    input logic rst_ni,

    input  logic [11:0] awaddr_i,
    input  logic        awvalid_i,
    output logic        awready_o,
    input  logic [31:0] wdata_i,
    input  logic [ 3:0] wstrb_i,
    input  logic        wvalid_i,
    output logic        wready_o,
    output logic [ 1:0] bresp_o,
    output logic        bvalid_o,
    input  logic        bready_i,
    input  logic [11:0] araddr_i,
    input  logic        arvalid_i,
    output logic        arready_o,
    output logic [31:0] rdata_o,
    output logic [ 1:0] rresp_o,
    output logic        rvalid_o,
    input  logic        rready_i,

    // These three stand from the start of an access to its response.
    output logic        is_write_o,
    output logic [11:0] address_o,
    output logic [31:0] write_data_o,
    // Whether the access may happen. It is asked once, in the first cycle.
    input  logic        allowed_i,
    // In the second cycle.
    output logic        write_o,
    // In the fourth.
    input  logic [31:0] read_data_i
);

  localparam logic [1:0] Okay = 2'b00, SlaveError = 2'b10;

  // Bit n is set in cycle n of an access.
  logic [4:1] cycle_q;
  logic is_whole_q, allowed_q;

  logic is_idle, has_write, writes;
  assign is_idle = cycle_q == '0 && !bvalid_o && !rvalid_o;
  assign has_write = awvalid_i && wvalid_i;
  assign writes = has_write && !(arvalid_i && is_write_o);

  always_ff @(posedge clk_i) begin
    cycle_q <= {cycle_q[3:1], is_idle && (has_write || arvalid_i)};
    if (is_idle && (has_write || arvalid_i)) begin
      {is_write_o, address_o, is_whole_q} <= writes ? {1'b1, awaddr_i, &wstrb_i} : {1'b0, araddr_i, 1'b1};
      write_data_o <= wdata_i;
    end

    if (cycle_q[1]) allowed_q <= allowed_i && is_whole_q;
    write_o <= cycle_q[1] && allowed_i && is_whole_q && is_write_o;
    if (cycle_q[4]) rdata_o <= allowed_q ? read_data_i : '0;

    bvalid_o <= cycle_q[4] && is_write_o || bvalid_o && !bready_i;
    rvalid_o <= cycle_q[4] && !is_write_o || rvalid_o && !rready_i;

    if (!rst_ni) {cycle_q, is_write_o, write_o, bvalid_o, rvalid_o, allowed_q, rdata_o} <= '0;
  end

  assign {awready_o, wready_o} = {2{cycle_q[1] && is_write_o}};
  assign arready_o = cycle_q[1] && !is_write_o;
  assign {bresp_o, rresp_o} = {2{allowed_q ? Okay : SlaveError}};

endmodule
