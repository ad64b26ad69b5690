//! Evaluates the formula of a `Plural-Forms` header, which is an expression of C in `n`.

use winnow::{
    Parser, Result,
    ascii::dec_uint,
    combinator::{Infix::Left, alt, delimited, expression, opt, preceded},
    error::ContextError,
};

/// The value of `formula` for `n`; `None` if it is not valid.
pub(super) fn evaluate(formula: &str, n: u64) -> Option<u64> {
    let formula = formula.replace(char::is_whitespace, "");
    (|input: &mut &str| conditional(input, n)).parse(&formula).ok()
}

fn conditional(input: &mut &str, n: u64) -> Result<u64> {
    let condition = binary(input, n)?;
    let branch = |mark| preceded(mark, |input: &mut &str| conditional(input, n));
    Ok(match opt((branch('?'), branch(':'))).parse_next(input)? {
        Some((yes, _)) if condition != 0 => yes,
        Some((_, no)) => no,
        None => condition,
    })
}

fn binary(input: &mut &str, n: u64) -> Result<u64> {
    let logic = alt((
        "||".value(Left(1, |_, a, b| Ok(u64::from(a != 0 || b != 0)))),
        "&&".value(Left(2, |_, a, b| Ok(u64::from(a != 0 && b != 0)))),
    ));
    let comparison = alt((
        "==".value(Left(3, |_, a, b| Ok(u64::from(a == b)))),
        "!=".value(Left(3, |_, a, b| Ok(u64::from(a != b)))),
        "<=".value(Left(4, |_, a, b| Ok(u64::from(a <= b)))),
        ">=".value(Left(4, |_, a, b| Ok(u64::from(a >= b)))),
        "<".value(Left(4, |_, a, b| Ok(u64::from(a < b)))),
        ">".value(Left(4, |_, a, b| Ok(u64::from(a > b)))),
    ));
    let arithmetic = alt((
        "+".value(Left(5, |_, a: u64, b| Ok(a.wrapping_add(b)))),
        "-".value(Left(5, |_, a: u64, b| Ok(a.wrapping_sub(b)))),
        "*".value(Left(6, |_, a: u64, b| Ok(a.wrapping_mul(b)))),
        "/".value(Left(6, |_, a: u64, b| a.checked_div(b).ok_or_else(ContextError::new))),
        "%".value(Left(6, |_, a: u64, b| a.checked_rem(b).ok_or_else(ContextError::new))),
    ));
    expression(|input: &mut &str| operand(input, n))
        .infix(alt((logic, comparison, arithmetic)))
        .parse_next(input)
}

fn operand(input: &mut &str, n: u64) -> Result<u64> {
    let group = delimited('(', |input: &mut &str| conditional(input, n), ')');
    let negation = preceded('!', |input: &mut &str| operand(input, n)).map(|it| u64::from(it == 0));
    alt(('n'.value(n), dec_uint, group, negation)).parse_next(input)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operators_bind_as_they_do_in_c() {
        for (formula, value) in [
            ("n % 10 + 2 * 3 - 8 / 2 - 1", 2),
            ("1 || 0 && 0", 1),
            ("0 == n < 21", 1),
            ("n <= 21 && n >= 21 && !(n > 21) && n != 1", 1),
            ("n == 21 ? 3 : 0 ? 4 : 5", 3),
            ("(n == 1 ? 0 : n ? 0 ? 1 : 2 : 3)", 2),
        ] {
            assert_eq!(evaluate(formula, 21), Some(value), "{formula}");
        }
    }

    #[test]
    fn an_invalid_formula_has_no_value() {
        for formula in ["", "EXPRESSION", "n = 1", "(n", "n ? 1", "n % 0"] {
            assert_eq!(evaluate(formula, 1), None, "{formula}");
        }
    }
}
