/// `None` at the end of the input.
fn read_number(input: &mut Input) -> Option<usize> {
    let bytes = input.map(|byte| byte.expect("input can be read"));
    let digits = bytes.skip_while(|byte| !byte.is_ascii_digit()).take_while(u8::is_ascii_digit);
    digits.fold(None, |number, digit| Some(number.unwrap_or(0) * 10 + usize::from(digit - b'0')))
}
