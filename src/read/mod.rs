//! From text to boards, one or a stream, in three stages.
//!
//! 1. **Lex.** `buffer` cuts the bytes into lines, and `line` cuts each line into words, once.
//!    `lexicon` knows what a word means, and `labels` what a label does.
//! 2. **Size.** `sizing` finds the size from the first lines, and `opening` the role of the first.
//! 3. **Frame.** `framing` reads what stands around the boards, and `assembler` the boards,
//!    with `margins` for their empty cells.
//!
//! Nothing that could be a tile is dropped, and no tile is placed by guess, without an error or
//! one of the `notes`. `short_cuts` reads plain text faster, and never reports anything.

mod assembler;
mod buffer;
mod error;
mod format;
mod framing;
mod labels;
mod lexicon;
mod line;
mod margins;
mod notes;
mod opening;
mod reader;
mod scanner;
mod short_cuts;
mod single;
mod sizing;
mod stencil;
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod stencil_avx2;

pub use error::{FramingError, ReadError};
pub use format::{Each, Format};
pub use lexicon::{excerpt, is_blank_word};
pub use notes::{Doubt, Note};
pub use reader::{Boards, Chunk, Reader, read_boards};
pub use single::parse_board;
