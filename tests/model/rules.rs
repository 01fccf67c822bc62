//! Other rules, as naively as can be: a board is its characters, with `_`, `=` and `?`.

use std::collections::{BTreeSet, HashSet};

pub struct Rules {
    pub columns: usize,
    pub start: Vec<u8>,
    pub goal: Vec<u8>,
    pub cost: &'static str,
}

/// A board, with where the last blank went and how.
type State = (Vec<u8>, Option<(usize, usize)>);

impl Rules {
    /// Up to `most` cells, of every kind that there is. `below` draws a number.
    pub fn random(most: usize, below: &mut impl FnMut(usize) -> usize) -> Self {
        let (rows, columns) = loop {
            let sides = (1 + below(4), 1 + below(5));
            let cells = sides.0 * sides.1;
            if (2..=most).contains(&cells) && below(most) < cells {
                break sides;
            }
        };
        let cells = rows * columns;
        let kinds = 1 + below(if cells > 9 { 3 } else { 9 });
        let mut goal: Vec<u8> = (0..cells).map(|cell| b'1' + (cell % kinds) as u8).collect();
        for (mark, count) in [(b'=', below(3)), (b'_', 1 + below(5).saturating_sub(2))] {
            (0..count).for_each(|_| goal[below(cells)] = mark);
        }
        let mut start = goal.clone();
        for _ in 0..2 * cells {
            let (a, b) = (below(cells), below(cells));
            if start[a] != b'=' && start[b] != b'=' {
                start.swap(a, b);
            }
        }
        let open = [0, 0, 2, 5][below(4)];
        for cell in goal.iter_mut().filter(|cell| **cell != b'=') {
            if below(6) < open {
                *cell = b'?';
            }
        }
        let cost = ["moves", "tile", "slides"][below(3)];
        Self {
            columns,
            start,
            goal,
            cost,
        }
    }

    pub fn text(&self, board: &[u8]) -> String {
        let rows = board.chunks(self.columns).map(String::from_utf8_lossy);
        rows.collect::<Vec<_>>().join("/")
    }

    fn is_goal(&self, board: &[u8]) -> bool {
        let mut pairs = board.iter().zip(&self.goal);
        pairs.all(|(tile, wanted)| tile == wanted || *wanted == b'?')
    }

    /// The blank at `cell` goes up, down, left or right. It gives the price too.
    fn step(&self, (board, last): &State, cell: usize, way: usize) -> Option<(State, usize)> {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][way];
        let row = (cell / self.columns).checked_add_signed(down)?;
        let column = (cell % self.columns).checked_add_signed(right)?;
        let next = row * self.columns + column;
        if column >= self.columns || board[cell] != b'_' || b"_=".contains(board.get(next)?) {
            return None;
        }
        let price = match self.cost {
            "tile" => usize::from(board[next] - b'0'),
            "slides" if *last == Some((cell, way)) => 0,
            _ => 1,
        };
        let mut board = board.clone();
        board.swap(cell, next);
        let last = (self.cost == "slides").then_some((next, way));
        Some(((board, last), price))
    }

    /// Dijkstra's search from the start.
    pub fn least(&self) -> Option<usize> {
        let mut queue = BTreeSet::from([(0, (self.start.clone(), None))]);
        let mut settled = HashSet::new();
        while let Some((cost, state)) = queue.pop_first() {
            if self.is_goal(&state.0) {
                return Some(cost);
            }
            if settled.insert(state.clone()) {
                let moves = (0..state.0.len()).flat_map(|cell| (0..4).map(move |way| (cell, way)));
                let steps = moves.filter_map(|(cell, way)| self.step(&state, cell, way));
                queue.extend(steps.map(|(next, price)| (cost + price, next)));
            }
        }
        None
    }

    /// The cost of a path, if it leads to the goal.
    pub fn price(&self, steps: impl IntoIterator<Item = (usize, usize)>) -> Option<usize> {
        let (mut state, mut total) = ((self.start.clone(), None), 0);
        for (cell, way) in steps {
            let (next, price) = self.step(&state, cell, way)?;
            (state, total) = (next, total + price);
        }
        self.is_goal(&state.0).then_some(total)
    }
}
