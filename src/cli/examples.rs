//! The examples that each `--help` starts with. The tests run them all.

pub const SHORTEST: &str = "Example: echo '2 3 4 1 5 x 7 6 8' | eight";

pub const EIGHT: &str = "\
Examples:
  $ echo '2 3 4 1 5 x 7 6 8' | eight
  ullddrurdllurdruldr
  $ eight show '1 2 3/4 x 8/7 6 5'                   # draw each move
  $ eight --judge hdu1043 input.txt                  # answer as a judge wants
  $ eight export --judge hdu1043 --lang cpp -o a.cpp # get a file to submit
  $ eight stress --judge hdu1043 -- ./a.out          # find your wrong answer";

pub const SOLVE: &str = "\
Examples:
  $ eight solve 2 3 4 1 5 x 7 6 8
  ullddrurdllurdruldr
  $ eight solve input.txt --print length -o lengths.txt
  $ eight solve --goal snail --words Up,Down,Left,Right '1 2 3/x 8 4/7 6 5'
  Right
  $ eight gen --size 10x10 --solvable | eight solve --quick";

pub const SHOW: &str = "\
Examples:
  $ eight show '1 2 3/4 x 8/7 6 5'
  $ eight show '1 2 3/4 x 8/7 6 5' --notation number # name the tiles to slide
  $ eight show '1 2 3/4 x 8/7 6 5' --moves rd        # replay your own path
  $ eight show '1 2 3/4 x 8/7 6 5' --svg -o path.svg";

pub const STRESS: &str = "\
Examples:
  $ eight stress --judge hdu1043 -- ./a.out
  $ eight stress --judge hdu1043 --input input.txt --budget 0 -- ./a.out";

pub const CHECK: &str = "\
Examples:
  $ eight check --judge hdu1043 input.txt output.txt
  $ eight check --shortest --scores input.txt output.txt # a verdict a case";

pub const GRADE: &str = "\
Examples:
  $ eight grade --input input.txt class/* -- python3 driver.py
  $ eight grade --input input.txt --build 'g++ *.cpp' class/* -- ./a.out";

pub const GEN: &str = "\
Examples:
  $ eight gen --judge hdu1043 --count 1000 --distinct -o random.txt
  $ eight gen --size 4x4 --length 20..30 --seed 7";

pub const VALIDATE: &str = "\
Examples:
  $ eight validate --judge hdu1043 input.txt
  $ eight validate --solvable --length 0..20 input.txt";

pub const EXPORT: &str = "\
Examples:
  $ eight export --judge hdu1043 --lang cpp -o hdu1043.cpp
  $ eight export --judge P1379 --lang py -o p1379.py
  $ eight export --judge hdu1043 --checker -o checker.cpp";

pub const JUDGES: &str = "\
Examples:
  $ eight judges
  $ eight judges poj1077
  --cases one";

pub const COMPLETIONS: &str = "\
Examples:
  $ eight completions bash > eight.bash && source eight.bash";

pub const MAN: &str = "\
Examples:
  $ eight man > eight.1 # then read it with: man ./eight.1";
