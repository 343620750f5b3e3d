//! Formulas from files.

mod expand;
mod operators;
mod outputs;
mod syntax;

use std::collections::HashSet;

use expand::{Expansion, Library, MOST_OPERATIONS, coefficient_names};
use num_bigint::BigUint;
use syntax::{Function, parse, type_names};

use crate::formulas::{Interface, Way};
use crate::{Error, Formulas, Source, Values};

const LONGEST_MODULUS: u64 = 4096;

macro_rules! shipped {
    ($name:literal) => {
        Source::new($name, include_bytes!(concat!("../../library/", $name)))
    };
}

/// How to read a file of formulas.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FileOptions {
    /// Names whose values are known when compiling, so that a product with 0, 1 or 3 takes no multiplier.
    pub constants: Values,
    /// The outputs, in place of the file's own.
    pub outputs: Vec<String>,
    /// Files of functions. A later one replaces functions of an earlier one, and of the tower's library.
    pub libraries: Vec<Source>,
}

impl Formulas {
    /// Reads a three-operand file or a function file.
    ///
    /// # Errors
    ///
    /// If a file is wrong, recursive or too large, if the modulus is below 2 or longer than 4096 bits, or if the file
    /// divides and the modulus is not prime.
    pub fn read(source: &Source, modulus: &BigUint, options: &FileOptions) -> Result<Self, Error> {
        require!(
            (2..=LONGEST_MODULUS).contains(&modulus.bits()),
            "the modulus must be at least 2, and at most {LONGEST_MODULUS} bits long"
        );
        let tower = [shipped!("fp2.fn")?, shipped!("fp6.fn")?, shipped!("fp12.fn")?];
        let products = [shipped!("fp2_karatsuba.fn")?, shipped!("fp2_schoolbook.fn")?];
        let (own, products) = (parse(source, MOST_OPERATIONS)?, libraries(&products)?);
        let others = libraries(tower.iter().chain(&options.libraries))?;
        let main = own.iter().find(|function| !is_empty(function));
        let main = main.ok_or_else(|| source.error(0..0, "the file holds no formula"))?;

        let (mut ways, mut interface) = (Vec::<std::sync::Arc<Way>>::new(), None);
        for products in &products {
            let library = library([products].into_iter().chain(&others).chain([&own]))?;
            let mut expansion = Expansion::of(main, &library, modulus, &options.constants)?;
            let outputs = outputs::outputs(&mut expansion, &options.outputs)?;
            let Expansion { mut formula, inputs, inversions, parameters, .. } = expansion;
            if let Some(unused) = options.constants.keys().find(|name| !parameters.contains_key(*name)) {
                return Err(Error::new(format_args!("no formula reads the constant `{unused}`")));
            }
            if let Some((_, place)) =
                inversions.iter().min_by_key(|(node, _)| **node).filter(|_| !inverts_by_fermat(modulus))
            {
                return Err(place.error("this divides, so the modulus must be prime, and it is not"));
            }
            formula.outputs = outputs.iter().flat_map(|(_, value)| value).copied().collect();
            let outputs = outputs.iter().flat_map(|(name, value)| coefficient_names(name, value.len())).collect();
            let (inputs, places) = inputs.into_iter().unzip();
            interface = Some(Interface { modulus: modulus.clone(), inputs, outputs, places, usual_words: usize::MAX });
            if ways.iter().all(|way| way.formula != formula) {
                ways.push(Way::new(formula, &[], inversions));
            }
        }
        Ok(Self { interface: interface.expect("there are two ways").into(), ways })
    }
}

fn is_empty(function: &Function) -> bool {
    function.body.is_empty() && function.outputs.is_empty()
}

fn libraries<'a>(sources: impl IntoIterator<Item = &'a Source>) -> Result<Vec<Vec<Function<'a>>>, Error> {
    let functions = |source: &'a Source| match parse(source, MOST_OPERATIONS)? {
        functions if is_empty(&functions[0]) => Ok(functions),
        _ => Err(source.error(0..0, "a library must start with a function's header")),
    };
    sources.into_iter().map(functions).collect()
}

fn library<'a>(files: impl Iterator<Item = &'a Vec<Function<'a>>>) -> Result<Library<'a>, Error> {
    let mut library = Library::new();
    for file in files {
        let mut seen = HashSet::new();
        for (function, name) in file.iter().filter_map(|function| Some((function, function.name?))) {
            if !seen.insert((name.text, function.sizes())) {
                let cause = format!("`{}` of {} is defined twice", name.text, type_names(&function.sizes()));
                return Err(function.source.error(name.span(), cause));
            }
            library.insert((name.text, function.sizes()), function);
        }
    }
    Ok(library)
}

/// The machine inverts by a power, so this is the test that matters. A number that fools it also inverts its units.
fn inverts_by_fermat(modulus: &BigUint) -> bool {
    let bases = [2u8, 3, 5, 7, 11, 13, 17, 19].map(BigUint::from);
    bases.iter().take_while(|&base| base < modulus).all(|base| base.modpow(&(modulus - 1u8), modulus).bits() == 1)
}
