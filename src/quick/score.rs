//! How far a board looks from the goal, to the beam search. It is zero at the goal alone, and it
//! is no lower bound. A slide changes it in O(side).
//!
//! Three things add to it: each tile's distance from home; each pair of the goal's neighbours that
//! has drifted apart, since tiles that travel together are cheap to move; and each linear conflict.
//! Tiles far from the goal's blank weigh more, so that the search finishes them first.

/// The score's constants, in the order in which `Score::new` names them. `examples/tune_beam.rs`
/// chooses them.
///
/// | Term | Cost |
/// |---|---|
/// | A tile out of place | `(distance^power + misplaced) * (1 + slope * far + edge * walls)` |
/// | Neighbours apart | `(bond * drift^bond_power + crossed) * (1 + bond_slope * far)` |
/// | A conflict | `conflict * (1 + conflict_slope * far)` |
/// | The blank | `homing` for each move from its home |
///
/// Lengths are in the p-norm with p = `norm`. `far` is the home's distance from the goal's blank,
/// in eights of moves, and `walls` is the number of edges that the home touches. `crossed` counts
/// only for neighbours that have passed each other.
#[derive(Clone, Copy, Debug)]
pub struct Weights(pub [f64; 12]);

impl Weights {
    pub const TUNED: Self = Self([
        2.1, 1.12, 0.1, 0.2, 0.9, 0.7, 0.3, 11.0, 0.35, 0.42, 0.33, 0.07,
    ]);
}

/// The score of one move's distance. Scores are whole numbers so that they add up exactly.
const UNIT: f64 = 256.0;

/// A board both ways round. Tiles are named by their cells in the goal.
#[derive(Clone, Copy)]
pub struct Position<const N: usize> {
    tiles: [u8; N],
    cells: [u8; N],
}

impl<const N: usize> Position<N> {
    pub fn new(tiles: &[u8]) -> Self {
        let mut position = Self {
            tiles: [0; N],
            cells: [0; N],
        };
        for (cell, &tile) in tiles.iter().enumerate() {
            position.tiles[cell] = tile;
            position.cells[usize::from(tile)] = cell as u8;
        }
        position
    }

    #[inline]
    pub fn tile(&self, cell: u8) -> u8 {
        self.tiles[usize::from(cell) % N]
    }

    #[inline]
    pub fn cell(&self, tile: u8) -> u8 {
        self.cells[usize::from(tile) % N]
    }

    #[inline]
    pub fn slide(&mut self, tile: u8, from: u8, to: u8, blank: u8) {
        for (tile, cell) in [(tile, to), (blank, from)] {
            self.tiles[usize::from(cell) % N] = tile;
            self.cells[usize::from(tile) % N] = cell;
        }
    }
}

/// A tile's neighbour in the goal. At an edge there is none, and the weight is zero.
#[derive(Clone, Copy, Default)]
struct Bond {
    other: u8,
    weight: i16,
}

/// Room for any difference of two `Score::codes`, a negative one wrapping round.
const OFFSETS: usize = 1024;

pub struct Score {
    pub rows: usize,
    pub columns: usize,
    /// The blank's name, which is its cell in the goal.
    pub blank: u8,
    /// Each cell's row and column.
    places: [[u8; 2]; 256],
    /// `row * 2 * columns + column`, so that a difference of codes tells both offsets.
    codes: [u16; 256],
    /// By the blank's cell and the side that it came from: how many cells it can go on to, and
    /// which.
    onward: [[(u8, [u8; 4]); 5]; 256],
    /// By tile and cell.
    distances: Vec<[i32; 256]>,
    /// By tile and direction.
    bonds: [[Bond; 4]; 256],
    /// By direction, and the offset from a tile to its neighbour in that direction.
    strains: Box<[[i16; OFFSETS]; 4]>,
    /// By tile: its half of a conflict's cost. The blank's is zero.
    conflicts: [i32; 256],
}

const DIRECTIONS: [[isize; 2]; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

impl Score {
    pub fn new(rows: usize, columns: usize, blank: u8, weights: Weights) -> Self {
        let [
            power,
            norm,
            misplaced,
            slope,
            bond,
            bond_power,
            crossed,
            conflict,
            bond_slope,
            edge,
            conflict_slope,
            homing,
        ] = weights.0;
        let cells = rows * columns;
        let place = |cell: usize| [(cell / columns) as isize, (cell % columns) as isize];
        let cell_at = |[row, column]: [isize; 2]| {
            let inside =
                (0..rows as isize).contains(&row) && (0..columns as isize).contains(&column);
            inside.then(|| row as usize * columns + column as usize)
        };
        let beside = |cell: usize, [down, right]: [isize; 2]| {
            cell_at([place(cell)[0] + down, place(cell)[1] + right])
        };
        let apart =
            |a: usize, b: usize| [0, 1].map(|axis| place(a)[axis].abs_diff(place(b)[axis]) as f64);
        let from_blank = |cell: usize| apart(cell, blank.into()).iter().sum::<f64>() / 8.0;
        let length =
            |[down, right]: [f64; 2]| (down.powf(norm) + right.powf(norm)).powf(1.0 / norm);

        let mut score = Self {
            rows,
            columns,
            blank,
            places: [[0; 2]; 256],
            codes: [0; 256],
            onward: [[(0, [0; 4]); 5]; 256],
            distances: vec![[0; 256]; cells],
            bonds: [[Bond::default(); 4]; 256],
            strains: Box::new([[0; OFFSETS]; 4]),
            conflicts: [0; 256],
        };
        for cell in 0..cells {
            score.places[cell] = place(cell).map(|index| index as u8);
            score.codes[cell] = (cell / columns * 2 * columns + cell % columns) as u16;
            for (side, (count, cells)) in score.onward[cell].iter_mut().enumerate() {
                for way in (0..4).filter(|&way| way != side) {
                    if let Some(next) = beside(cell, DIRECTIONS[way]) {
                        cells[usize::from(*count)] = next as u8;
                        *count += 1;
                    }
                }
            }
        }
        let costs: Vec<f64> = (0..cells)
            .map(|offset| length(apart(0, offset)).powf(power))
            .collect();
        for cell in 0..cells {
            score.distances[usize::from(blank)][cell] =
                (UNIT * homing * 8.0 * from_blank(cell)) as i32;
        }
        for tile in (0..cells).filter(|&tile| tile != usize::from(blank)) {
            let walls = DIRECTIONS
                .iter()
                .filter(|&&way| beside(tile, way).is_none())
                .count() as f64;
            let weight = UNIT * (1.0 + slope * from_blank(tile) + edge * walls);
            for cell in (0..cells).filter(|&cell| cell != tile) {
                let [down, right] = apart(tile, cell).map(|gap| gap as usize);
                score.distances[tile][cell] =
                    (weight * (costs[down * columns + right] + misplaced)) as i32;
            }
            score.conflicts[tile] =
                (UNIT * conflict * (1.0 + conflict_slope * from_blank(tile)) / 2.0) as i32 + 1;
            for (way, link) in DIRECTIONS.into_iter().zip(&mut score.bonds[tile]) {
                if let Some(other) = beside(tile, way).filter(|&other| other != usize::from(blank))
                {
                    let weight =
                        16.0 * (1.0 + bond_slope * (from_blank(tile) + from_blank(other)) / 2.0);
                    *link = Bond {
                        other: other as u8,
                        weight: weight as i16,
                    };
                }
            }
        }
        for (way, strains) in DIRECTIONS.into_iter().zip(score.strains.iter_mut()) {
            for down in 1 - rows as isize..rows as isize {
                for right in 1 - columns as isize..columns as isize {
                    let drift = length([down - way[0], right - way[1]].map(|gap| gap.abs() as f64));
                    let is_crossed = down * way[0] + right * way[1] < 0;
                    let strain =
                        bond * drift.powf(bond_power) + if is_crossed { crossed } else { 0.0 };
                    strains[(down * 2 * columns as isize + right) as usize % OFFSETS] =
                        (UNIT / 16.0 * strain) as i16;
                }
            }
        }
        score
    }

    /// The cells that the blank can go to, but for the one that it came from.
    #[inline]
    pub fn onward(&self, blank: u8, last_blank: u8) -> &[u8] {
        let is_sideways = blank.abs_diff(last_blank) == 1;
        // The sides are numbered as `DIRECTIONS`, and 4 is for the start, which came from none.
        let side = if blank == last_blank {
            4
        } else {
            2 * usize::from(is_sideways) + usize::from(last_blank > blank)
        };
        let (count, cells) = &self.onward[usize::from(blank)][side];
        &cells[..usize::from(*count)]
    }

    pub fn of<const N: usize>(&self, position: &Position<N>) -> i32 {
        let tiles = (0..self.rows * self.columns).map(|tile| tile as u8);
        let distances: i32 = tiles
            .clone()
            .map(|tile| self.distance(tile, position.cell(tile)))
            .sum();
        let pairs = tiles.filter(|&tile| tile != self.blank).map(|tile| {
            let cell = position.cell(tile);
            self.strain(position, tile, cell)
                + self.conflicts(position, tile, cell, 0)
                + self.conflicts(position, tile, cell, 1)
        });
        // Each pair was counted from both ends.
        distances + pairs.sum::<i32>() / 2
    }

    /// What the score gains when the tile in cell `from` slides to the blank's cell `to`.
    #[inline]
    pub fn change<const N: usize>(&self, position: &Position<N>, from: u8, to: u8) -> i32 {
        let tile = position.tile(from);
        // A slide along a line passes nobody, so only conflicts across it can change.
        let axis = usize::from(from.abs_diff(to) == 1);
        let cost = |cell: u8| {
            self.distance(tile, cell) - self.distance(self.blank, cell)
                + self.strain(position, tile, cell)
                + self.conflicts(position, tile, cell, axis)
        };
        cost(to) - cost(from)
    }

    #[inline]
    fn distance(&self, tile: u8, cell: u8) -> i32 {
        self.distances[usize::from(tile)][usize::from(cell)]
    }

    #[inline]
    fn strain<const N: usize>(&self, position: &Position<N>, tile: u8, cell: u8) -> i32 {
        let code = |cell: u8| usize::from(self.codes[usize::from(cell)]);
        let strain = |way: usize| {
            let Bond { other, weight } = self.bonds[usize::from(tile)][way];
            let offset = code(position.cell(other)).wrapping_sub(code(cell)) % OFFSETS;
            i32::from(weight) * i32::from(self.strains[way][offset])
        };
        strain(0) + strain(1) + strain(2) + strain(3)
    }

    /// The cost of a tile's conflicts in the row (axis 0) or column (axis 1) of `cell`.
    #[inline]
    fn conflicts<const N: usize>(
        &self,
        position: &Position<N>,
        tile: u8,
        cell: u8,
        axis: usize,
    ) -> i32 {
        let line_of = |cell: u8| self.places[usize::from(cell)][axis];
        let line = line_of(cell);
        if line != line_of(tile) {
            return 0;
        }
        let (first, stride, count) = match axis {
            0 => (usize::from(line) * self.columns, 1, self.columns),
            _ => (usize::from(line), self.columns, self.rows),
        };
        let conflict = |index: usize| {
            let there = (first + index * stride) as u8;
            let other = position.tile(there);
            let crosses = (line_of(other) == line)
                & (other != self.blank)
                & (other != tile)
                & ((there < cell) != (other < tile));
            i32::from(crosses)
                * (self.conflicts[usize::from(other)] + self.conflicts[usize::from(tile)])
        };
        (0..count).map(conflict).sum()
    }
}
