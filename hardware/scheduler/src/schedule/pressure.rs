//! Keeps a schedule within its words, as the banker's algorithm keeps a bank solvent.
//!
//! The graph's own order is known to fit. An operation may jump that queue only if the rest of it still fits.

use crate::graph::Graph;

#[derive(Clone)]
pub struct Pressure<'a> {
    graph: &'a Graph,
    readers: &'a [Vec<usize>],
    /// For each value, how many of its readers there are up to the last that is yet to issue. Zero if it lasts.
    awaited: Vec<usize>,
    /// For each value, how many of its readers are yet to issue.
    unread: Vec<usize>,
    /// What each operation adds to the words in use if it waits for its turn.
    growth: Vec<isize>,
    issued: Vec<bool>,
    in_use: isize,
    /// The first operation that is yet to issue.
    pub head: usize,
}

impl<'a> Pressure<'a> {
    pub fn new(graph: &'a Graph, readers: &'a [Vec<usize>], kept: &[bool]) -> Self {
        let lasting = graph.lasting(kept);
        let awaited: Vec<_> =
            readers.iter().zip(&lasting).map(|(readers, &lasts)| if lasts { 0 } else { readers.len() }).collect();
        let mut growth = vec![1; graph.operations.len()];
        (0..readers.len())
            .filter(|&value| awaited[value] > 0)
            .for_each(|value| growth[readers[value][awaited[value] - 1]] -= 1);
        let in_use = (0..graph.inputs).filter(|&input| lasting[input] || awaited[input] > 0).count() as isize;
        let issued = vec![false; growth.len()];
        Self { graph, readers, unread: awaited.clone(), awaited, growth, issued, in_use, head: 0 }
    }

    fn profile(&self) -> impl Iterator<Item = isize> {
        self.growth[self.head..].iter().scan(self.in_use, |in_use, growth| {
            *in_use += growth;
            Some(*in_use)
        })
    }

    /// The words that the rest takes in its own order.
    pub fn peak(&self) -> usize {
        self.profile().fold(self.in_use, isize::max) as usize
    }

    /// The last operation that may take a further word now, looking only so far ahead.
    pub fn horizon(&self, words: usize, window: usize) -> usize {
        let room = |in_use: &isize| (*in_use as usize) < words;
        match self.in_use as usize {
            in_use if in_use + window < words => self.head + window,
            in_use if in_use >= words => self.head,
            _ => self.head + self.profile().take(window).take_while(room).count(),
        }
    }

    /// Whether the operation is the last to read one of its operands, so that it needs no further word.
    pub fn frees_a_word(&self, at: usize) -> bool {
        self.graph.values_read(at).any(|value| self.unread[value] == 1)
    }

    pub fn issue(&mut self, at: usize) {
        (self.issued[at], self.growth[at], self.in_use) = (true, 0, self.in_use + 1);
        for value in self.graph.values_read(at) {
            let (readers, awaited) = (&self.readers[value], &mut self.awaited[value]);
            self.unread[value] = self.unread[value].saturating_sub(1);
            if *awaited > 0 && readers[*awaited - 1] == at {
                *awaited =
                    readers[..*awaited].iter().rposition(|&reader| !self.issued[reader]).map_or(0, |last| last + 1);
                match *awaited {
                    0 => self.in_use -= 1,
                    count => self.growth[readers[count - 1]] -= 1,
                }
            }
        }
        self.head += self.issued[self.head..].iter().take_while(|&&issued| issued).count();
    }
}
