//! How much work a quick path may take.

/// How hard [`Solver::solve_quick`](crate::Solver::solve_quick) tries, from 1 to 9. Each step
/// takes about three times as long as the one before. The default is 5.
///
/// ```
/// use eight::large::Effort;
///
/// assert_eq!(Effort::new(5), Some(Effort::default()));
/// assert_eq!(Effort::new(10), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Effort(u8);

impl Effort {
    /// 1: milliseconds on 5x5.
    pub const MIN: Self = Self(1);
    /// 9: seconds on 5x5, and up to 1 GiB on larger boards.
    pub const MAX: Self = Self(9);

    /// The effort of this level, if it is from 1 to 9.
    pub const fn new(level: u8) -> Option<Self> {
        if matches!(level, 1..=9) {
            Some(Self(level))
        } else {
            None
        }
    }

    /// The level, from 1 to 9.
    pub const fn level(self) -> u8 {
        self.0
    }

    /// The width of the beam on a region of this size.
    pub(super) fn width(self, rows: usize, columns: usize) -> usize {
        /// The nodes of a whole search, which also bound its memory: four bytes each.
        const MOST_NODES: [usize; 9] = [
            60_000,
            150_000,
            400_000,
            1_000_000,
            2_700_000,
            7_000_000,
            18_000_000,
            45_000_000,
            110_000_000,
        ];
        /// The widths on 5x5.
        const WIDTHS: [usize; 9] = [40, 100, 300, 1_000, 2_800, 8_000, 25_000, 75_000, 220_000];
        let level = usize::from(self.0 - 1);
        let cells = rows * columns;
        // About the length of a random board's path, and so the levels of the search.
        let moves = cells * (rows + columns) * 3 / 5;
        // Below 5x5 a wide beam finds nothing that a narrow one does not; above, it is needed more.
        let wanted = WIDTHS[level] * cells * cells / (25 * 25);
        wanted.min(MOST_NODES[level] / moves)
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self(5)
    }
}
