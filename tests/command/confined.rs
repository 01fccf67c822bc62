//! What a submission can do under `grade`. Every file, listener and process that one reaches for is
//! the test's own.

#![cfg(target_os = "linux")]

use std::net::TcpListener;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::{Command, Stdio};

use crate::grade::{Desk, RIGHT};
use crate::run::EIGHT;

const ONE: &str = "--cases one --input one.txt";

#[test]
fn what_works_unconfined_is_denied_by_default() {
    let desk = Desk::new();
    desk.script("classmate", RIGHT);
    desk.compile("prober", "prober");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let _service = UnixListener::bind(desk.0.path().join("service")).unwrap();
    let _log = UnixDatagram::bind(desk.0.path().join("log")).unwrap();
    let mut other = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let id = other.id();
    for attempt in [
        "read $PWD/one.txt",
        "read $PWD/class/classmate",
        "read $PWD/class",
        &format!("read {EIGHT}"),
        &format!("read /proc/{id}/cmdline"),
        "write $PWD/two.txt",
        "write $PWD/prober.new",
        "write ../beside",
        "link $PWD/two.txt",
        "lease prober",
        "truncate $PWD/two.txt",
        "remove $PWD/two.txt",
        &format!("tcp {port}"),
        &format!("udp {port}"),
        "unix $PWD/service",
        "pair $PWD/log",
        &format!("signal {id}"),
        &format!("limit {id}"),
        "variable CARGO_MANIFEST_DIR",
    ] {
        let flags = format!("{ONE} prober -- ./prober {attempt}");
        assert_eq!(desk.rows(&flags), ["prober,0,1,crash"], "{attempt}");
        let is_named = desk.read("reports/prober.txt").contains("`--allow PATH`");
        assert_eq!(
            is_named,
            !attempt.starts_with("link") && !attempt.starts_with("variable"),
            "{attempt}"
        );
        let rows = desk.rows(&format!("--unconfined {flags}"));
        assert_eq!(rows, ["prober,1,1,accepted"], "{attempt}");
    }
    other.wait().unwrap();
}

#[test]
fn a_build_is_confined_too() {
    let desk = Desk::new();
    desk.script("a", "echo r");
    let rows = desk.rows(&format!("{ONE} --build \"echo > $PWD/one.txt\" class/a"));
    assert_eq!(rows, ["a,0,1,no-build"]);
    desk.reports("a", &["Permission denied", "--allow"]);
    assert_eq!(desk.read("one.txt"), "1 2 3 4 5 6 7 x 8\n");
}

#[test]
fn no_build_or_run_changes_the_attributes_of_a_file_or_a_process() {
    let desk = Desk::new();
    let mut other = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let (home, id) = (desk.0.path().display(), other.id());
    let looks = [
        "stat -c %a two.txt",
        "stat -c %Y two.txt",
        &format!("cut -d' ' -f19 /proc/{id}/stat"),
    ];
    let state = || looks.map(|look| desk.shell(look).ok().to_string());
    let before = state();
    let file = format!("{home}/two.txt");
    let meddling = format!("chmod 400 {file} && touch -cd @1 {file} && renice -n 19 {id}");
    desk.script("a", &format!("{meddling} > log && echo r"));
    let flags = format!("{ONE} --build ./a class/a");
    assert_eq!(desk.rows(&flags), ["a,1,1,accepted"]);
    assert_eq!(state(), before);
    desk.rows(&format!("--unconfined {flags}"));
    assert!(state()[..2].iter().all(|now| !before.contains(now)));
    other.wait().unwrap();
}

#[test]
fn no_folder_is_too_deep_or_too_closed_to_be_removed() {
    let desk = Desk::new();
    desk.script("a-closed", "umask 477; mkdir d; echo > d/f; sleep 1");
    desk.script("b-deep", "mkdir -p $(yes d/ | head -200 | tr -d '\\n')");
    // Without its powers, root too cannot list such a folder.
    let line = format!(
        "[ $UID = 0 ] && meek='setpriv --bounding-set -dac_override,-dac_read_search'; \
         ulimit -n 100; $meek eight grade {ONE} class/* | tail -2"
    );
    let rows = "a-closed,0,1,crash\nb-deep,0,1,wrong-format\n";
    assert_eq!(desk.shell(&line).ok(), rows);
}

#[test]
fn a_submission_has_its_own_folder_and_streams() {
    let desk = Desk::new();
    let own =
        "cat /dev/stdin > $HOME/a && mv a $(mktemp) && echo > /dev/null && echo r > /dev/stdout";
    desk.script("a", own);
    assert_eq!(desk.rows(&format!("{ONE} class/a")), ["a,1,1,accepted"]);
    for (flags, line) in [
        ("--as-argument", "grep -q '7 x' $1 && echo r"),
        (
            "--input-file in --output-file out",
            "grep -q '7 x' in && echo r > out",
        ),
        (
            "--build 'mkdir made; echo r > made/r; echo $PWD > where'",
            "cat $(cat where)/made/r",
        ),
    ] {
        desk.script("a", line);
        let rows = desk.rows(&format!("{ONE} {flags} class/a"));
        assert_eq!(rows, ["a,1,1,accepted"], "{flags}");
    }
}

#[test]
fn an_allowed_folder_is_only_read_and_its_secrets_stay_hidden() {
    let desk = Desk::new();
    let home = desk.0.path().display();
    desk.write("library/answer", "r\n");
    desk.script("a-reads", &format!("cat {home}/library/answer"));
    desk.script("b-writes", &format!("echo > {home}/library/new && echo r"));
    desk.script("c-cases", &format!("grep -q x {home}/one.txt && echo r"));
    desk.script("d-copies", &format!(". {home}/class/a-reads"));
    desk.script("e-solver", &format!("{home}/bin/eight"));
    let line = format!(
        "mkdir bin; cp {EIGHT} bin; ln -s one.txt alias; ln -s ../library class/f-link; \
         bin/eight grade {ONE} --allow . class/* | cut -d, -f4 | xargs"
    );
    let verdicts = "case 1 accepted crash crash crash crash no-build\n";
    assert_eq!(desk.shell(&line).ok(), verdicts);
}

#[test]
fn no_link_brings_the_model_answer_in() {
    let desk = Desk::new();
    let model = format!("{}/model", desk.0.path().display());
    desk.write("model", "r\n");
    desk.script("a/run", &format!("ln -s {model} out"));
    desk.script("b/run", "cat copied > out");
    desk.script("c/run", "mkfifo out");
    desk.shell(&format!("ln -s {model} class/b/copied")).ok();
    assert_eq!(
        desk.rows(&format!("{ONE} --output-file out class/* -- ./run")),
        ["a,0,1,wrong-format", "b,0,1,crash", "c,0,1,wrong-format"]
    );
}

#[test]
fn no_submission_stops_the_marking_or_changes_another_s_mark() {
    let desk = Desk::new();
    // It forks as fast as an endless one would, but stops by itself at 1,024 processes.
    let forks =
        "#include <unistd.h>\nint main() { for (int n = 0; n < 10; n++) fork(); sleep(600); }";
    desk.write("forks.c", forks);
    desk.shell("mkdir class; cc -static forks.c -o class/b-forks")
        .ok();
    desk.script("a-right", RIGHT);
    desk.script("c-floods", "yes");
    desk.script(
        "d-fills",
        "while :; do head -c 9999999 /dev/zero > $(mktemp); done",
    );
    desk.script("e-reserves", "fallocate -l 1G large");
    desk.script(
        "f-leaves",
        &format!("(setsid sleep 601; sleep 601) & {RIGHT}"),
    );
    desk.script("g-right", RIGHT);
    assert_eq!(
        desk.rows("--input one.txt --time-limit 600 --threads 3 class/*"),
        [
            "a-right,2,2,accepted,accepted",
            "b-forks,0,2,crash,crash",
            "c-floods,0,2,crash,crash",
            "d-fills,0,2,crash,crash",
            "e-reserves,0,2,crash,crash",
            "f-leaves,2,2,accepted,accepted",
            "g-right,2,2,accepted,accepted",
        ]
    );
    desk.reports("b-forks", &["over 100 processes"]);
    desk.reports("d-fills", &["wrote over 64 MiB"]);
    let left = desk.shell("ls -l /proc/*/cwd 2> /dev/null | grep -c $PWD/tmp");
    assert_eq!(left.out, "0\n");

    desk.script("spins", "while :; do :; done");
    desk.script("waits", "sleep 600");
    let rows = desk.rows(&format!("{ONE} --time-limit 0.1 class/spins class/waits"));
    assert_eq!(rows, ["spins,0,1,time-limit", "waits,0,1,time-limit"]);
}

#[test]
fn python_runs_from_a_virtual_environment() {
    let desk = Desk::new();
    desk.write("class/a/main.py", "import course\nprint(course.ANSWER)\n");
    for options in ["", "--copies"] {
        let venv = format!(
            "rm -rf venv; python3 -m venv --without-pip {options} venv && \
             echo 'ANSWER = \"r\"' > $(echo venv/lib/*/site-packages)/course.py"
        );
        desk.shell(&venv).ok();
        let rows = desk.rows(&format!("{ONE} class/a -- $PWD/venv/bin/python main.py"));
        assert_eq!(rows, ["a,1,1,accepted"], "{options}");
        let active =
            format!(". venv/bin/activate; eight grade {ONE} class/a -- sh -c 'python3 main.py'");
        assert!(desk.shell(&active).ok().ends_with("a,1,1,accepted\n"));
    }
}

#[test]
#[ignore = "needs a JDK; .ci/full runs it"]
fn java_builds_and_runs() {
    let desk = Desk::new();
    let main = "class Main { public static void main(String[] words) { \
                new java.util.Scanner(System.in).next(); System.out.println(\"r\"); } }";
    desk.write("class/a/Main.java", main);
    for flags in [
        "--build 'javac *.java' class/a -- java Main",
        "class/a -- sh -c 'java Main.java; true'",
    ] {
        assert_eq!(desk.rows(&format!("{ONE} {flags}")), ["a,1,1,accepted"]);
    }
}

#[test]
fn a_system_that_cannot_confine_is_refused() {
    let desk = Desk::new();
    desk.script("a", "echo r");
    desk.compile("without_landlock", "old");
    let refused = desk.shell(&format!("./old eight grade {ONE} class/a"));
    assert!(
        refused.status == 2 && refused.out.contains("`--unconfined` in a container"),
        "{refused:?}"
    );
    let marked = desk.shell(&format!("./old eight grade {ONE} --unconfined class/a"));
    assert!(marked.ok().ends_with("a,1,1,accepted\n"));
}
