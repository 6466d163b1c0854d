//! What a field holds, going by its name: in JSON, code, XML, a spreadsheet's header or a link.

use super::error::Name;

/// Rules, in lower case and the singular. Wherever one of these stands, it means the rule.
#[rustfmt::skip]
const RULES: &[&str] = &[
    "antidiagonal", "antiking", "antiknight", "argyle", "asterisk", "betweenline", "cage",
    "centerdot", "consecutive", "diag", "diagonal", "disjoint", "disjointgroup", "entropic",
    "entropicline", "evenodd", "extragroup", "extraregion", "fortress", "girandola", "greaterthan",
    "hyper", "irregular", "jigmap", "jigsaw", "killer", "killercage", "kingsmove", "knight",
    "kropki", "littlekiller", "littlekillersum", "lockout", "nonconsecutive", "nonomino", "oddeven",
    "palindrome", "regionmap", "regionsum", "regionsumline", "renban", "samurai", "sandwich",
    "sandwichsum", "squiggly", "sumocue", "thermo", "thermometer", "toroidal", "whisper", "windoku",
    "xsum", "xv",
];
/// Rules whose names have other uses, as in `"region": "EU"` or the technique `Skyscraper: 2`.
#[rustfmt::skip]
const LIKELY_RULES: &[&str] = &[
    "area", "arrow", "clone", "difference", "dot", "even", "inequalitie", "inequality",
    "king", "maximum", "minimum", "odd", "parity", "quadruple", "ratio", "region", "skyscraper",
    "sum", "zone",
];
/// Words around a rule's name, as in `isDiagonal` and `killer.htm`.
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "a", "aspx", "cell", "constraint", "enable", "enabled", "game", "grid", "has", "htm", "html",
    "is", "no", "php", "puzzle", "rule", "use", "variant",
];
/// What programs call a box when they give its size.
const BOX_WORDS: &[&str] = &["block", "box", "cage", "region", "subgrid"];
/// The values that switch a rule off.
const OFF_WORDS: &[&str] =
    &["0", "0.0", "false", "no", "n", "off", "none", "null", "nil", "nan", "undefined"];
/// Under a name such as `region`, a longer value is a rule's data.
const LONGEST_OTHER_VALUE: usize = 30;
/// How the words for marks and colours start.
const NOTES: &[&str] =
    &["candidate", "note", "pencil", "mark", "color", "colour", "error", "conflict"];
const PROGRESS: &[&str] =
    &["state", "progress", "current", "user", "player", "entries", "input", "move", "history"];
/// All that it takes to state the classic rules.
#[rustfmt::skip]
const CLASSIC_WORDS: &[&str] = &[
    "a", "all", "an", "and", "any", "appear", "applie", "apply", "are", "basic", "be", "block",
    "board", "box", "boxe", "by", "can", "cannot", "cell", "classic", "classical", "col", "column",
    "contain", "default", "different", "digit", "distinct", "duplicate", "each", "empty", "enter",
    "every", "exactly", "false", "fill", "from", "grid", "hold", "honeycomb", "in", "into", "is",
    "it", "may", "must", "name", "nine", "no", "none", "normal", "not", "null", "number", "of",
    "once", "one", "only", "or", "original", "per", "place", "plain", "put", "region", "regular",
    "repeat", "repeated", "repeating", "repetition", "row", "rule", "size", "so", "square",
    "standard", "subgrid", "such", "sudoku", "that", "the", "three", "through", "time", "to",
    "traditional", "twice", "unique", "vanilla", "with", "without", "x",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FieldRole {
    #[default]
    Other,
    /// At any depth in here, `diagonal` is a symmetry and `skyscraper` a technique.
    Analysis,
    /// Such as `level`, where `killer` only means hard.
    Remark,
    /// Such as `boxWidth`, which must be the usual one.
    BoxWidth,
    Solution,
    /// A player's digits, if a puzzle stands beside it.
    Progress,
    /// Marks or colours, and never a puzzle.
    Notes,
    /// Such as `type`, which may name a rule or anything else.
    Kind,
    /// Such as `variant`, in which all but the classic rules are other rules.
    Rules(Name),
    /// A rule, unless it is empty or switched off.
    Rule(Name),
    /// A rule, if it is switched on or lists numbers or cells.
    LikelyRule(Name),
}

impl FieldRole {
    pub fn named(name: &str) -> Self {
        let words = words(name);
        let has = |list: &[&str]| words.iter().any(|word| is_in(list, word));
        let has_part =
            |list: &[&str]| words.iter().any(|word| list.iter().any(|part| word.starts_with(part)));
        let key = key_word(&words);
        if words.len() > 4 {
            Self::Other
        } else if has_part(&["symmetr", "technique", "strateg", "highlight"]) {
            Self::Analysis
        } else if has(&["difficulty", "level", "rating", "author", "source"]) && !has(RULES) {
            Self::Remark
        } else if has(BOX_WORDS) && has(&["width"]) {
            Self::BoxWidth
        } else if has(BOX_WORDS) && words.iter().any(|word| word == "height" || word == "size") {
            Self::Remark
        } else if has(RULES) || is_title(name) || (key == "region" && name.ends_with(['s', 'S'])) {
            Self::Rule(Name::new(name))
        } else if is_in(LIKELY_RULES, &key) || has(&["region"]) {
            Self::LikelyRule(Name::new(name))
        } else if has(&["variant", "variation", "rule", "ruleset", "constraint"]) {
            Self::Rules(Name::new(name))
        } else if has_part(&["solution", "solved", "answer"]) && !has(&["un", "not"]) {
            Self::Solution
        } else if has_part(NOTES) {
            Self::Notes
        } else if has(PROGRESS) {
            Self::Progress
        } else if has(&["type", "kind", "mode", "style", "category", "tag"])
            || (key.is_empty() && has(&["game"]))
        {
            Self::Kind
        } else {
            Self::Other
        }
    }

    /// The field of this name, inside the present one.
    pub fn inner(self, name: &str) -> Self {
        match (self, Self::named(name)) {
            (Self::Analysis | Self::Rule(_) | Self::LikelyRule(_), _) => self,
            (Self::Rules(_), Self::Kind) => self,
            (Self::Rules(_), Self::Other | Self::LikelyRule(_)) if !is_classic(name) => {
                Self::Rule(Name::new(name))
            }
            (_, field) => field,
        }
    }

    /// The rule that this value states, where it follows the field's name directly.
    pub fn rule(self, value: &str) -> Option<Name> {
        let value = without_punctuation(value);
        let is_x = value.eq_ignore_ascii_case("x");
        match self {
            Self::Analysis | Self::Remark | Self::BoxWidth => None,
            Self::Rule(name) => is_on(value).then_some(name),
            Self::LikelyRule(name) => {
                let is_yes = is_one_of(&["true", "yes"], value);
                (is_yes || value.len() > LONGEST_OTHER_VALUE).then_some(name)
            }
            Self::Rules(_) if value.parse::<u32>().is_ok() => None,
            Self::Rules(_) if !is_x && is_classic(value) && !is_title(value) => None,
            Self::Rules(name) if words(value).len() > 3 => Some(name),
            Self::Rules(_) => Some(Name::new(value)),
            Self::Kind if is_x || names_rule(value) => Some(Name::new(value)),
            _ => is_title(value).then(|| Name::new(value)),
        }
    }

    /// The rule that this value states, where it is an item in the field's list. A number there is
    /// a rule's data.
    pub fn listed_rule(self, value: &str) -> Option<Name> {
        let value = without_punctuation(value);
        let has_digit = value.contains(|symbol: char| symbol.is_ascii_digit());
        match self {
            Self::LikelyRule(name) if has_digit && is_on(value) => Some(name),
            Self::Rules(name) if value.parse::<u32>().is_ok() => Some(name),
            _ => self.rule(value),
        }
    }
}

fn without_punctuation(value: &str) -> &str {
    value.trim_matches(|symbol: char| !symbol.is_alphanumeric())
}

fn is_one_of(list: &[&str], value: &str) -> bool {
    list.iter().any(|word| word.eq_ignore_ascii_case(value))
}

fn is_on(value: &str) -> bool {
    !value.is_empty() && !is_one_of(OFF_WORDS, value)
}

fn names_rule(value: &str) -> bool {
    let words = words(value);
    let has_rule = words.iter().any(|word| is_in(RULES, word));
    (has_rule || is_in(LIKELY_RULES, &key_word(&words))) && !is_symmetry(&words)
}

/// Whether the text is a rule's name, as in `Killer 12`, `Sudoku X` or `Jigsaw sudoku by Ann`.
fn is_title(text: &str) -> bool {
    let words = words(text);
    if words.is_empty() {
        return false;
    }
    let key = key_word(&words);
    let says_sudoku = || words.iter().any(|word| word.contains("sudoku"));
    let qualifies = |pair: &[String]| match pair {
        [rule, sudoku] if sudoku == "sudoku" => rule == "x" || is_in(RULES, rule),
        [sudoku, x] => sudoku == "sudoku" && x == "x" && !words.iter().any(|word| word == "wing"),
        _ => false,
    };
    is_in(RULES, &key)
        || words.windows(2).any(qualifies)
        || (says_sudoku() && (key == "x" || is_in(LIKELY_RULES, &key)))
}

/// Whether a map of regions is all that the rule of this name needs.
pub fn names_jigsaw(name: Name) -> bool {
    let names = ["jigsaw", "irregular", "squiggly", "nonomino", "region", "regionmap", "jigmap"];
    is_in(&names, &key_word(&words(name.as_str())))
}

/// Whether a field of this name could be a cage's sum.
pub fn names_sum(name: &str) -> bool {
    ["sum", "total", "target"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// Whether a field of this name could list a cage's cells.
pub fn names_cells(name: &str) -> bool {
    let names = ["cells", "squares", "coords", "coordinates", "positions", "indices", "indexes"];
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// Whether the text is the name of the usual game.
pub fn names_classic(text: &str) -> bool {
    is_in(&["classic", "standard", "normal", "regular"], &key_word(&words(text)))
}

fn is_classic(text: &str) -> bool {
    words(text).iter().all(|word| is_in(CLASSIC_WORDS, word))
}

fn is_symmetry(words: &[String]) -> bool {
    words.iter().any(|word| word.starts_with("symmetr"))
}

/// The runs of letters in lower case. A capital after a small letter starts a new one.
pub fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for symbol in text.chars() {
        if symbol.is_ascii_alphabetic() {
            let goes_on = previous.is_ascii_uppercase()
                || (previous.is_ascii_lowercase() && symbol.is_ascii_lowercase());
            match words.last_mut() {
                Some(word) if goes_on => word.push(symbol.to_ascii_lowercase()),
                _ => words.push(symbol.to_ascii_lowercase().into()),
            }
        }
        previous = symbol;
    }
    words
}

/// The words that matter, run together and in the singular.
fn key_word(words: &[String]) -> String {
    let key: String =
        words.iter().filter(|word| !is_in(FILLERS, word)).map(String::as_str).collect();
    key.replace("sudoku", "").trim_end_matches('s').into()
}

/// Whether the word, or its singular, is in the list.
pub fn is_in(list: &[&str], word: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    list.iter().any(|&known| known == word || known == singular)
}
