//! The grammar of three-operand files and function files. Each line stands alone.

use std::ops::Range;

use num_bigint::BigInt;

use crate::source::Place;
use crate::{Error, Source};

const MOST_DIGITS: usize = 1300;

/// The names of the types, and their coefficients in Fp. Each extends the one before.
pub const TYPES: [(&str, usize); 4] = [("GFP", 1), ("GFP2", 2), ("GFP6", 6), ("GFP12", 12)];

#[derive(Clone, Copy)]
pub struct Name<'a> {
    pub text: &'a str,
    start: usize,
}

impl Name<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

pub enum Atom<'a> {
    Name { name: Name<'a>, is_negated: bool },
    Number(BigInt),
}

pub enum Expression<'a> {
    /// One value, or the parts of an element of a larger field.
    Tuple(Vec<Atom<'a>>),
    Binary(Atom<'a>, &'a str, Atom<'a>),
    /// The sign applies last.
    Power(Atom<'a>, BigInt),
    Call(&'a str, Vec<Atom<'a>>),
}

pub struct Statement<'a> {
    pub targets: Vec<Name<'a>>,
    pub expression: Expression<'a>,
    pub span: Range<usize>,
}

/// A value of `size` coefficients, under one name or a name for each part.
pub struct Declaration<'a> {
    pub size: usize,
    pub names: Vec<Name<'a>>,
}

enum Line<'a> {
    /// A name and the sizes of the operands.
    Header(Name<'a>, Vec<usize>),
    Inputs(Vec<Declaration<'a>>),
    Outputs(Vec<Declaration<'a>>),
    Statement(Statement<'a>),
}

pub struct Function<'a> {
    pub source: &'a Source,
    /// None for the lines before a file's first header.
    pub name: Option<Name<'a>>,
    pub inputs: Vec<Declaration<'a>>,
    pub outputs: Vec<Declaration<'a>>,
    pub body: Vec<Statement<'a>>,
}

impl Function<'_> {
    pub fn place(&self, span: Range<usize>) -> Place {
        Place(self.source.clone(), span)
    }

    pub fn sizes(&self) -> Vec<usize> {
        self.inputs.iter().map(|input| input.size).collect()
    }
}

peg::parser! {
    grammar grammar(offset: usize) for str {
        rule _ = quiet!{ [c if c.is_whitespace() || c == '\u{feff}']* }
        rule letter() = [c if c.is_alphanumeric() || c == '_']
        rule end() = _ (quiet!{ (";" _)? (("#" / "//") [_]*)? ![_] } / expected!("the end of the line"))
        rule token<T>(inner: rule<T>) -> Name<'input> = at:position!() text:$(inner()) { Name { text, start: offset + at } }
        rule name() -> Name<'input> = quiet!{ token(<!['0'..='9'] letter()+ "'"*>) } / expected!("a name")
        rule list<T>(item: rule<T>) -> Vec<T> = item() ++ (_ "," _)
        rule tuple<T>(item: rule<T>) -> Vec<T> = "(" _ items:list(<item()>) _ ")" { items }
        rule names() -> Vec<Name<'input>> = tuple(<name()>) / name:name() { vec![name] }

        rule digits() -> (&'input str, u32)
            = quiet!{ "0x" digits:$([c if c.is_ascii_hexdigit()]+) { (digits, 16) } / digits:$(['0'..='9']+) { (digits, 10) } }
            / expected!("a number")
        rule is_negated() -> bool = quiet!{ "-" _ { true } } / { false }
        rule number() -> BigInt = is_negated:is_negated() digits:digits() {?
            let is_short = digits.0.len() <= MOST_DIGITS;
            let value = is_short.then(|| BigInt::parse_bytes(digits.0.as_bytes(), digits.1)).flatten();
            value.map(|value| if is_negated { -value } else { value }).ok_or("a number of at most 1300 digits")
        }
        rule atom() -> Atom<'input>
            = is_negated:is_negated() name:name() { Atom::Name { name, is_negated } }
            / number:number() { Atom::Number(number) }
        rule operator() -> &'input str = quiet!{ !"//" text:$(['+' | '-' | '*' | '/']) { text } } / expected!("an operator")
        rule expression() -> Expression<'input>
            = name:name() _ arguments:(quiet!{ &"(" } all:tuple(<atom()>) { all }) { Expression::Call(name.text, arguments) }
            / base:atom() _ quiet!{ "^" / "**" } _ exponent:number() { Expression::Power(base, exponent) }
            / a:atom() _ operator:operator() _ b:atom() { Expression::Binary(a, operator, b) }
            / atom:atom() { Expression::Tuple(vec![atom]) }
            / parts:tuple(<atom()>) { Expression::Tuple(parts) }
        rule statement() -> Statement<'input>
            = targets:names() _ (":=" / "=" / ":") _ start:position!() expression:expression() end:position!() {
                Statement { targets, expression, span: offset + start..offset + end }
            }

        rule size() -> usize
            = quiet!{ name:name() {? TYPES.iter().find(|known| known.0 == name.text).map(|known| known.1).ok_or("") } }
            / expected!("GFP, GFP2, GFP6 or GFP12")
        rule same_type() -> Vec<Declaration<'input>> = size:size() _ all:list(<!size() names:names() { names }>) {
            all.into_iter().map(|names| Declaration { size, names }).collect()
        }
        rule declarations() -> Vec<Declaration<'input>>
            = !letter() _ all:list(<same_type()>) { all.into_iter().flatten().collect() }

        pub rule line() -> Option<Line<'input>>
            = _ statement:statement() end() { Some(Line::Statement(statement)) }
            / _ quiet!{ "IN" } all:declarations() end() { Some(Line::Inputs(all)) }
            / _ quiet!{ "OUT" } all:declarations() end() { Some(Line::Outputs(all)) }
            / _ name:(name() / quiet!{ token(<operator()>) }) _ quiet!{ "," } _ sizes:list(<size()>) end() {
                Some(Line::Header(name, sizes))
            }
            / quiet!{ end() } { None }
    }
}

/// The lines before the first header, and then each function.
pub fn parse(source: &Source, most_lines: usize) -> Result<Vec<Function<'_>>, Error> {
    let empty = |name| Function { source, name, inputs: Vec::new(), outputs: Vec::new(), body: Vec::new() };
    let (mut functions, mut function, mut headers) = (Vec::new(), empty(None), Vec::new());
    let (mut offset, mut lines) = (0, 0);
    for text in source.text().split('\n') {
        let line = grammar::line(text, offset).map_err(|error| {
            let (at, mut expected) = (offset + error.location.offset, error.expected.tokens().collect::<Vec<_>>());
            expected.retain(|token| !token.is_empty());
            let has_more =
                source.text()[at..].starts_with(['+', '-', '*', '/', '^']) && expected == ["the end of the line"];
            let hint = if has_more { ": a line holds one operation" } else { "" };
            source.error(at..at, format_args!("expected {}{hint}", expected.join(" or ")))
        })?;
        lines += usize::from(line.is_some());
        if lines > most_lines {
            return Err(
                source.error(offset..offset, format_args!("the file has more than the limit of {most_lines} lines"))
            );
        }
        match line {
            Some(Line::Header(name, sizes)) => {
                functions.push(std::mem::replace(&mut function, empty(Some(name))));
                headers.push((name, sizes));
            }
            Some(Line::Inputs(all)) => function.inputs.extend(all),
            Some(Line::Outputs(all)) => function.outputs.extend(all),
            Some(Line::Statement(statement)) => function.body.push(statement),
            None => {}
        }
        offset += text.len() + 1;
    }
    functions.push(function);
    for (function, (name, sizes)) in functions[1..].iter().zip(headers) {
        if function.sizes() != sizes {
            let (wanted, found) = (type_names(&sizes), type_names(&function.sizes()));
            return Err(
                source.error(name.span(), format_args!("this header takes {wanted}, but its IN lines declare {found}"))
            );
        }
        if function.outputs.is_empty() {
            return Err(source.error(name.span(), "this function has no OUT line"));
        }
    }
    Ok(functions)
}

pub fn type_names(sizes: &[usize]) -> String {
    let names: Vec<_> =
        sizes.iter().flat_map(|size| TYPES.iter().find(|known| known.1 == *size)).map(|known| known.0).collect();
    if names.is_empty() { "nothing".into() } else { names.join(", ") }
}
