//! Every tray that slides can lead to from one tray, and how far each is from a single tile.
//!
//! Slides push the tiles against the edges, so there are few such trays.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{
    Board, Direction, Size,
    packed::{Grid, Narrow4},
};

/// The distance of a tray whose tiles can no longer all meet.
const NEVER: u8 = u8::MAX;

/// Most graphs have fewer trays than this, and so never have to grow.
const ROOM: usize = 800;

pub(super) struct Graph {
    /// The first tray, and then the others in the order in which a breadth-first search meets them.
    pub(super) nodes: Vec<Node>,
}

pub(super) struct Node {
    pub(super) tiles: u8,
    /// The fewest moves from here to a single tile.
    distance: u8,
    /// For each direction, the index of the tray that it leads to, unless it is blocked.
    next: [Option<u32>; 4],
}

impl Node {
    /// The indices of the trays that the legal moves lead to.
    pub(super) fn moves(&self) -> impl Iterator<Item = usize> + Clone {
        self.next.into_iter().flatten().map(|index| index as usize)
    }

    pub(super) fn is_filled(&self) -> bool {
        self.tiles == 1
    }

    pub(super) fn can_be_filled_in(&self, moves: usize) -> bool {
        usize::from(self.distance) <= moves
    }
}

impl Graph {
    /// `board` must be a 4x4 whose tiles add up to less than 65536.
    pub(super) fn new(board: &Board) -> Self {
        let (mut trays, mut nodes) = (Vec::with_capacity(ROOM), Vec::with_capacity(ROOM));
        let mut indices = FxHashMap::with_capacity_and_hasher(ROOM, FxBuildHasher);
        trays.push(Narrow4::pack(board));
        indices.insert(trays[0].0, 0);
        while let Some(&tray) = trays.get(nodes.len()) {
            let tiles = Size::Four.area() as u8 - tray.empties() as u8;
            let next = Direction::ALL.map(|direction| {
                let slid = tray.moved(direction).filter(|_| tiles > 1)?;
                Some(*indices.entry(slid.0).or_insert_with(|| {
                    trays.push(slid);
                    trays.len() as u32 - 1
                }))
            });
            nodes.push(Node { tiles, distance: if tiles == 1 { 0 } else { NEVER }, next });
        }
        let mut graph = Self { nodes };
        while graph.shorten_distances() {}
        graph
    }

    /// Brings each distance down to one more than the least among its neighbours, and returns
    /// whether any changed. Going backward through the nodes settles most of them in one pass.
    fn shorten_distances(&mut self) -> bool {
        let mut has_changed = false;
        for index in (0..self.nodes.len()).rev() {
            let nearest = self.nodes[index].moves().map(|next| self.nodes[next].distance).min();
            let distance = nearest.unwrap_or(NEVER).saturating_add(1);
            if distance < self.nodes[index].distance {
                self.nodes[index].distance = distance;
                has_changed = true;
            }
        }
        has_changed
    }

    /// The fewest moves from the first tray to a single tile, if any moves lead there.
    pub(super) fn par(&self) -> Option<usize> {
        Some(self.nodes[0].distance).filter(|&it| it != NEVER).map(usize::from)
    }

    /// The tray that `direction` leads to from `node`, unless it is blocked.
    pub(super) fn after(&self, node: &Node, direction: Direction) -> Option<&Node> {
        node.next[direction as usize].map(|index| &self.nodes[index as usize])
    }

    /// The moves from `node` that lie on a shortest way to a single tile, clockwise from up, each
    /// with the tray that it leads to.
    pub(super) fn shortest_moves<'a>(
        &'a self,
        node: &'a Node,
    ) -> impl Iterator<Item = (Direction, &'a Node)> {
        let legal = Direction::ALL.into_iter().filter_map(|to| Some((to, self.after(node, to)?)));
        legal.filter(|(_, next)| next.distance < node.distance)
    }

    /// A shortest way to a single tile: each tray on it, with the move that is made there.
    pub(super) fn solution(&self) -> Vec<(&Node, Direction)> {
        let (mut steps, mut node) = (Vec::new(), &self.nodes[0]);
        while let Some((direction, next)) = self.shortest_moves(node).next() {
            steps.push((node, direction));
            node = next;
        }
        steps
    }
}
