//! From text to boards, one or a stream.
//!
//! `lines` cuts the bytes, `tidy` and `tokens` make words of a line, `assembler` puts lines
//! together into boards, `sizing` finds a size where none is given, and `framing` reads what stands
//! around the boards. `stencil` and `scanner` are short cuts for plain text, which never report a
//! fault.

mod assembler;
mod error;
mod framing;
mod lines;
mod reader;
mod scanner;
mod single;
mod sizing;
mod stencil;
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod stencil_avx2;
mod tidy;
mod tokens;

pub use error::{ReadError, Warning};
pub use framing::{Each, Format};
pub use reader::{Batch, Boards, Reader, read_boards};
pub use single::parse_board;
pub use tokens::{excerpt, is_blank_word};
