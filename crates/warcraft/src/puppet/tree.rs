//! A model's nodes, put in an order in which parents come first.

use super::tracks::{Tracks, vector};
use scene::puppet::{Billboard, Node};
use std::collections::BTreeMap;
use warcraft_files::mdx;

const MOST_NODES: usize = 4096;
const DEEPEST: usize = 128;
const BILLBOARDS: [(u32, Billboard); 4] =
    [(8, Billboard::Free), (16, Billboard::AboutX), (32, Billboard::AboutY), (64, Billboard::AboutZ)];

pub struct Tree<'a> {
    pub nodes: Vec<Node>,
    by_id: BTreeMap<u32, (usize, &'a mdx::Node)>,
}

impl<'a> Tree<'a> {
    /// A ring of parents is cut where it closes.
    pub fn new(nodes: &'a [mdx::Node], tracks: Tracks) -> Tree<'a> {
        let nodes = &nodes[..nodes.len().min(MOST_NODES)];
        let mut waiting: BTreeMap<_, _> = nodes.iter().rev().map(|node| (node.id, node)).collect();
        let mut tree = Tree { nodes: Vec::new(), by_id: BTreeMap::new() };
        for node in nodes {
            let lineage =
                std::iter::successors(waiting.remove(&node.id), |node| waiting.remove(&node.parent));
            lineage.collect::<Vec<_>>().into_iter().rev().for_each(|node| tree.add(node, tracks));
        }
        tree
    }

    fn add(&mut self, node: &'a mdx::Node, tracks: Tracks) {
        let parent = self.find(node.parent).map(|(index, _)| index);
        let is_too_deep = std::iter::successors(parent, |&index| self.nodes[index].parent).count() > DEEPEST;
        self.nodes.push(Node {
            parent: parent.filter(|_| !is_too_deep),
            pivot: vector(node.pivot.unwrap_or_default()),
            // With nothing to turn about, it would tear the model apart.
            motion: node.pivot.map(|_| tracks.motion(&node.motion)).unwrap_or_default(),
            ignores: [1, 2, 4].map(|flag| node.flags & flag != 0),
            billboard: BILLBOARDS.into_iter().find(|(flag, _)| node.flags & flag != 0).map(|(_, kind)| kind),
        });
        self.by_id.insert(node.id, (self.nodes.len() - 1, node));
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        self.by_id
            .values()
            .find(|(_, node)| node.name.trim().eq_ignore_ascii_case(name))
            .map(|&(index, _)| index)
    }

    /// The index of the node with an id, and what it was made from.
    pub fn find(&self, id: u32) -> Option<(usize, &'a mdx::Node)> {
        self.by_id.get(&id).copied()
    }
}
