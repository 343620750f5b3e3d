//! Which of a file's values are its outputs.

use std::collections::HashSet;

use super::expand::{Expansion, Value};
use crate::Error;

/// Those that the user chose, or else those that the file declares, or else those that look like results.
pub fn outputs<'a>(expansion: &mut Expansion<'a>, chosen: &'a [String]) -> Result<Vec<(&'a str, Value)>, Error> {
    let main = expansion.scopes[0].function;
    let mut declared = Vec::new();
    for output in &main.outputs {
        declared.extend(output.names.iter().map(|name| name.text).zip(expansion.output(output)?));
    }
    if chosen.is_empty() && !declared.is_empty() {
        return Ok(declared);
    }
    let (scope, mut seen) = (&expansion.scopes[0], HashSet::new());
    let mut names: Vec<_> = chosen.iter().map(String::as_str).collect();
    if names.is_empty() {
        let assigned = main.body.iter().flat_map(|statement| &statement.targets).map(|name| name.text);
        names.extend(assigned.filter(|name| scope.unread.contains(name) || is_result_coordinate(name, expansion)));
    }
    names.retain(|name| seen.insert(*name));
    let value = |name: &str| {
        scope.values.get(name).cloned().ok_or_else(|| Error::new(format_args!("no line assigns the output `{name}`")))
    };
    names.into_iter().map(|name| Ok((name, value(name)?))).collect()
}

/// The Explicit-Formulas Database's `X3`. Its `T3` is one too, except where `T1` is a temporary.
fn is_result_coordinate(name: &str, expansion: &Expansion) -> bool {
    let Some(stem) = name.strip_suffix('3') else { return false };
    let first = format!("{stem}1");
    let is_temporary = expansion.scopes[0].values.contains_key(&*first) && !expansion.parameters.contains_key(&first);
    ["X", "Y", "Z", "x", "y"].contains(&stem) || stem.bytes().all(|byte| byte.is_ascii_uppercase()) && !is_temporary
}
