//! The ROM and the constants, for hardware tools.

use num_bigint::BigUint;

use super::lines;
use crate::assembly::Rom;

fn layout(rom: &Rom) -> String {
    let Rom { wait_bits, address_bits, .. } = rom;
    format!("From the top bit: opcode (3), wait ({wait_bits}), result, left and right ({address_bits} each).")
}

/// For `$readmemh`.
pub fn instructions(rom: &Rom) -> String {
    let digits = rom.width().div_ceil(4);
    lines([format!("// {}", layout(rom))].into_iter().chain(rom.words.iter().map(|word| format!("{word:0digits$x}"))))
}

/// For `$readmemh`: the memory's first words.
pub fn words(words: &[BigUint], bits: u64) -> String {
    let digits = bits.div_ceil(4) as usize;
    lines(words.iter().map(|value| format!("{value:0digits$x}")))
}

pub fn vhdl(rom: &Rom) -> String {
    let (width, last) = (rom.width(), rom.words.len() - 1);
    let words: Vec<_> =
        rom.words.iter().enumerate().map(|(at, word)| format!("    {at} => \"{word:0width$b}\"")).collect();
    format!(
        "-- {layout}
library ieee;
use ieee.std_logic_1164.all;

entity program_rom is
  port (
    clock       : in  std_logic;
    address     : in  natural range 0 to {last};
    instruction : out std_logic_vector({top} downto 0)
  );
end entity;

architecture rtl of program_rom is
  type words is array (0 to {last}) of std_logic_vector({top} downto 0);
  constant program : words := (
{words}
  );
begin
  process (clock)
  begin
    if rising_edge(clock) then
      instruction <= program(address);
    end if;
  end process;
end architecture;
",
        layout = layout(rom),
        top = width - 1,
        words = words.join(",\n"),
    )
}
