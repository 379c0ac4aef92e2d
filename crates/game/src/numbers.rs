//! The one reader of the numbers that people type: 1,000.5, 1 000, 13,8, 1e12, 10^12 or 2^64-1.

use crate::refusal::Refusal;

/// Past this many decimal places a number is refused, which keeps every sum within range.
const MAX_PLACES: u32 = 12;

/// The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits.
const ZEROS: [char; 5] = ['٠', '۰', '०', '০', '๐'];

/// How far the full-width signs, which a Chinese keyboard types, are from their ASCII twins.
const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;

/// How the player's locale writes numbers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notation {
    pub decimal_comma: bool,
}

/// So many digits, of which the last `places` are a fraction. One that is too large to hold is
/// beyond anything that is asked for here, so the sums saturate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    digits: u128,
    places: u32,
}

impl Number {
    /// Rounded down.
    pub fn times(self, factor: u128) -> u128 {
        self.digits.saturating_mul(factor) / 10u128.pow(self.places)
    }

    /// Nobody counts with decimal places, so 1,00 is a slip of the finger and not 1.
    fn whole(self) -> Option<u128> {
        (self.places == 0).then_some(self.digits)
    }
}

impl From<u128> for Number {
    fn from(digits: u128) -> Self {
        Self { digits, places: 0 }
    }
}

impl Notation {
    pub fn read(self, text: &str) -> Option<Number> {
        let text: String = text.trim().chars().map(plain).collect();
        let text = text.replace("**", "^");
        match text.rsplit_once(['+', '-']).filter(|(term, _)| !term.ends_with('e')) {
            Some((term, offset)) => {
                let (number, by) = (self.term(term)?.whole()?, self.decimal(offset)?.whole()?);
                let adds = text[term.len()..].starts_with('+');
                if adds { number.checked_add(by) } else { number.checked_sub(by) }.map(Into::into)
            }
            None => self.term(&text),
        }
    }

    /// A whole number, if it is one. Where 1.000 has decimal places, the mark is what is refused.
    pub fn count(self, text: &str) -> Result<Option<u128>, Refusal> {
        let here = self.read(text);
        let abroad = Self { decimal_comma: !self.decimal_comma }.read(text);
        if here != abroad && here.is_some_and(|number| number.places > 0) {
            return Err(Refusal::AmbiguousNumber);
        }
        Ok(here.and_then(Number::whole))
    }

    fn term(self, text: &str) -> Option<Number> {
        if let Some((base, power)) = text.split_once('^') {
            let base = self.decimal(base)?.whole()?;
            return Some(base.saturating_pow(power.trim().parse().ok()?).into());
        }
        let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
        let Number { digits, places } = self.decimal(mantissa)?;
        let shift = i64::from(exponent.trim().parse::<i32>().ok()?) - i64::from(places);
        let zeros = 10u128.saturating_pow(shift.max(0) as u32);
        let places = u32::try_from(-shift.min(0)).ok().filter(|&places| places <= MAX_PLACES)?;
        Some(Number { digits: digits.saturating_mul(zeros), places })
    }

    /// Only where a mark could be either the point or a separator does the locale decide.
    fn decimal(self, text: &str) -> Option<Number> {
        let (text, point) = (text.trim(), if self.decimal_comma { ',' } else { '.' });
        let as_fraction = || {
            let (whole, fraction) = text.rsplit_once(['.', ',', '٫'])?;
            let mark = text[whole.len()..].chars().next()?;
            let digits = ungrouped(whole).filter(|_| !whole.contains(mark))?;
            // After groups of thousands the mark is surely a point, as in a spreadsheet's 1,000.00.
            let is_grouped = digits != whole;
            number(&digits, if is_grouped { fraction.trim_end_matches('0') } else { fraction })
        };
        let as_whole = || number(&ungrouped(text)?, "");
        if text.contains(point) {
            as_fraction().or_else(as_whole)
        } else {
            as_whole().or_else(as_fraction)
        }
    }
}

/// An ASCII digit for any other, and one sign for each family of them.
pub fn plain(symbol: char) -> char {
    let value = |zero| char::from_digit(u32::from(symbol).checked_sub(u32::from(zero))?, 10);
    match symbol {
        '−' | '–' => '-',
        '،' | '、' => ',',
        '。' => '.',
        '！'..='～' => plain(char::from((u32::from(symbol) - FULL_WIDTH) as u8)),
        '\'' | '’' | '_' | '٬' => ' ',
        _ if symbol.is_whitespace() => ' ',
        _ => ZEROS.into_iter().find_map(value).unwrap_or(symbol.to_ascii_lowercase()),
    }
}

/// A whole number without its separators. Groups are of three, or in India of two before the last.
fn ungrouped(text: &str) -> Option<String> {
    let Some(mark) = text.chars().find(|&symbol| ",. ".contains(symbol)) else {
        return Some(text.into());
    };
    let groups: Vec<_> = text.split(mark).collect();
    let [first, middle @ .., last] = &groups[..] else { return None };
    let fits = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && middle.iter().all(|group| (2..=3).contains(&group.len()))
        && last.len() == 3;
    fits.then(|| groups.concat())
}

fn number(whole: &str, fraction: &str) -> Option<Number> {
    let append = |number: u128, digit: char| {
        Some(number.saturating_mul(10).saturating_add(digit.to_digit(10)?.into()))
    };
    let digits = Some(whole.to_owned() + fraction).filter(|digits| !digits.is_empty())?;
    Some(Number { digits: digits.chars().try_fold(0, append)?, places: fraction.len() as u32 })
}
