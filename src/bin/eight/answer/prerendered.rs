//! Short answers without a branch.
//!
//! Most templates are text and lengths around at most one other number and then one path of single
//! letters. For those, the three texts around them are rendered once for each length, and once for
//! no path. An answer is then a few copies of a fixed size, each landing where the last one's true
//! length ends. `Case {case}: {length} {path}` for `dr` copies `Case `, `7.......`, `: 2 `,
//! `druuuu...` and `⏎`.

use eight::large::Puzzle;
use eight::{Move, Moves};

use super::FULL;
use super::letters::Letters;
use super::render::{Facts, push_piece};
use crate::failure::Failure;
use crate::oracle::{MarkedPath, Oracle};
use crate::problem::{Each, Field, Piece, Problem, eight_digits};

const TEXT_BYTES: usize = 32;
/// More than the ranks of the paths in any table.
const RANKS: usize = 64;
/// Room for the letters of two words after any offset that a byte can hold.
const WINDOW: usize = 256 + 64;

/// The answers between two looks at whether the buffer is full.
const AT_ONCE: usize = 128;

/// Its size is a power of two, so that finding one takes a shift.
#[derive(Clone, Copy, Default)]
#[repr(align(128))]
struct Form {
    /// Before the number, between it and the path, and after the path.
    texts: [[u8; TEXT_BYTES]; 3],
    lengths: [u8; 3],
    has_number: bool,
    moves: u8,
}

pub struct Prerendered {
    /// The field that varies among answers of one length: the case, or the count.
    pub number: Option<Field>,
    /// By a path's rank.
    forms: Box<[Form; RANKS]>,
    /// If the template has a path.
    letters: Option<Letters>,
    buffer: Vec<u8>,
}

impl Prerendered {
    /// For the answers after the first, if the problem's are of this kind. Any case serves.
    pub fn new(problem: &Problem, oracle: &Oracle, case: &Puzzle) -> Option<Self> {
        let fields: Vec<Field> = problem
            .answer
            .fields()
            .filter(|&field| field != Field::Length)
            .collect();
        let (has_path, numbers) = fields
            .strip_suffix(&[Field::Path])
            .map_or((false, &fields[..]), |numbers| (true, numbers));
        let number = match numbers {
            [] => None,
            [Field::Case] => Some(Field::Case),
            [Field::Count] if problem.each != Each::Pair => Some(Field::Count),
            _ => return None,
        };
        if !problem.otherwise.fields().eq(number
            .filter(|_| problem.otherwise.fields().next().is_some() && number == Some(Field::Case)))
        {
            return None;
        }
        let form = |rank: usize| {
            let length = rank
                .checked_sub(1)
                .filter(|&length| length <= problem.at_most());
            let path: Option<Moves> =
                length.map(|length| std::iter::repeat_n(Move::Up, length).collect());
            let facts = Facts {
                number: 2,
                case,
                path: path.as_ref(),
                at_least: 0,
            };
            let mut form = Form::default();
            let mut texts = [const { Vec::new() }; 3];
            let mut part = usize::from(number.is_none());
            texts[part].extend(problem.between.as_bytes());
            for piece in &if path.is_some() {
                &problem.answer
            } else {
                &problem.otherwise
            }
            .0
            {
                match piece {
                    Piece::Field(Field::Case | Field::Count) => (part, form.has_number) = (1, true),
                    Piece::Field(Field::Path) => (part, form.moves) = (2, length? as u8),
                    _ => push_piece(&mut texts[part], piece, problem, oracle, &facts).ok()?,
                }
            }
            for (part, text) in texts.iter().enumerate() {
                form.texts[part]
                    .get_mut(..text.len())?
                    .copy_from_slice(text);
                form.lengths[part] = text.len() as u8;
            }
            Some(form)
        };
        let forms = (0..RANKS)
            .map(form)
            .collect::<Option<Vec<Form>>>()?
            .try_into()
            .ok()?;
        let letters = if has_path {
            Some(Letters::new(problem.notation.letters()?))
        } else {
            None
        };
        Some(Self {
            number,
            forms,
            letters,
            buffer: vec![0; FULL + AT_ONCE * WINDOW],
        })
    }

    /// Hands `earlier` and then the answers for these paths to `sink`. There is a number for each,
    /// or none.
    pub fn write(
        &mut self,
        earlier: &[u8],
        paths: &[MarkedPath],
        numbers: &[u64],
        sink: &mut dyn FnMut(&[u8]) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut end = earlier.len();
        self.buffer[..end].copy_from_slice(earlier);
        for (chunk, paths) in paths.chunks(AT_ONCE).enumerate() {
            if end >= FULL {
                sink(&self.buffer[..std::mem::take(&mut end)])?;
            }
            let numbers = numbers.get(chunk * AT_ONCE..).unwrap_or_default();
            end = match numbers {
                [] => self.append::<false>(end, paths, numbers),
                _ => self.append::<true>(end, paths, numbers),
            };
        }
        sink(&self.buffer[..end])
    }

    /// Puts answers in the buffer from `end` on, and returns their end.
    #[inline(never)]
    fn append<const HAS_NUMBERS: bool>(
        &mut self,
        end: usize,
        paths: &[MarkedPath],
        numbers: &[u64],
    ) -> usize {
        let batch = Batch::<HAS_NUMBERS> {
            buffer: &mut self.buffer,
            forms: &self.forms,
            end,
            paths,
            numbers,
        };
        let Some(letters) = &self.letters else {
            return batch.write::<false>(|_| [0; 32]);
        };
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = pulp::x86::V3::try_new() {
            return simd.vectorize(
                #[inline(always)]
                move || {
                    batch.write::<true>(
                        #[inline(always)]
                        move |word| letters.spell_avx2(simd, word),
                    )
                },
            );
        }
        batch.write::<true>(|word| letters.spell(word))
    }
}

struct Batch<'a, const HAS_NUMBERS: bool> {
    buffer: &'a mut [u8],
    forms: &'a [Form; RANKS],
    end: usize,
    paths: &'a [MarkedPath],
    numbers: &'a [u64],
}

impl<const HAS_NUMBERS: bool> Batch<'_, HAS_NUMBERS> {
    #[inline(always)]
    fn write<const HAS_PATHS: bool>(self, spell: impl Fn(u64) -> [u8; 32]) -> usize {
        let Self {
            buffer,
            forms,
            mut end,
            paths,
            numbers,
        } = self;
        for (index, path) in paths.iter().enumerate() {
            let window = &mut buffer[end..end + WINDOW];
            let form = &forms[path.rank() % RANKS];
            let mut at = 0_u8;
            let mut put = |bytes: &[u8], length: u8| {
                window[usize::from(at)..][..bytes.len()].copy_from_slice(bytes);
                at = at.wrapping_add(length);
            };
            if HAS_NUMBERS {
                let (digits, count) = eight_digits(numbers[index]);
                put(&form.texts[0], form.lengths[0]);
                put(&digits, count as u8 * u8::from(form.has_number));
            }
            put(&form.texts[1], form.lengths[1]);
            if HAS_PATHS {
                if form.moves <= 32 {
                    put(&spell(path.0 as u64), form.moves);
                } else {
                    put(&spell(path.0 as u64), 32);
                    put(&spell((path.0 >> 64) as u64), form.moves - 32);
                }
                put(&form.texts[2], form.lengths[2]);
            }
            end += usize::from(at);
        }
        end
    }
}
