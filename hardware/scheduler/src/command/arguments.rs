//! The command line.

use std::ops::Range;
use std::path::PathBuf;

use clap::{Args, Parser, ValueEnum};
use neon_pairing::DynCurve;
use num_bigint::{BigInt, BigUint};

/// Compiles field formulas and whole pairings into a coprocessor's program.
#[derive(Parser)]
#[command(name = "pairing-scheduler", version)]
pub enum Command {
    /// Compile a pairing, and check it on the simulator against neon-pairing
    Pairing {
        #[command(flatten)]
        curve: Curve,
        #[command(flatten)]
        job: Job,
    },
    /// Compile a three-operand file or a function file, and run it on the simulator
    Run {
        #[command(flatten)]
        file: File,
        /// An input's value
        #[arg(long, value_name = "NAME=VALUE", value_parser = assignment)]
        set: Vec<(String, BigInt)>,
        #[command(flatten)]
        job: Job,
    },
    /// Compile a file without running it
    Compile {
        #[command(flatten)]
        file: File,
        #[command(flatten)]
        job: Job,
    },
    /// Print the paper's Tables V and VI anew, for 1 to 12 multipliers
    Sweep {
        #[command(flatten)]
        curve: Curve,
        #[command(flatten)]
        target: Target,
        /// Write the tables as CSV, and a chart of time and time × area, into this folder
        #[arg(long, value_name = "FOLDER")]
        write: Option<PathBuf>,
    },
    /// Generate the ROM and the constants of the coprocessor in hardware/rtl
    Core {
        #[command(flatten)]
        curve: Curve,
        /// The execution unit
        #[arg(long, default_value = "fast")]
        unit: Unit,
        /// The paper unit's multipliers, from 1 to 12 [default: 2]
        #[arg(long, value_name = "N")]
        multipliers: Option<usize>,
        /// Write the files into this folder
        #[arg(long, value_name = "FOLDER")]
        write: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Unit {
    /// One pipelined multiplier on 30 DSP blocks, for primes of up to 254 bits
    Fast,
    /// Winograd's word-serial multipliers, for any curve
    Paper,
}

#[derive(Args)]
pub struct Curve {
    /// A built-in curve
    #[arg(long, default_value = "bn254_nogami", value_parser = curve)]
    pub curve: DynCurve,
}

#[derive(Args)]
pub struct File {
    /// The formulas
    pub file: PathBuf,
    /// The field's modulus, in decimal or after 0x
    #[arg(long, value_name = "P", value_parser = modulus)]
    pub modulus: BigUint,
    /// A parameter's value that is compiled in, such as a=0 or XI=1
    #[arg(long, value_name = "NAME=VALUE", value_parser = assignment)]
    pub constant: Vec<(String, BigInt)>,
    /// The outputs, in place of the file's own
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub output: Vec<String>,
    /// A further file of functions
    #[arg(long, value_name = "FILE")]
    pub library: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Target {
    /// `paper`, `fast`, `pipelined`, or a machine's TOML file
    #[arg(long, default_value = "paper")]
    pub machine: String,
    /// How operations get their cycles
    #[arg(long, default_value = "search")]
    pub scheduler: Method,
    /// The most memory words to use. Fewer cost cycles [default: 128 for a pairing]
    #[arg(long, value_name = "N")]
    pub memory_words: Option<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Method {
    /// A search over list schedules
    Search,
    /// The paper's Algorithm 2
    Paper,
}

#[derive(Args)]
pub struct Job {
    #[command(flatten)]
    pub target: Target,
    /// The number of multipliers, in place of the machine's
    #[arg(long, value_name = "N")]
    pub multipliers: Option<usize>,
    /// Write the assembly, the ROM, the schedule, the timeline and the graphs into this folder
    #[arg(long, value_name = "FOLDER")]
    pub write: Option<PathBuf>,
    /// The cycles that the timeline shows [default: 0..4000]
    #[arg(long, value_name = "FROM..TO", value_parser = window, requires = "write")]
    pub window: Option<Range<usize>>,
}

fn curve(name: &str) -> Result<DynCurve, String> {
    let names: Vec<_> = DynCurve::built_in().map(DynCurve::name).collect();
    DynCurve::by_name(name).map_err(|_| format!("the curves are {}", names.join(", ")))
}

fn integer(text: &str) -> Result<BigInt, String> {
    let (sign, magnitude) = text.trim().strip_prefix('-').map_or((1, text.trim()), |magnitude| (-1, magnitude));
    let magnitude = magnitude.to_ascii_lowercase();
    let (digits, radix) = magnitude.strip_prefix("0x").map_or((&*magnitude, 10), |digits| (digits, 16));
    let value = BigUint::parse_bytes(digits.as_bytes(), radix).map(BigInt::from);
    value.map(|value| sign * value).ok_or_else(|| format!("`{text}` is not an integer, in decimal or after 0x"))
}

fn modulus(text: &str) -> Result<BigUint, String> {
    integer(text)?
        .to_biguint()
        .filter(|modulus| modulus.bits() > 1)
        .ok_or_else(|| "the modulus must be at least 2".into())
}

fn assignment(text: &str) -> Result<(String, BigInt), String> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.trim().into(), integer(value)?))
}

fn window(text: &str) -> Result<Range<usize>, String> {
    let ends = text.split_once("..").and_then(|(from, to)| Some(from.parse().ok()?..to.parse().ok()?));
    ends.ok_or_else(|| "expected two cycles, such as 5000..9000".into())
}
