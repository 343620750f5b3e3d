//! Winograd, Shahid and Gaj's Tables V and VI, for 1 to 12 multipliers.

use neon_pairing::methods::recordings::Part;

pub const MOST_MULTIPLIERS: usize = 12;

pub struct Table {
    pub part: Part,
    pub title: &'static str,
    pub cycles: [usize; MOST_MULTIPLIERS],
    /// In percent, over the multiplier load.
    pub overheads: [usize; MOST_MULTIPLIERS],
    /// What to know before comparing.
    pub caveat: &'static str,
}

pub const TABLES: [Table; 4] = [
    Table {
        part: Part::EasyPart,
        title: "Table V: the easy part (PP_FEXP1)",
        cycles: [22665, 11958, 9679, 9685, 9199, 9076, 9036, 8900, 8912, 8748, 8657, 8604],
        overheads: [0, 3, 20, 57, 80, 107, 135, 155, 180, 197, 213, 232],
        caveat: "Ours includes the inversion in Fp. That is one chain of squares, longer than most of the paper's figures.",
    },
    Table {
        part: Part::HardPart,
        title: "Table V: the hard part (PP_FEXP2)",
        cycles: [7222, 4228, 4121, 4069, 3920, 3934, 3864, 3884, 3932, 3917, 3842, 3914],
        overheads: [0, 14, 60, 106, 134, 175, 209, 243, 289, 311, 331, 370],
        caveat: "Ours includes the three powers by u. The paper's hard part is too small to include them.",
    },
    Table {
        part: Part::LineProduct,
        title: "Table V: the product with a line (PP_FG)",
        cycles: [3058, 1768, 1353, 1161, 1128, 1138, 1120, 1115, 1117, 1098, 1096, 1096],
        overheads: [3, 15, 28, 42, 62, 98, 117, 145, 145, 177, 177, 226],
        caveat: "Ours takes 39 products or more, as suits the machine. The paper's takes 48.",
    },
    Table {
        part: Part::Pairing,
        title: "Table VI: the whole pairing",
        cycles: [972549, 546363, 475150, 427753, 424229, 416059, 407597, 408904, 403952, 405920, 399837, 403993],
        overheads: [1, 10, 40, 63, 96, 124, 149, 178, 201, 228, 247, 274],
        caveat: "The paper counts 107 doublings where 64 are right, and leaves out the powers by u.",
    },
];

/// The LUTs of the paper's execution unit.
pub fn area(multipliers: usize) -> usize {
    1719 + 993 * (multipliers - 1)
}
