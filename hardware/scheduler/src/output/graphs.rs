//! Each routine's graph, for Graphviz and in the paper's bracket form.

use std::collections::HashMap;

use petgraph::dot::{Config, Dot};
use petgraph::graph::DiGraph;

use crate::Program;
use crate::formula::Node;
use crate::graph::{Graph, Kind, Operand};

struct Named<'a> {
    graph: &'a Graph,
    inputs: Vec<String>,
    outputs: Vec<String>,
}

/// File names and their texts.
pub fn files(program: &Program) -> impl Iterator<Item = (String, String)> {
    program.way.plan.routines.iter().enumerate().flat_map(|(at, routine)| {
        let named = Named::new(program, at);
        [(format!("{}.dot", routine.name), named.graphviz()), (format!("{}.tree", routine.name), named.brackets())]
    })
}

impl<'a> Named<'a> {
    /// A routine that runs once shows the program's own names.
    fn new(program: &'a Program, routine: usize) -> Self {
        let (graph, formula, interface) = (&program.graphs[routine], &program.way.formula, &program.interface);
        let mut inputs: Vec<_> = (0..graph.inputs).map(|number| format!("in{number}")).collect();
        let mut outputs: Vec<_> = (0..graph.outputs.len()).map(|number| format!("out{number}")).collect();
        if let [call] = program.way.plan.calls.iter().filter(|call| call.routine == routine).collect::<Vec<_>>()[..] {
            for (name, &argument) in inputs.iter_mut().zip(&call.arguments) {
                if let Node::Input(number) = formula.nodes[argument] {
                    name.clone_from(&interface.inputs[number]);
                }
            }
            let returned: HashMap<_, _> = formula.outputs.iter().zip(&interface.outputs).collect();
            for (name, result) in outputs.iter_mut().zip(&call.results) {
                returned.get(result).inspect(|own| name.clone_from(own));
            }
        }
        Self { graph, inputs, outputs }
    }

    fn label(&self, operand: Operand) -> String {
        match operand {
            Operand::Constant(at) => self.graph.constants[at].to_string(),
            Operand::Input(number) => self.inputs[number].clone(),
            Operand::Result(at) => match self.graph.operations[at].kind {
                Kind::Add => "+".into(),
                Kind::Subtract => "-".into(),
                Kind::Multiply => "*".into(),
            },
        }
    }

    fn graphviz(&self) -> String {
        let (mut picture, mut nodes) = (DiGraph::<String, &str>::new(), HashMap::new());
        let mut node = |picture: &mut DiGraph<_, _>, operand| {
            *nodes.entry(operand).or_insert_with(|| picture.add_node(self.label(operand)))
        };
        for (at, operation) in self.graph.operations.iter().enumerate() {
            let signs = ["", if operation.kind == Kind::Subtract { "label = \"-\"" } else { "" }];
            for (operand, sign) in operation.operands.into_iter().zip(signs) {
                let (from, to) = (node(&mut picture, operand), node(&mut picture, Operand::Result(at)));
                picture.add_edge(from, to, sign);
            }
        }
        for (&output, name) in self.graph.outputs.iter().zip(&self.outputs) {
            let (from, to) = (node(&mut picture, output), picture.add_node(name.clone()));
            picture.add_edge(from, to, "");
        }
        Dot::with_attr_getters(&picture, &[Config::EdgeNoLabel], &|_, edge| edge.weight().to_string(), &|_, _| {
            String::new()
        })
        .to_string()
    }

    /// phpSyntaxTree's form. A shared value is spelt out once, under a name, or else the text could grow exponentially.
    fn brackets(&self) -> String {
        let mut uses = vec![0; self.graph.operations.len()];
        for operand in self.graph.operations.iter().flat_map(|operation| &operation.operands).chain(&self.graph.outputs)
        {
            if let Operand::Result(at) = operand {
                uses[*at] += 1;
            }
        }
        let (mut text, mut is_spelt) = ("[outputs".to_string(), vec![false; uses.len()]);
        for (&output, name) in self.graph.outputs.iter().zip(&self.outputs) {
            text += &format!("\n  [{name}");
            // None closes a bracket.
            let mut stack = vec![None, Some(output)];
            while let Some(next) = stack.pop() {
                text += &match next {
                    None => "]".into(),
                    Some(Operand::Result(at)) if std::mem::replace(&mut is_spelt[at], true) => format!(" [#{at}]"),
                    Some(operand @ Operand::Result(at)) => {
                        let [a, b] = self.graph.operations[at].operands;
                        stack.extend([None, Some(b), Some(a)]);
                        format!(
                            " [{}{}",
                            if uses[at] > 1 { format!("#{at}=") } else { String::new() },
                            self.label(operand)
                        )
                    }
                    Some(leaf) => format!(" [{}]", self.label(leaf)),
                };
            }
        }
        text + "]\n"
    }
}
