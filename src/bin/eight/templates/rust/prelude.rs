use std::io::{self, BufReader, BufWriter, Read, Write};

type Input = io::Bytes<BufReader<io::Stdin>>;
type Output = BufWriter<io::Stdout>;

// A board is its tiles in reading order, with 0 for the blank. A letter names
// where the blank moves. Of several shortest paths, the answer is the first in
// the order of LETTERS.
