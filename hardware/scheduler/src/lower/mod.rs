//! Turns a formula into the machine's operations, in the ways that suit the machine.

mod builder;
mod power;

use builder::{Builder, Term};
use num_bigint::BigUint;

use crate::bound::Bound;
use crate::formula::{Formula, Node};
use crate::graph::{Graph, Operand};
use crate::machine::Timing;

/// The shares in a [`Style`] are out of this.
const WHOLE: usize = 4;
/// How many graphs are worth scheduling.
const SHORTLIST: usize = 4;

/// One way to trade products for sums.
#[derive(Clone, Copy, Default)]
struct Style {
    /// The share of Fp2's products that take three products and five sums, not four and two.
    karatsuba_products: usize,
    /// The share of its squares that take two products and three sums, not three and two.
    karatsuba_squares: usize,
    /// Whether a square's 2ab is (2a)b.
    doubles_first: bool,
    /// Whether 2a + 2b becomes 2(a + b).
    shares_factors: bool,
    most_sums_for_a_multiple: u32,
    shortens_powers: bool,
}

/// The most promising graphs for a formula.
pub fn shortlist(formula: &Formula, modulus: &BigUint, machine: &Timing) -> Vec<Graph> {
    let mut best: Vec<(usize, Graph)> = Vec::new();
    for style in styles(formula) {
        let graph = lower(formula, modulus, style);
        let bound = Bound::of_graph(&graph, machine);
        // The lesser limits matter too: they leave the scheduler room.
        let cost = 8 * bound.cycles() + bound.multiplier_load + bound.adder_load + bound.critical_path;
        if best.iter().all(|(known, _)| *known != cost) {
            best.insert(best.partition_point(|(known, _)| *known < cost), (cost, graph));
            best.truncate(SHORTLIST);
        }
    }
    best.into_iter().map(|(_, graph)| graph).collect()
}

/// Every combination of the choices that the formula leaves open.
fn styles(formula: &Formula) -> Vec<Style> {
    let has = |test: fn(&Node) -> bool| formula.nodes.iter().any(test);
    let has_squares = has(|node| matches!(node, Node::Real([a, b, c, d]) if (a, b) == (c, d)));
    let has_products = has(|node| matches!(node, Node::Real([a, b, c, d]) if (a, b) != (c, d)));
    let has_powers = has(|node| matches!(node, Node::Power(..) | Node::Invert(_)));

    let mut styles = vec![Style::default()];
    let mut vary = |is_open: bool, choices: usize, choose: fn(&mut Style, usize)| {
        let chosen = |mut style, choice| {
            choose(&mut style, choice);
            style
        };
        let choices = if is_open { choices } else { 1 };
        styles = styles.iter().flat_map(|&style| (0..choices).map(move |choice| chosen(style, choice))).collect();
    };
    vary(has_products, WHOLE + 1, |style, share| style.karatsuba_products = share);
    vary(has_squares, WHOLE + 1, |style, share| style.karatsuba_squares = share);
    vary(has_squares, 2, |style, choice| style.doubles_first = choice == 1);
    vary(true, 2, |style, choice| style.shares_factors = choice == 1);
    vary(true, 3, |style, choice| style.most_sums_for_a_multiple = [8, 1, 0][choice]);
    vary(has_powers, 2, |style, choice| style.shortens_powers = choice == 1);
    styles
}

fn lower(formula: &Formula, modulus: &BigUint, style: Style) -> Graph {
    let mut builder = Builder::new(modulus, formula.inputs, style.most_sums_for_a_multiple);
    let power = if style.shortens_powers { power::shortest } else { power::cheapest };
    // A product's two parts come together, and take the same turn.
    let (mut terms, mut turns) = (Vec::<Term>::new(), [0; 2]);
    for node in &formula.nodes {
        let term = match *node {
            Node::Input(number) => Term::Multiple(1, Operand::Input(number)),
            Node::Constant(ref value) => Term::Constant(value.clone()),
            Node::Add([a, b]) => builder.add(&terms[a], &terms[b]),
            Node::Subtract([a, b]) => builder.subtract(&terms[a], &terms[b]),
            Node::Multiply([a, b]) => builder.multiply(&terms[a], &terms[b]),
            Node::Real(four) | Node::Imaginary(four) => {
                let (is_square, part) = (four[..2] == four[2..], usize::from(matches!(node, Node::Imaginary(_))));
                let (turn, [a, b, c, d]) = (&mut turns[usize::from(is_square)], four.map(|at| &terms[at]));
                *turn += 1 - part;
                let share = if is_square { style.karatsuba_squares } else { style.karatsuba_products };
                // Zeros and equal parts of a constant already save more than Karatsuba's method would.
                let karatsuba =
                    *turn * share % WHOLE < share && [a, b, c, d].iter().all(|term| matches!(term, Term::Multiple(..)));
                let both = match is_square {
                    true => complex_square(&mut builder, [a, b], karatsuba, style.doubles_first),
                    false => complex_product(&mut builder, [a, b, c, d], karatsuba),
                };
                both[part].clone()
            }
            Node::Power(base, ref exponent) => power(&mut builder, &terms[base], exponent),
            // Fermat's theorem. Modulo 2, the exponent 0 would take zero to one.
            Node::Invert(a) => power(&mut builder, &terms[a], &(modulus - 2u8).max(1u8.into())),
        };
        terms.push(if style.shares_factors { term } else { builder.settled(term) });
    }
    builder.finish(&formula.outputs.iter().map(|&output| terms[output].clone()).collect::<Vec<_>>())
}

fn complex_product(builder: &mut Builder, [a, b, c, d]: [&Term; 4], karatsuba: bool) -> [Term; 2] {
    let (ac, bd) = (&builder.multiply(a, c), &builder.multiply(b, d));
    let real = builder.subtract(ac, bd);
    let (first, second) = if karatsuba {
        let (left, right, both) = (&builder.add(a, b), &builder.add(c, d), &builder.add(ac, bd));
        (builder.multiply(left, right), builder.times(both, -1))
    } else {
        (builder.multiply(a, d), builder.multiply(b, c))
    };
    [real, builder.add(&first, &second)]
}

fn complex_square(builder: &mut Builder, [a, b]: [&Term; 2], karatsuba: bool, doubles_first: bool) -> [Term; 2] {
    let real = if karatsuba {
        let (sum, difference) = (&builder.add(a, b), &builder.subtract(a, b));
        builder.multiply(sum, difference)
    } else {
        let (aa, bb) = (&builder.multiply(a, a), &builder.multiply(b, b));
        builder.subtract(aa, bb)
    };
    let [before, after] = if doubles_first { [2, 1] } else { [1, 2] };
    let first = &builder.times(a, before);
    let product = &builder.multiply(first, b);
    [real, builder.times(product, after)]
}
