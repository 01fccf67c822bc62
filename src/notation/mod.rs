//! From text to boards, one or a stream.

mod assembler;
mod error;
mod framing;
mod lines;
mod reader;
mod single;
mod stencil;
mod tokens;

pub use error::ReadError;
pub use framing::Framing;
pub use reader::{Boards, Reader, read_boards};
pub use single::parse_board;
pub use tokens::excerpt;
