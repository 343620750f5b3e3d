//! Flattens statements and calls into nodes over Fp.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use num_bigint::{BigUint, Sign};

use super::syntax::{Atom, Declaration, Expression, Function, Name, TYPES, type_names};
use crate::formula::{Formula, Node};
use crate::source::Place;
use crate::{Error, Values};

pub const MOST_OPERATIONS: usize = 1_000_000;
const DEEPEST_CALL: usize = 64;

/// The nodes of an element's coefficients, the lowest first. The length is its type.
pub type Value = Vec<usize>;

/// Functions by their names and their operands' sizes.
pub type Library<'a> = HashMap<(&'a str, Vec<usize>), &'a Function<'a>>;

/// One run of a function.
pub struct Scope<'a> {
    pub function: &'a Function<'a>,
    pub values: HashMap<&'a str, Value>,
    /// The names whose last value nothing has read.
    pub unread: HashSet<&'a str>,
    /// Of the statement that is running.
    span: Range<usize>,
}

pub struct Expansion<'a> {
    library: &'a Library<'a>,
    pub modulus: &'a BigUint,
    constants: &'a Values,
    pub formula: Formula,
    /// With the place of each one's first use.
    pub inputs: Vec<(String, Place)>,
    /// The nodes of the inputs and the constants, by their names.
    pub parameters: HashMap<String, usize>,
    pub inversions: HashMap<usize, Place>,
    /// The main function first.
    pub scopes: Vec<Scope<'a>>,
    /// Statements and operations so far.
    work: usize,
}

impl<'a> Expansion<'a> {
    /// Runs the main function, whose scope stays open.
    pub fn of(
        main: &'a Function<'a>,
        library: &'a Library<'a>,
        modulus: &'a BigUint,
        constants: &'a Values,
    ) -> Result<Self, Error> {
        let mut expansion = Self {
            library,
            modulus,
            constants,
            formula: Formula::default(),
            inputs: Vec::new(),
            parameters: HashMap::new(),
            inversions: HashMap::new(),
            scopes: Vec::new(),
            work: 0,
        };
        expansion.open(main);
        let mut arguments = Vec::new();
        for input in &main.inputs {
            let size = expansion.part_size(input.size, &input.names)?;
            let coefficients =
                input.names.iter().flat_map(|name| coefficient_names(name.text, size).map(move |text| (text, name)));
            arguments.push(coefficients.map(|(text, name)| expansion.parameter(text, name)).collect());
        }
        expansion.run(arguments)?;
        Ok(expansion)
    }

    fn open(&mut self, function: &'a Function<'a>) {
        self.scopes.push(Scope { function, values: HashMap::new(), unread: HashSet::new(), span: 0..0 });
    }

    fn scope(&mut self) -> &mut Scope<'a> {
        self.scopes.last_mut().expect("the main function stays open")
    }

    fn error_at(&mut self, span: Range<usize>, cause: impl std::fmt::Display) -> Error {
        self.scope().function.source.error(span, cause)
    }

    pub fn error(&mut self, cause: impl std::fmt::Display) -> Error {
        let span = self.scope().span.clone();
        self.error_at(span, cause)
    }

    /// The main function's statement that is running.
    pub fn outermost(&self) -> Place {
        self.scopes[0].function.place(self.scopes[0].span.clone())
    }

    pub fn spend(&mut self, operations: usize) -> Result<(), Error> {
        self.work += operations;
        if self.work > MOST_OPERATIONS {
            return Err(self
                .outermost()
                .error(format_args!("here the file expands past the limit of {MOST_OPERATIONS} operations")));
        }
        Ok(())
    }

    fn parameter(&mut self, text: String, name: &Name) -> usize {
        let place = self.scope().function.place(name.span());
        *self.parameters.entry(text).or_insert_with_key(|text| match self.constants.get(text) {
            Some(value) => self.formula.push(Node::Constant(value % self.modulus)),
            None => {
                self.inputs.push((text.clone(), place));
                self.formula.inputs += 1;
                self.formula.push(Node::Input(self.inputs.len() - 1))
            }
        })
    }

    fn part_size(&mut self, size: usize, names: &[Name]) -> Result<usize, Error> {
        let part = TYPES.iter().map(|known| known.1).find(|part| part * names.len() == size);
        let cause = || format!("a {} does not split into {} parts", type_names(&[size]), names.len());
        part.ok_or_else(|| self.error_at(names[0].span().start..names[names.len() - 1].span().end, cause()))
    }

    fn bind(&mut self, names: &[Name<'a>], mut values: Vec<Value>) -> Result<(), Error> {
        if let [whole] = &values[..] {
            values = whole.chunks(self.part_size(whole.len(), names)?).map(Vec::from).collect();
        } else if values.len() != names.len() {
            return Err(self.error(format_args!("this gives {} values, not {}", values.len(), names.len())));
        }
        self.scope().values.extend(names.iter().map(|name| name.text).zip(values));
        Ok(())
    }

    fn run(&mut self, arguments: Vec<Value>) -> Result<(), Error> {
        let function = self.scope().function;
        for (input, argument) in function.inputs.iter().zip(arguments) {
            self.bind(&input.names, vec![argument])?;
        }
        for statement in &function.body {
            self.scope().span = statement.span.clone();
            let (work, values) = (self.work, self.evaluate(&statement.expression)?);
            // Moves cost nothing on the machine, but a file could ask for any number of them.
            self.spend(usize::from(self.work == work))?;
            self.bind(&statement.targets, values)?;
            self.scope().unread.extend(statement.targets.iter().map(|name| name.text));
        }
        Ok(())
    }

    /// The value of each part of a declared output.
    pub fn output(&mut self, output: &Declaration<'a>) -> Result<Vec<Value>, Error> {
        let size = self.part_size(output.size, &output.names)?;
        let part = |name: &Name| match self.scope().values.get(name.text).cloned() {
            Some(value) if value.len() <= size => Ok(self.widened(&value, size)),
            Some(value) => {
                let (found, wanted) = (type_names(&[value.len()]), type_names(&[size]));
                Err(self.error_at(name.span(), format_args!("the output `{}` is a {found}, not a {wanted}", name.text)))
            }
            None => Err(self.error_at(name.span(), format_args!("no line assigns the output `{}`", name.text))),
        };
        output.names.iter().map(part).collect()
    }

    pub fn defines(&self, name: &str, arguments: &[&Value]) -> bool {
        self.library.contains_key(&(name, arguments.iter().map(|value| value.len()).collect()))
    }

    pub fn call(&mut self, name: &'a str, arguments: &[&Value]) -> Result<Vec<Value>, Error> {
        let sizes: Vec<_> = arguments.iter().map(|value| value.len()).collect();
        let Some(&function) = self.library.get(&(name, sizes.clone())) else {
            return Err(self.error(format_args!("no function `{name}` takes {}", type_names(&sizes))));
        };
        if self.scopes.iter().any(|scope| std::ptr::eq(scope.function, function)) {
            return Err(self.error(format_args!("`{name}` of {} is recursive", type_names(&sizes))));
        }
        if self.scopes.len() > DEEPEST_CALL {
            return Err(self.error(format_args!("calls nest deeper than the limit of {DEEPEST_CALL}")));
        }
        self.spend((function.inputs.len() + function.outputs.len()) / 4)?;
        self.open(function);
        self.run(arguments.iter().copied().cloned().collect())?;
        let results = function.outputs.iter().map(|output| Ok(self.output(output)?.concat())).collect();
        self.scopes.pop();
        results
    }

    fn magnitude(&mut self, atom: &Atom<'a>) -> Value {
        match atom {
            Atom::Number(number) => vec![self.formula.push(Node::Constant(number.magnitude() % self.modulus))],
            Atom::Name { name, .. } => {
                self.scope().unread.remove(name.text);
                self.scope()
                    .values
                    .get(name.text)
                    .cloned()
                    .unwrap_or_else(|| vec![self.parameter(name.text.into(), name)])
            }
        }
    }

    fn signed_like(&mut self, atom: &Atom, value: Value) -> Result<Value, Error> {
        let is_negated = match atom {
            Atom::Name { is_negated, .. } => *is_negated,
            Atom::Number(number) => number.sign() == Sign::Minus,
        };
        if is_negated { self.negate(&value) } else { Ok(value) }
    }

    fn atom(&mut self, atom: &Atom<'a>) -> Result<Value, Error> {
        let magnitude = self.magnitude(atom);
        self.signed_like(atom, magnitude)
    }

    fn atoms(&mut self, atoms: &[Atom<'a>]) -> Result<Vec<Value>, Error> {
        atoms.iter().map(|atom| self.atom(atom)).collect()
    }

    fn evaluate(&mut self, expression: &Expression<'a>) -> Result<Vec<Value>, Error> {
        let value = match expression {
            Expression::Call(name, arguments) => {
                let arguments = self.atoms(arguments)?;
                return self.call(name, &arguments.iter().collect::<Vec<_>>());
            }
            Expression::Binary(a, operator, b) => {
                let (a, b) = (self.atom(a)?, self.atom(b)?);
                self.binary(operator, &a, &b)?
            }
            Expression::Power(base, exponent) => {
                let magnitude = self.magnitude(base);
                let power = self.power(magnitude, exponent)?;
                self.signed_like(base, power)?
            }
            Expression::Tuple(parts) => {
                let parts = self.atoms(parts)?;
                let size = parts.iter().map(Vec::len).max().unwrap_or(1);
                if TYPES.iter().all(|known| known.1 != size * parts.len()) {
                    return Err(self.error(format_args!(
                        "no type has {} parts of {}",
                        parts.len(),
                        type_names(&[size])
                    )));
                }
                parts.iter().flat_map(|part| self.widened(part, size)).collect()
            }
        };
        Ok(vec![value])
    }
}

pub fn coefficient_names(name: &str, size: usize) -> impl Iterator<Item = String> {
    (0..size).map(move |index| if size == 1 { name.into() } else { format!("{name}.{index}") })
}
