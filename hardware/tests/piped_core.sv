// The core behind standard input and output, for the driver's tests. A command is a letter and two hexadecimal numbers.
// The clock runs only during a command.
module piped_core;

  localparam int StandardInput = 32'h8000_0000;

  logic clk = 0, resetn = 0, awvalid = 0, arvalid = 0, awready, arready, unused_wready, bvalid, rvalid, irq;
  logic [1:0] bresp, rresp;
  logic [31:0] address = 0, value = 0, rdata, since_write = 0;
  logic [7:0] command;

  pairing_core u_core (
      .s_axi_aclk   (clk),
      .s_axi_aresetn(resetn),
      .s_axi_awaddr (address[11:0]),
      .s_axi_awvalid(awvalid),
      .s_axi_awready(awready),
      .s_axi_wdata  (value),
      .s_axi_wstrb  ('1),
      .s_axi_wvalid (awvalid),
      .s_axi_wready (unused_wready),
      .s_axi_bresp  (bresp),
      .s_axi_bvalid (bvalid),
      .s_axi_bready (1'b1),
      .s_axi_araddr (address[11:0]),
      .s_axi_arvalid(arvalid),
      .s_axi_arready(arready),
      .s_axi_rdata  (rdata),
      .s_axi_rresp  (rresp),
      .s_axi_rvalid (rvalid),
      .s_axi_rready (1'b1),
      .irq
  );

  task automatic tick();
    #1 clk = 1;
    #1 clk = 0;
    since_write++;
  endtask

  initial begin
    tick();
    resetn = 1;
    while ($fscanf(StandardInput, " %c %h %h", command, address, value) == 3) begin
      if (address >= 'h1000) $fatal(1, "the address lies outside the core");
      case (command)
        "w": begin
          awvalid = 1;
          while (!awready) tick();
          tick();
          {awvalid, since_write} = '0;
          while (!bvalid) tick();
          if (bresp != 0) $fatal(1, "the core refuses a write");
        end
        "r": begin
          arvalid = 1;
          while (!arready) tick();
          tick();
          arvalid = 0;
          while (!rvalid) tick();
          if (rresp != 0) $fatal(1, "the core refuses a read");
          $display("%h", rdata);
        end
        // Runs until the interrupt, for at most so many cycles. It answers with the cycles since the last write.
        "i": begin
          for (int left = value; left > 0 && !irq; left--) tick();
          $display("%h", since_write);
        end
        "x": begin
          resetn = 0;
          tick();
          resetn = 1;
        end
        default: $fatal(1, "unknown command");
      endcase
      $fflush();
    end
    $finish;
  end

endmodule
