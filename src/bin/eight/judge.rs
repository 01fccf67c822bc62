//! One row of data for each judge. Solving, `export`, `check`, `gen` and `stress` all work from these rows.

use std::time::Duration;

use eight::Size;
use eight::internal::Framing;

use crate::layout::Layout;

#[derive(Clone, Copy)]
pub struct Judge {
    pub name: &'static str,
    pub alias: Option<&'static str>,
    pub title: &'static str,
    /// The format, in a line.
    pub summary: &'static str,
    pub size: Size,
    pub framing: Framing,
    pub layout: Layout,
    pub blank: u8,
    /// An empty line stands before each case of the input.
    pub spaced: bool,
    /// Where it is not the usual one.
    pub goal: Option<&'static str>,
    pub order: &'static str,
    pub wording: Wording,
    pub accepts: Accepts,
    /// The statement's bounds on the input. They bind `gen` and `stress` only.
    pub most_cases: Option<u64>,
    pub most_moves: Option<usize>,
    pub always_solvable: bool,
    /// Where they could be confirmed.
    pub limits: Option<Limits>,
    /// Whether a submission is a whole program, rather than a function or a class.
    pub takes_programs: bool,
}

/// The form of an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Wording {
    /// `spaced` puts an empty line between cases.
    Path {
        capitals: bool,
        unsolvable: &'static str,
        spaced: bool,
    },
    /// `numbered` puts `Case k: ` first.
    Length {
        unsolvable: &'static str,
        numbered: bool,
    },
    Within {
        moves: usize,
        yes: &'static str,
        no: &'static str,
    },
    /// `Case k: length`, then the path.
    LengthAndPath,
    /// `Puzzle #k`, a board farthest from the given one, the path to it in capitals, and an empty line.
    Farthest,
    /// The length, then every board on the path.
    Steps,
}

pub const STEPS_HEADING: &str = "Minimum number of moves = ";
pub const STEPS_UNSOLVABLE: &str = "No solution possible";

/// Which paths a judge takes. An answer with no path in it must be exact.
#[derive(Clone, Copy, PartialEq)]
pub enum Accepts {
    Any,
    AtMost(usize),
    Shortest,
    FirstShortest,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

const fn limits(seconds: u64, megabytes: u64) -> Option<Limits> {
    Some(Limits {
        time: Duration::from_secs(seconds),
        megabytes,
    })
}

const BARE: Framing = Framing {
    counted: false,
    paired: false,
    sided: false,
};
const COUNTED: Framing = Framing {
    counted: true,
    ..BARE
};
const LENGTH: Wording = Wording::Length {
    unsolvable: "-1",
    numbered: false,
};

/// The format without `--judge`: HDU's, with no limits.
pub const PLAIN: Judge = Judge {
    name: "",
    alias: None,
    title: "",
    summary: "boards to the end, one a line, blank x -> a path or `unsolvable`",
    size: Size::EIGHT,
    framing: BARE,
    layout: Layout::Line,
    blank: b'x',
    spaced: false,
    goal: None,
    order: "udlr",
    wording: Wording::Path {
        capitals: false,
        unsolvable: "unsolvable",
        spaced: false,
    },
    accepts: Accepts::Any,
    most_cases: None,
    most_moves: None,
    always_solvable: false,
    limits: None,
    takes_programs: true,
};
const ONE_LINE: Judge = Judge {
    most_cases: Some(1),
    ..PLAIN
};
const ONE_GRID: Judge = Judge {
    layout: Layout::Rows,
    blank: b'0',
    wording: LENGTH,
    ..ONE_LINE
};
const GRIDS: Judge = Judge {
    framing: COUNTED,
    most_cases: None,
    ..ONE_GRID
};

pub static JUDGES: [Judge; 18] = [
    Judge {
        name: "hdu1043",
        title: "HDU 1043",
        limits: limits(5, 32),
        ..PLAIN
    },
    Judge {
        name: "zoj1217",
        title: "ZOJ 1217",
        limits: limits(10, 32),
        ..PLAIN
    },
    Judge {
        name: "poj1077",
        title: "POJ 1077",
        summary: "one board on a line, blank x -> a path or `unsolvable`",
        limits: limits(1, 64),
        ..ONE_LINE
    },
    Judge {
        name: "acwing179",
        title: "AcWing 179",
        summary: "one board on a line, blank x -> a shortest path or `unsolvable`",
        accepts: Accepts::Shortest,
        limits: limits(1, 64),
        ..ONE_LINE
    },
    Judge {
        name: "acwing845",
        title: "AcWing 845",
        summary: "one board on a line, blank x -> the length or -1",
        wording: LENGTH,
        ..ONE_LINE
    },
    Judge {
        name: "uva652",
        title: "UVa 652",
        summary: "a count, then boards on lines -> paths, an empty line between them",
        framing: COUNTED,
        spaced: true,
        wording: Wording::Path {
            capitals: false,
            unsolvable: "unsolvable",
            spaced: true,
        },
        ..PLAIN
    },
    Judge {
        name: "npsc2007h",
        alias: Some("b094"),
        title: "NPSC 2007 H (ZeroJudge b094)",
        summary: "a count, then boards in rows -> `Easy` within 20 moves, else `Hard`",
        wording: Wording::Within {
            moves: 20,
            yes: "Easy",
            no: "Hard",
        },
        limits: limits(10, 64),
        ..GRIDS
    },
    Judge {
        name: "hdu3567",
        title: "HDU 3567",
        summary: "a count, then packed starts and goals -> `Case k: length`, first path in dlru",
        framing: Framing {
            paired: true,
            ..COUNTED
        },
        layout: Layout::Packed,
        blank: b'X',
        order: "dlru",
        wording: Wording::LengthAndPath,
        accepts: Accepts::FirstShortest,
        most_cases: Some(200),
        always_solvable: true,
        limits: limits(2, 64),
        ..PLAIN
    },
    Judge {
        name: "lanqiao",
        title: "Lanqiao Cup",
        summary: "one packed start and its goal, blank . -> the length or -1",
        framing: Framing {
            paired: true,
            ..BARE
        },
        layout: Layout::Packed,
        blank: b'.',
        limits: limits(1, 128),
        ..ONE_GRID
    },
    Judge {
        name: "luogu1379",
        title: "Luogu P1379",
        summary: "one packed board, blank 0, goal 123804765 -> the length",
        layout: Layout::Packed,
        goal: Some("123804765"),
        always_solvable: true,
        ..ONE_GRID
    },
    Judge {
        name: "alds1_13_b",
        title: "Aizu ALDS1_13_B",
        summary: "one board in rows, blank 0 -> the length",
        always_solvable: true,
        ..ONE_GRID
    },
    Judge {
        name: "boj1525",
        title: "Baekjoon 1525",
        summary: "one board in rows, blank 0 -> the length or -1",
        limits: limits(1, 32),
        ..ONE_GRID
    },
    Judge {
        name: "lightoj1139",
        title: "LightOJ 1139",
        summary: "a count, then boards in rows -> `Case k: length` or `Case k: impossible`",
        spaced: true,
        wording: Wording::Length {
            unsolvable: "impossible",
            numbered: true,
        },
        most_cases: Some(1000),
        ..GRIDS
    },
    Judge {
        name: "uva10085",
        title: "UVa 10085",
        summary: "a count, then boards in rows -> a board farthest from each, and the path",
        spaced: true,
        order: "udrl",
        wording: Wording::Farthest,
        accepts: Accepts::Shortest,
        ..GRIDS
    },
    Judge {
        name: "leetcode773",
        title: "LeetCode 773",
        summary: "one 2x3 board as [[4,1,2],[5,0,3]] -> the length or -1",
        size: match Size::new(2, 3) {
            Ok(size) => size,
            Err(_) => unreachable!(),
        },
        layout: Layout::Nested,
        takes_programs: false,
        ..ONE_GRID
    },
    Judge {
        name: "alds1_13_c",
        title: "Aizu ALDS1_13_C",
        summary: "one 4x4 board in rows, blank 0 -> the length",
        size: Size::FIFTEEN,
        most_moves: Some(45),
        always_solvable: true,
        ..ONE_GRID
    },
    Judge {
        name: "uva10181",
        title: "UVa 10181",
        summary: "a count, then 4x4 boards in rows -> a path of at most 50 capitals",
        size: Size::FIFTEEN,
        wording: Wording::Path {
            capitals: true,
            unsolvable: "This puzzle is not solvable.",
            spaced: false,
        },
        accepts: Accepts::AtMost(50),
        most_moves: Some(45),
        ..GRIDS
    },
    Judge {
        name: "princeton",
        title: "Princeton algs4, 8 Puzzle",
        summary: "a side n, then n rows -> the length and every board on the path",
        framing: Framing {
            sided: true,
            ..BARE
        },
        wording: Wording::Steps,
        accepts: Accepts::Shortest,
        takes_programs: false,
        ..ONE_GRID
    },
];

pub fn find(name: &str) -> Option<&'static Judge> {
    JUDGES.iter().find(|judge| {
        judge
            .alias
            .iter()
            .chain([&judge.name])
            .any(|known| known.eq_ignore_ascii_case(name))
    })
}

/// The output of `eight judges`.
pub fn listing() -> String {
    let line = |judge: &Judge| {
        let alias = judge
            .alias
            .map(|alias| format!(" (also {alias})"))
            .unwrap_or_default();
        format!("{:<13}{}{alias}\n", judge.name, judge.summary)
    };
    JUDGES.iter().map(line).collect()
}
