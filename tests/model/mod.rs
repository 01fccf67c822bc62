//! A naive model of the puzzle. It shares no code with the product: no ranks, no packed boards, no
//! links.

#![allow(dead_code, reason = "each test program uses a part")]

use std::collections::HashMap;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// In reading order, with 0 for the blank.
pub type Tiles = Vec<u8>;

pub fn solved(cells: usize) -> Tiles {
    in_order(cells, cells - 1)
}

pub fn in_order(cells: usize, blank: usize) -> Tiles {
    let mut tiles: Tiles = (1..cells as u8).collect();
    tiles.insert(blank, 0);
    tiles
}

pub fn blank(tiles: &[u8]) -> usize {
    tiles.iter().position(|&tile| tile == 0).unwrap()
}

pub fn step(tiles: &[u8], columns: usize, letter: char) -> Option<Tiles> {
    let at = blank(tiles);
    let to = match letter {
        'u' if at >= columns => at - columns,
        'd' if at + columns < tiles.len() => at + columns,
        'l' if !at.is_multiple_of(columns) => at - 1,
        'r' if at % columns < columns - 1 => at + 1,
        _ => return None,
    };
    let mut next = tiles.to_vec();
    next.swap(at, to);
    Some(next)
}

pub fn walk(tiles: &[u8], columns: usize, path: &str) -> Option<Tiles> {
    path.chars().try_fold(tiles.to_vec(), |tiles, letter| {
        step(&tiles, columns, letter)
    })
}

/// Every arrangement of the items, in the dictionary order that their own order gives.
pub fn permutations(items: &[u8]) -> Vec<Tiles> {
    fn extend(begun: &mut Tiles, items: &[u8], all: &mut Vec<Tiles>) {
        if begun.len() == items.len() {
            all.push(begun.clone());
        }
        for item in items {
            if !begun.contains(item) {
                begun.push(*item);
                extend(begun, items, all);
                begun.pop();
            }
        }
    }
    let mut all = vec![];
    extend(&mut vec![], items, &mut all);
    all
}

/// The first shortest path of every board that can reach a goal.
pub struct Model {
    columns: usize,
    order: String,
    pub paths: HashMap<Tiles, String>,
}

impl Model {
    pub fn new(goal: &[u8], columns: usize, order: &str) -> Self {
        let mut paths = HashMap::from([(goal.to_vec(), String::new())]);
        let mut level = vec![goal.to_vec()];
        let moves = |tiles: Tiles| {
            order
                .chars()
                .filter_map(move |letter| Some((letter, step(&tiles, columns, letter)?)))
        };
        while !level.is_empty() {
            let mut next = HashMap::new();
            for (_, board) in level
                .into_iter()
                .flat_map(moves)
                .filter(|(_, board)| !paths.contains_key(board))
            {
                next.entry(board).or_insert_with_key(|board| {
                    moves(board.clone())
                        .find_map(|(letter, near)| Some(format!("{letter}{}", paths.get(&near)?)))
                        .unwrap()
                });
            }
            level = next.keys().cloned().collect();
            paths.extend(next);
        }
        Self {
            columns,
            order: order.into(),
            paths,
        }
    }

    pub fn path(&self, tiles: &[u8]) -> Option<String> {
        self.paths.get(tiles).cloned()
    }

    pub fn all(&self, tiles: &[u8]) -> Vec<String> {
        let length = match self.paths.get(tiles).map(String::len) {
            None => return vec![],
            Some(0) => return vec![String::new()],
            Some(length) => length,
        };
        let through = |letter| {
            let next =
                step(tiles, self.columns, letter).filter(|next| self.paths[next].len() < length)?;
            Some(
                self.all(&next)
                    .into_iter()
                    .map(move |rest| format!("{letter}{rest}")),
            )
        };
        self.order.chars().filter_map(through).flatten().collect()
    }

    pub fn depth_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.paths.values().map(String::len).max().unwrap() + 1];
        self.paths.values().for_each(|path| counts[path.len()] += 1);
        counts
    }

    pub fn farthest(&self) -> Vec<Tiles> {
        let depth = self.depth_counts().len() - 1;
        let mut boards: Vec<Tiles> = self
            .paths
            .iter()
            .filter(|(_, path)| path.len() == depth)
            .map(|(tiles, _)| tiles.clone())
            .collect();
        boards.sort();
        boards
    }
}

/// By the textbook's rule: the swaps that sort the board, against the blank's distance from home.
pub fn solvable(start: &[u8], goal: &[u8], columns: usize) -> bool {
    let (mut tiles, mut swaps) = (start.to_vec(), 0);
    for (cell, wanted) in goal.iter().enumerate() {
        let other = tiles.iter().position(|tile| tile == wanted).unwrap();
        tiles.swap(cell, other);
        swaps += usize::from(other != cell);
    }
    (swaps + apart(blank(start), blank(goal), columns)).is_multiple_of(2)
}

fn apart(a: usize, b: usize, columns: usize) -> usize {
    (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns)
}

/// Plain IDA* with Manhattan distance: every shortest path in order, or only the first.
pub fn search(
    start: &[u8],
    goal: &[u8],
    columns: usize,
    order: &str,
    only_first: bool,
) -> Vec<String> {
    struct Search<'a> {
        homes: Vec<usize>,
        columns: usize,
        order: &'a str,
        only_first: bool,
        found: Vec<String>,
    }
    fn dive(search: &mut Search, tiles: &[u8], before: &[u8], path: &mut String, bound: usize) {
        let distance = |(cell, &tile): (usize, &u8)| {
            if tile == 0 {
                0
            } else {
                apart(cell, search.homes[tile as usize], search.columns)
            }
        };
        let estimate: usize = tiles.iter().enumerate().map(distance).sum();
        if path.len() + estimate > bound || (search.only_first && !search.found.is_empty()) {
            return;
        }
        if estimate == 0 {
            return search.found.push(path.clone());
        }
        for letter in search.order.chars() {
            if let Some(next) = step(tiles, search.columns, letter).filter(|next| next != before) {
                path.push(letter);
                dive(search, &next, tiles, path, bound);
                path.pop();
            }
        }
    }
    let homes = (0..goal.len() as u8)
        .map(|tile| goal.iter().position(|&other| other == tile).unwrap())
        .collect();
    let mut search = Search {
        homes,
        columns,
        order,
        only_first,
        found: vec![],
    };
    let mut bound = apart(blank(start), blank(goal), columns);
    while search.found.is_empty() && solvable(start, goal, columns) {
        dive(&mut search, start, &[], &mut String::new(), bound);
        bound += 2;
    }
    search.found
}

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 1))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn board(&mut self, cells: usize) -> Tiles {
        let mut left: Tiles = (0..cells as u8).collect();
        (0..cells)
            .map(|_| left.remove(self.below(left.len())))
            .collect()
    }

    pub fn order(&mut self) -> String {
        self.board(4)
            .into_iter()
            .map(|index| ['u', 'd', 'l', 'r'][index as usize])
            .collect()
    }

    /// A board at most `moves` from the goal.
    pub fn scramble(&mut self, goal: &[u8], columns: usize, moves: usize) -> Tiles {
        let mut trail = vec![goal.to_vec(); 2];
        while trail.len() < moves + 2 {
            let next = step(
                &trail[trail.len() - 1],
                columns,
                self.pick(&['u', 'd', 'l', 'r']),
            );
            trail.extend(next.filter(|next| *next != trail[trail.len() - 2]));
        }
        trail.pop().unwrap()
    }
}
