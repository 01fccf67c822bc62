//! Which tiles go together, and building their databases in steps that a deadline can come between.

use std::sync::Arc;

use super::database::{Database, Flood};
use super::estimate::{Patterns, View};
use super::layouts::Layouts;
use crate::size::Size;

/// A partition of the goal's cells into groups.
pub(super) struct Plan {
    /// About as many nodes as a search visits in the time that the databases take to build.
    pub(super) cost: u64,
    /// A letter for each cell's group, drawn for a blank toward the lower right. The blank's cell drops out.
    pub(super) groups: &'static str,
}

const fn plan(cost: u64, groups: &'static str) -> Plan {
    Plan { cost, groups }
}

// The groups were found by hill climbing on the nodes that random boards take.
const WIDE: &[Plan] = &[plan(200_000, "aaaa aabb bbbb")];
const TALL: &[Plan] = &[plan(200_000, "aab aab abb abb")];
const SQUARE: &[Plan] = &[
    plan(400_000, "aaaa bbac bbcc bccc"),
    plan(2_500_000, "aaac aaab bbbc bbcc"),
    // Priced a little above its time, because it also takes about 100 MiB to build.
    plan(40_000_000, "aaac aaaa bbbb bbbc"),
];

/// The plans for a size, weakest first. A size has as many as its transpose.
pub(super) fn plans(size: Size) -> &'static [Plan] {
    match (size.rows(), size.columns()) {
        (3, 4) => WIDE,
        (4, 3) => TALL,
        (4, 4) => SQUARE,
        _ => &[],
    }
}

/// What a database is built from. Equal ones are built once.
#[derive(Clone, Copy, PartialEq)]
struct Recipe {
    size: Size,
    homes: usize,
    goal_blank: usize,
}

fn recipes(groups: &str, size: Size, goal_blank: usize) -> Vec<Recipe> {
    let (blank_row, blank_column) = size.place(goal_blank);
    let mirror = |place: usize, blank: usize, side: usize| {
        if blank < side / 2 {
            side - 1 - place
        } else {
            place
        }
    };
    let mut homes = [0; 4];
    for (row, letters) in groups.split(' ').enumerate() {
        for (column, letter) in letters.bytes().enumerate() {
            let cell = mirror(row, blank_row, size.rows()) * size.columns()
                + mirror(column, blank_column, size.columns());
            homes[usize::from(letter - b'a')] |= usize::from(cell != goal_blank) << cell;
        }
    }
    homes
        .into_iter()
        .filter(|&homes| homes != 0)
        .map(|homes| Recipe {
            size,
            homes,
            goal_blank,
        })
        .collect()
}

fn transpose(size: Size, cell: usize) -> usize {
    let (row, column) = size.place(cell);
    column * size.rows() + row
}

/// Databases under construction.
pub(super) struct Construction {
    size: Size,
    goal_blank: usize,
    /// For the board and for its transpose. On a square with the blank on the diagonal they are the same.
    recipes: [Vec<Recipe>; 2],
    finished: Vec<(Recipe, Arc<Database>)>,
    flood: Option<Flood>,
}

impl Construction {
    pub(super) fn new(size: Size, goal_blank: usize, groups: [&str; 2]) -> Self {
        let straight = recipes(groups[0], size, goal_blank);
        let transposed = recipes(groups[1], size.transposed(), transpose(size, goal_blank));
        Self {
            size,
            goal_blank,
            recipes: [straight, transposed],
            finished: Vec::new(),
            flood: None,
        }
    }

    /// Does one level of one database, and returns the estimate once nothing is left to do.
    pub(super) fn advance(&mut self) -> Option<Patterns> {
        let Some(&recipe) = self
            .recipes
            .iter()
            .flatten()
            .find(|recipe| self.database(recipe).is_none())
        else {
            let [straight, transposed] = (self.recipes.each_ref()).map(|recipes| {
                recipes
                    .iter()
                    .filter_map(|recipe| self.database(recipe))
                    .collect()
            });
            return Some(Patterns::new([
                View::new(self.size, self.goal_blank, |cell| cell, straight),
                View::new(
                    self.size,
                    self.goal_blank,
                    |cell| transpose(self.size, cell),
                    transposed,
                ),
            ]));
        };
        let mut flood = (self.flood.take())
            .unwrap_or_else(|| Flood::new(self.layouts(recipe), recipe.homes, recipe.goal_blank));
        if flood.grow() {
            self.flood = Some(flood);
        } else {
            self.finished.push((recipe, Arc::new(flood.database)));
        }
        None
    }

    fn database(&self, recipe: &Recipe) -> Option<Arc<Database>> {
        self.finished
            .iter()
            .find(|(built, _)| built == recipe)
            .map(|(_, database)| database.clone())
    }

    /// Groups of equally many tiles share their layouts.
    fn layouts(&self, recipe: Recipe) -> Arc<Layouts> {
        let tiles = recipe.homes.count_ones() as usize;
        let mut known = self.finished.iter().map(|(_, database)| &database.layouts);
        let shared = known.find(|layouts| (layouts.size, layouts.tiles) == (recipe.size, tiles));
        shared
            .cloned()
            .unwrap_or_else(|| Arc::new(Layouts::new(recipe.size, tiles)))
    }
}
