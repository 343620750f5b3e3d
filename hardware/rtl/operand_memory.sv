// The field elements, in block RAM. Its first contents are the program's constants.
module operand_memory #(
    parameter int Width = 255,
    parameter int Lanes = (Width + 31) / 32,
    parameter int AddressBits = 8,
    // Whether a write takes the right operand's port. If not, synthesis keeps two copies.
    parameter bit TwoPorts = 1'b0,
    parameter ConstantsFile = ""
) (
    input  logic                   clk_i,
    input  logic [AddressBits-1:0] left_address_i,
    input  logic [AddressBits-1:0] right_address_i,
    // Two cycles after their addresses: block RAM leaves little of the first.
    output logic [      Width-1:0] left_o,
    output logic [      Width-1:0] right_o,
    // One bit for each 32 of the word.
    input  logic [      Lanes-1:0] write_i,
    input  logic [AddressBits-1:0] write_address_i,
    input  logic [      Width-1:0] data_i
);

  // No word is read in the cycle of its write.
  (* ram_style = "block", no_rw_check *)
  logic [32*Lanes-1:0] words[2**AddressBits];
  initial $readmemh(ConstantsFile, words);

  logic [AddressBits-1:0] right_address, write_address;
  assign right_address = TwoPorts && |write_i ? write_address_i : right_address_i;
  assign write_address = TwoPorts ? right_address : write_address_i;

  logic [32*Lanes-1:0] data;
  logic [Width-1:0] left_q, right_q;
  assign data = (32 * Lanes)'(data_i);

  always @(posedge clk_i) begin
    for (int lane = 0; lane < Lanes; lane++) begin
      if (write_i[lane]) words[write_address][32*lane+:32] <= data[32*lane+:32];
    end
    right_q <= words[right_address][Width-1:0];
  end

  always_ff @(posedge clk_i) begin
    left_q <= words[left_address_i][Width-1:0];
    {left_o, right_o} <= {left_q, right_q};
  end

endmodule
