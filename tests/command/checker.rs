//! Checks that a step's facts prove it. It reads only the command's JSON, and has its own groups,
//! candidates and search, so that it can share no mistake with the finders.

use serde_json::Value;

/// Rows, both diagonals and rings.
const HONEYCOMB: &str = "\
    1 2,3 4 5 6 7,8 9 10 11 12 13,14 15 16 17 18,19 20 21 22 23 24,25 26 27 28 29,30 31,\
    19 25,8 14 20 26 30,3 9 15 21 27 31,4 10 16 22 28,1 5 11 17 23 29,2 6 12 18 24,7 13,\
    3 8,1 4 9 14 19,2 5 10 15 20 25,6 11 16 21 26,7 12 17 22 27 30,13 18 23 28 31,24 29,\
    1 2 4 6 10 11,3 4 8 10 14 15,6 7 11 13 17 18,10 11 15 17 21 22,14 15 19 21 25 26,\
    17 18 22 24 28 29,21 22 26 28 30 31";

/// A cell and a digit, both counted from 1.
type Candidate = (usize, usize);

#[derive(Clone)]
pub struct Checker {
    digits: usize,
    groups: Vec<Vec<usize>>,
    /// Whether two cells share a group.
    sees: Vec<[bool; 82]>,
    /// A filled cell keeps its digit here.
    candidates: Vec<Candidate>,
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap().try_into().unwrap()
}

fn candidates(list: &Value) -> Vec<Candidate> {
    list.as_array().unwrap().iter().map(|it| (number(&it["cell"]), number(&it["digit"]))).collect()
}

/// Rows, columns and boxes, and the diagonals if they are among the rules.
fn square_groups(side: usize, rules: &str) -> Vec<Vec<usize>> {
    let height = if side == 9 { 3 } else { 2 };
    let cells = |test: &dyn Fn(usize, usize) -> bool| -> Vec<usize> {
        (1..=side * side).filter(|cell| test((cell - 1) / side, (cell - 1) % side)).collect()
    };
    let mut groups = Vec::new();
    for n in 0..side {
        groups.push(cells(&|row, _| row == n));
        groups.push(cells(&|_, column| column == n));
        groups.push(cells(&|row, column| row / height * height + column / (side / height) == n));
    }
    for rule in rules.split_terminator('_') {
        groups.push(match rule {
            "diagonal.falling" => cells(&|row, column| row == column),
            "diagonal.rising" => cells(&|row, column| row + column == side - 1),
            _ => panic!("{rule}"),
        });
    }
    groups
}

fn honeycomb_groups() -> Vec<Vec<usize>> {
    let group = |cells: &str| cells.split(' ').map(|cell| cell.parse().unwrap()).collect();
    HONEYCOMB.split(',').map(group).collect()
}

impl Checker {
    /// From a puzzle's line, or a line of 729 candidates.
    pub fn new(line: &str) -> Self {
        let (line, rules) = line.split_once('_').unwrap_or((line, ""));
        let (cells, digits, groups) = match line.len() {
            31 => (31, 8, honeycomb_groups()),
            729 => (81, 9, square_groups(9, rules)),
            cells => (cells, cells.isqrt(), square_groups(cells.isqrt(), rules)),
        };
        let mut sees = vec![[false; 82]; 82];
        for group in &groups {
            group.iter().for_each(|&a| group.iter().for_each(|&b| sees[a][b] = a != b));
        }
        let mut checker = Self { digits, groups, sees, candidates: Vec::new() };
        let mut filled = Vec::new();
        for (cell, text) in (1..).zip(line.as_bytes().chunks(line.len() / cells)) {
            let written = |&digit: &usize| text == b"." || text.contains(&(b'0' + digit as u8));
            let own: Vec<Candidate> = (1..=digits).filter(written).map(|it| (cell, it)).collect();
            filled.extend(own.first().filter(|_| own.len() == 1).copied());
            checker.candidates.extend(own);
        }
        filled.into_iter().for_each(|it| checker.place(it));
        checker
    }

    /// The candidates as a line of 729.
    pub fn line(&self) -> String {
        let mut line = vec![b'.'; 729];
        for &(cell, digit) in &self.candidates {
            line[(cell - 1) * 9 + digit - 1] = b'0' + digit as u8;
        }
        String::from_utf8(line).unwrap()
    }

    pub fn is_solved(&self) -> bool {
        let holders = |cell| self.candidates.iter().filter(|it| it.0 == cell).count();
        self.groups.iter().flatten().all(|&cell| holders(cell) == 1)
    }

    pub fn apply(&mut self, step: &Value) {
        let gone = candidates(&step["eliminate"]);
        self.candidates.retain(|it| !gone.contains(it));
        candidates(&step["place"]).into_iter().for_each(|it| self.place(it));
    }

    pub fn check(&self, step: &Value) -> Result<(), String> {
        let (place, eliminate) = (candidates(&step["place"]), candidates(&step["eliminate"]));
        let mut changes = place.iter().chain(&eliminate).peekable();
        if changes.peek().is_none() || !changes.all(|it| self.candidates.contains(it)) {
            return Err("it changes nothing, or what is no candidate".into());
        }
        let facts = step["because"].as_array().unwrap().iter().map(|fact| self.options(fact));
        let facts: Vec<Vec<Candidate>> = facts.collect::<Result<_, _>>()?;
        if step["assumes_unique"] == true {
            let technique = step["technique"].as_str().unwrap();
            let may = technique.starts_with("unique_") || technique == "bug";
            return if may { Ok(()) } else { Err("it has no need of uniqueness".into()) };
        }
        if let Some(it) = place.iter().find(|&&it| self.can_choose(&facts, &|other| other != it)) {
            return Err(format!("a choice lacks {it:?}"));
        }
        let is_spared =
            |&&it: &&Candidate| self.can_choose(&facts, &|other| !self.clash(it, other));
        eliminate.iter().find(is_spared).map_or(Ok(()), |it| Err(format!("a choice spares {it:?}")))
    }

    fn clash(&self, a: Candidate, b: Candidate) -> bool {
        if a.0 == b.0 { a.1 != b.1 } else { a.1 == b.1 && self.sees[a.0][b.0] }
    }

    fn place(&mut self, it: Candidate) {
        self.candidates =
            self.candidates.iter().copied().filter(|&other| !self.clash(it, other)).collect();
    }

    /// The candidates of which the fact says that one is true.
    fn options(&self, fact: &Value) -> Result<Vec<Candidate>, String> {
        let all = self.candidates.iter().copied();
        let Some(cells) = fact["cells"].as_array() else {
            return Ok(all.filter(|it| it.0 == number(&fact["cell"])).collect());
        };
        let cells: Vec<usize> = cells.iter().map(number).collect();
        if cells.len() != self.digits || !self.groups.contains(&cells) {
            return Err(format!("{cells:?} is no complete group"));
        }
        Ok(all.filter(|it| cells.contains(&it.0) && it.1 == number(&fact["digit"])).collect())
    }

    /// Whether each fact can have an `allowed` option without a clash. The fact with the fewest
    /// goes first, which keeps the search small even for a net of dozens.
    fn can_choose(&self, facts: &[Vec<Candidate>], allowed: &dyn Fn(Candidate) -> bool) -> bool {
        let narrow =
            |fact: &Vec<Candidate>| fact.iter().copied().filter(|&it| allowed(it)).collect();
        let mut facts: Vec<Vec<Candidate>> = facts.iter().map(narrow).collect();
        facts.sort_by_key(Vec::len);
        let Some((options, rest)) = facts.split_first() else { return true };
        options.iter().any(|&it| self.can_choose(rest, &|other| !self.clash(it, other)))
    }
}
