//! Boards as people type and save them, with no flags to help.

use crate::model::{self, Random};
use crate::run::{command, eight, run};

#[test]
fn a_board_can_be_the_arguments() {
    for board in [
        "1 2 3 4 5 6 7 x 8",
        "1234567x8",
        "1 2 3 / 4 5 6 / 7 . 8",
        "1 2 3 4 5 6 7 -1 8",
        "1 2 3 4 5 6 7 - 8",
    ] {
        assert_eq!(eight(board, "").ok(), "r\n");
        assert_eq!(run(command("solve").arg(board), "").ok(), "r\n");
    }
    assert_eq!(
        eight("--judge hdu3567 1234567X8 12345678X", "").ok(),
        "Case 1: 1\nr\n"
    );
    eight("1 2 3 4 5 6 7 7 x", "").fails(2, "", &["7 appears twice"]);
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("1234567x8"), "12345x786").unwrap();
    assert_eq!(
        run(command("1234567x8").current_dir(&folder), "").ok(),
        "d\n"
    );
}

#[test]
fn typed_and_saved_forms_are_read() {
    let blanks = ["*", "9", "-1", "-", "b", "?", "__", "None", "null"]
        .map(|blank| (format!("1 2 3\n4 {blank} 6\n7 5 8"), "dr\n"));
    let others = [
        ("1 2 3 4\n5 6 7 8\n9 10 11 x\n13 14 15 12", "d\n"),
        ("1 2 3 4\n5 6 7 8\n9 10 11 16\n13 14 15 12", "d\n"),
        ("1 2 x 3\n1 2 3 x", "r\n\n"),
        ("1 2 3\n4 5 6\n7 8 9\n10 x 11", "r\n"),
        ("[[4,1,2],[5,0,3]]", "lurrd\n"),
        ("412\n5x3\n123\n45x", "lurrd\n\n"),
        ("None 2 3\n1 5 6\n4 7 8", "ddrr\n"),
        ("1-2-3\n4-_-6\n7-5-8", "dr\n"),
        ("1，2，3，4，5，6，7，0，8", "r\n"),
        ("【１、２、３、４、５、６、７、ｘ、８】", "r\n"),
        ("1,2,3\n4,,6\n7,5,8", "dr\n"),
        ("1.0\t2.0\t3.0\n4.0\t5.0\t6.0\n\t7.0\t8.0", "rr\n"),
        (",1\n3,2\n1,2\n3,", "rd\n\n"),
        ("1,\n2,\n0,\n3,", "r\n"),
        (
            "+---+---+\n| 1 | 2 |\n+---+---+\n|   | 3 |\n+---+---+",
            "r\n",
        ),
        (
            "┌───┬───┐\n│ 1 │ 2 │\n├───┼───┤\n│   │ 3 │\n└───┴───┘",
            "r\n",
        ),
        ("c1,c2,c3,c4,c5,c6,c7,c8,c9\n1,2,3,4,5,6,7,0,8", "r\n"),
        (
            "My boards\n\n| a | b | c |\n|---|---|---|\n| 1 | 2 | 3 |\n| 4 | 5 | 6 |\n| 7 |   | 8 |",
            "r\n",
        ),
        ("```text\n1234567x8\n```", "r\n"),
        ("Input: board = [[1,2,3],[4,0,5]]", "r\n"),
        ("Case 1:\n1234567x8\nCase 2: 12345x786", "r\nd\n"),
    ];
    for (text, right) in blanks
        .into_iter()
        .chain(others.map(|(text, right)| (text.into(), right)))
    {
        assert_eq!(eight("", &text).ok(), right, "{text}");
    }
    assert_eq!(
        eight(
            "--goal snail",
            "# made by a generator\n3\n1 2 3 # row\n0 8 4\n7 6 5"
        )
        .ok(),
        "r\n"
    );
    assert_eq!(eight("--blank #", "1 2 3\n4 # 6\n7 5 8").ok(), "dr\n");
    assert_eq!(
        eight("--each pair", "start = 1234567x8\ngoal = 12345678x").ok(),
        "r\n"
    );
}

#[test]
fn a_refusal_names_the_true_cause() {
    for (flags, text, causes) in [
        (
            "--size 4x2",
            "[[1,2,3,4],[5,0,6,7]]",
            &["the rows are of 4, not 2"][..],
        ),
        (
            "",
            "xx 2 3\n1 2 3 4 5 6 7 0 8",
            &["line 1: `xx` is no tile"],
        ),
        ("", "1 2 3\n4 5 6\n7   8", &["the board has no blank\n"]),
        ("", "12345678", &["no blank", "dropped a leading 0"]),
        ("", "1 2 3 4 @ 6 7 5 8", &["`@` is no tile", "--blank @"]),
        ("", "1 2 3\n4 5 6", &["6 of 9 tiles"]),
        (
            "",
            "1 2 3 4\n5 5 7 8\n9 10 11 x\n13 14 15 12",
            &["line 2: 5 appears twice"],
        ),
        (
            "",
            "1 2 3 4\n5 6 7\n9 10 11 x\n13 14 15 12",
            &["line 2: these are no whole rows of 4"],
        ),
        ("", "1,2,3\n4,,\n7,5,8", &["4 of 9 tiles"]),
        (
            "",
            "goal: 1 2 3 4 5 6 7 8 x",
            &["gives a goal", "--each pair"],
        ),
        (
            "--each pair",
            "goal = 12345678x\nstart = 1234567x8",
            &["a start comes before its goal"],
        ),
    ] {
        eight(flags, text).fails(1, "", causes);
    }
}

#[test]
fn a_likely_misreading_is_answered_with_a_word_of_warning() {
    eight("", "1 2 3 4 5 6 7 0 8\n#N/A").fails(
        0,
        "r\n",
        &["line 2: `#N/A` is a spreadsheet's error value"],
    );
    let snails = eight("", "3\n1 2 3\n0 8 4\n7 6 5\n".repeat(9000));
    snails.fails(0, &"unsolvable\n".repeat(9000), &["`--goal snail`"]);
    assert_eq!(snails.err.lines().count(), 1);
}

#[test]
fn the_first_board_shows_any_size() {
    let mut random = Random::new(40);
    for _ in 0..150 {
        let (rows, columns) = (2 + random.below(9), 2 + random.below(9));
        let goal = model::solved(rows * columns);
        let boards = [random.board(goal.len()), random.board(goal.len())];
        let (gap, end) = (
            random.pick(&[" ", ",", "\t"]),
            random.pick(&["\n", "\r\n", "/", if rows == columns { " " } else { "],[" }]),
        );
        let text = |tiles: &[u8]| {
            let rows: Vec<String> = tiles
                .chunks(columns)
                .map(|row| row.iter().map(u8::to_string).collect::<Vec<_>>().join(gap))
                .collect();
            rows.join(end) + "\n"
        };
        let input: String = boards.iter().map(|tiles| text(tiles)).collect();
        let right = boards.each_ref().map(|tiles| {
            let word = if model::solvable(tiles, &goal, columns) {
                "yes"
            } else {
                "no"
            };
            format!(
                "{word}{}\n",
                format!("{:?}", tiles.chunks(columns).collect::<Vec<_>>()).replace(' ', "")
            )
        });
        assert_eq!(
            eight(
                "--layout nested --blank 0 --answer yes{board} --otherwise no{board}",
                &input
            )
            .ok(),
            right.concat(),
            "{input}"
        );
    }
}
