//! A second reading of the rules, for tests to compare with. It takes a puzzle's line and uses
//! nothing of the crate, so it can share no mistake with it. Cells and digits count from 1.

/// Rows, both diagonals and rings.
const HONEYCOMB: &str = "\
    1 2,3 4 5 6 7,8 9 10 11 12 13,14 15 16 17 18,19 20 21 22 23 24,25 26 27 28 29,30 31,\
    19 25,8 14 20 26 30,3 9 15 21 27 31,4 10 16 22 28,1 5 11 17 23 29,2 6 12 18 24,7 13,\
    3 8,1 4 9 14 19,2 5 10 15 20 25,6 11 16 21 26,7 12 17 22 27 30,13 18 23 28 31,24 29,\
    1 2 4 6 10 11,3 4 8 10 14 15,6 7 11 13 17 18,10 11 15 17 21 22,14 15 19 21 25 26,\
    17 18 22 24 28 29,21 22 26 28 30 31";

/// A cell and a digit.
pub type Candidate = (usize, usize);

/// Cells, each times its weight, add to the total.
#[derive(Clone)]
pub struct Sum {
    pub terms: Vec<(usize, i32)>,
    pub total: i32,
}

pub struct Plain {
    pub digits: usize,
    /// Those that have a cell for every digit, in ascending order.
    pub complete: Vec<Vec<usize>>,
    pub sums: Vec<Sum>,
    /// Cells, and the digits that are among them.
    pub quadruples: Vec<(Vec<usize>, Vec<usize>)>,
    /// Each two cells that share an edge, in both orders.
    neighbours: Vec<(usize, usize)>,
    /// A bit for each digit of the second cell that clashes, by the first cell, its digit and the second.
    clashes: Vec<[[u16; 82]; 10]>,
}

struct Rule<'a> {
    name: &'a str,
    cells: Vec<usize>,
    numbers: Vec<usize>,
}

fn read_rule(text: &str) -> Rule<'_> {
    let mut parts = text.split('.');
    let (name, cells) = (parts.next().unwrap(), parts.next().unwrap_or_default());
    let cells = (0..cells.len() / 2).map(|at| cells[2 * at..2 * at + 2].parse().unwrap()).collect();
    Rule { name, cells, numbers: parts.map(|it| it.parse().unwrap()).collect() }
}

impl Plain {
    /// `rules` are what follows the cells in a line.
    pub fn new(cells: usize, rules: &str) -> Self {
        let digits = if cells == 31 { 8 } else { cells.isqrt() };
        let rules = Vec::from_iter(rules.split('_').filter(|it| !it.is_empty()).map(read_rule));
        let clashes = vec![[[0; 82]; 10]; 82];
        let mut plain = Self {
            digits,
            complete: Vec::new(),
            sums: Vec::new(),
            quadruples: Vec::new(),
            neighbours: Vec::new(),
            clashes,
        };
        let groups: Vec<Vec<usize>> = match cells {
            31 => HONEYCOMB
                .split(',')
                .map(|it| it.split(' ').map(|cell| cell.parse().unwrap()).collect())
                .collect(),
            _ => [plain.lines(), plain.areas(&rules)].concat(),
        };
        groups.iter().for_each(|group| plain.group(group));
        // The lines come first.
        let lines = groups.iter().take(if cells == 31 { 21 } else { 2 * digits });
        plain.neighbours = lines
            .flat_map(|it| it.windows(2))
            .flat_map(|it| [(it[0], it[1]), (it[1], it[0])])
            .collect();
        (1..=cells).for_each(|cell| plain.pair(cell, cell, &|a, b| a == b));
        rules.iter().for_each(|rule| plain.add(rule, &rules));
        plain
    }

    /// A digit that its cell cannot hold clashes with itself.
    pub fn clash(&self, a: Candidate, b: Candidate) -> bool {
        self.clashes[a.0][a.1][b.0] >> b.1 & 1 == 1
    }

    fn place(&self, cell: usize) -> (usize, usize) {
        ((cell - 1) / self.digits, (cell - 1) % self.digits)
    }

    fn cells(&self, test: impl Fn(usize, usize) -> bool) -> Vec<usize> {
        let is_in = |&cell: &usize| test(self.place(cell).0, self.place(cell).1);
        (1..=self.digits * self.digits).filter(is_in).collect()
    }

    fn lines(&self) -> Vec<Vec<usize>> {
        (0..self.digits)
            .flat_map(|n| [self.cells(|row, _| row == n), self.cells(|_, column| column == n)])
            .collect()
    }

    fn areas(&self, rules: &[Rule]) -> Vec<Vec<usize>> {
        if rules.iter().any(|it| matches!(it.name, "region" | "noboxes")) {
            return rules
                .iter()
                .filter(|it| it.name == "region")
                .map(|it| it.cells.clone())
                .collect();
        }
        let high = (1..=self.digits.isqrt()).rfind(|&it| self.digits.is_multiple_of(it)).unwrap();
        let wide = self.digits / high;
        (0..self.digits)
            .map(|n| self.cells(|row, column| row / high * high + column / wide == n))
            .collect()
    }

    /// Each two cells that lie so many rows and columns apart, in both orders.
    fn apart(&self, moves: &[(usize, usize)]) -> Vec<(usize, usize)> {
        let others = |a| {
            let (y, x) = self.place(a);
            self.cells(|row, column| moves.contains(&(row.abs_diff(y), column.abs_diff(x))))
                .into_iter()
                .map(move |b| (a, b))
        };
        self.cells(|_, _| true).into_iter().flat_map(others).collect()
    }

    fn pair(&mut self, a: usize, b: usize, fits: &dyn Fn(usize, usize) -> bool) {
        for (x, y) in
            (1..=9).flat_map(|x| (1..=9).map(move |y| (x, y))).filter(|&(x, y)| !fits(x, y))
        {
            self.clashes[a][x][b] |= 1 << y;
            self.clashes[b][y][a] |= 1 << x;
        }
    }

    /// `fits` is told how far along the cells the second one is from the first.
    fn each_pair(&mut self, cells: &[usize], fits: &dyn Fn(usize, usize, usize) -> bool) {
        for (index, &a) in cells.iter().enumerate() {
            (1..)
                .zip(&cells[index + 1..])
                .for_each(|(gap, &b)| self.pair(a, b, &|x, y| fits(x, y, gap)));
        }
    }

    fn group(&mut self, cells: &[usize]) {
        self.each_pair(cells, &|x, y, _| x != y);
        if cells.len() == self.digits {
            self.complete.push(cells.into());
            self.complete.iter_mut().for_each(|it| it.sort_unstable());
        }
    }

    fn sum(&mut self, cells: &[usize], total: usize) {
        self.sums
            .push(Sum { terms: cells.iter().map(|&it| (it, 1)).collect(), total: total as i32 });
    }

    fn add(&mut self, Rule { name, cells, numbers }: &Rule, all: &[Rule]) {
        let (last, n) = (self.digits - 1, numbers.last().copied().unwrap_or(0));
        let has = |names: &[&str], cells: &[usize]| {
            all.iter().any(|it| {
                names.contains(&it.name) && cells.iter().all(|cell| it.cells.contains(cell))
            })
        };
        let neighbours = || self.neighbours.iter().copied();
        let unmarked = |names| Vec::from_iter(neighbours().filter(|&(a, b)| !has(names, &[a, b])));
        let mut each = Vec::new();
        let fits: &dyn Fn(usize, usize) -> bool = match *name {
            "antiknight" | "antiking" => {
                each = self.apart(if *name == "antiking" { &[(1, 1)] } else { &[(1, 2), (2, 1)] });
                &|x, y| x != y
            }
            "nonconsecutive" | "noratio" => {
                each = unmarked(&["difference", "ratio"]);
                if *name == "noratio" { &|x, y| x != 2 * y } else { &|x, y| x != y + 1 }
            }
            "noxv" => {
                each = unmarked(&["xv"]);
                &|x, y| x + y != 5 && x + y != 10
            }
            "minimum" | "maximum" => {
                each.extend(neighbours().filter(|&(a, b)| a == cells[0] && !has(&[name], &[b])));
                if *name == "minimum" { &|x, y| x < y } else { &|x, y| x > y }
            }
            _ => &|_, _| true,
        };
        each.into_iter().for_each(|(a, b)| self.pair(a, b, fits));
        match *name {
            "falling" => self.group(&self.cells(|row, column| row == column)),
            "rising" => self.group(&self.cells(|row, column| row + column == last)),
            "disjoint" => {
                let areas = self.areas(all);
                (0..=last)
                    .for_each(|nth| self.group(&Vec::from_iter(areas.iter().map(|it| it[nth]))));
            }
            "extra" | "cage" => {
                self.group(cells);
                numbers.iter().for_each(|&total| self.sum(cells, total));
            }
            "little" => {
                let ((y, x), (down, right)) =
                    (self.place(cells[0]), (numbers[0] >= 2, numbers[0] % 2 == 1));
                let along = |at: usize, from, onward| {
                    if onward { at.checked_sub(from) } else { usize::checked_sub(from, at) }
                };
                self.sum(
                    &self.cells(|row, column| {
                        along(row, y, down).is_some_and(|it| Some(it) == along(column, x, right))
                    }),
                    n,
                );
            }
            "arrow" => {
                let bulb = cells[..n]
                    .iter()
                    .rev()
                    .zip([-1, -10, -100])
                    .map(|(&cell, weight)| (cell, weight));
                self.sums.push(Sum {
                    terms: cells[n + 1..].iter().map(|&it| (it, 1)).chain(bulb).collect(),
                    total: 0,
                });
            }
            "thermo" => self.each_pair(cells, &|x, y, gap| x + gap <= y),
            "difference" => self.each_pair(cells, &|x, y, _| x.abs_diff(y) == n),
            "ratio" => self.each_pair(cells, &|x, y, _| x == n * y || y == n * x),
            "xv" => self.each_pair(cells, &|x, y, _| x + y == n),
            "whisper" => self.each_pair(cells, &|x, y, gap| gap > 1 || x.abs_diff(y) >= n),
            "renban" => {
                self.group(cells);
                self.each_pair(cells, &|x, y, _| x.abs_diff(y) < cells.len());
            }
            "palindrome" => cells
                .iter()
                .zip(cells.iter().rev())
                .for_each(|(&a, &b)| self.pair(a, b, &|x, y| x == y)),
            "odd" | "even" => {
                self.pair(cells[0], cells[0], &|x, _| x % 2 == usize::from(*name == "odd"))
            }
            "marks" => self.pair(cells[0], cells[0], &|x, _| numbers.contains(&x)),
            "quadruple" => self.quadruples.push((cells.clone(), numbers.clone())),
            _ => {}
        }
    }
}
