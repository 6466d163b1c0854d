//! The copyright notices at the top of `sudoku.js`: who holds what, and each licence's text once.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use anyhow::{Context, Result};
use spdx::{Expression, Licensee, ParseMode};

use crate::crates::Crate;

/// The licences that may ship, best first, each with the words that open its terms. None is copyleft.
const ACCEPTED: [(&str, &str); 6] = [
    ("MIT", "Permission is hereby granted, free of charge, to any person obtaining a copy of this"),
    ("Zlib", "This software is provided 'as-is'"),
    ("BSL-1.0", "Boost Software License - Version 1.0"),
    ("BSD-3-Clause", "Redistribution and use in source and binary forms"),
    ("Unicode-3.0", "NOTICE TO USER: Carefully read"),
    ("Apache-2.0", "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION"),
];

/// Linked in, though Cargo's graph does not show it.
const STANDARD_LIBRARY: [(&str, &str, &str); 4] = [
    ("MIT", "Rust's standard library", "Copyright (c) The Rust Project Contributors"),
    ("MIT", "dlmalloc", "Copyright (c) 2014 Alex Crichton"),
    ("MIT", "hashbrown", "Copyright (c) 2016 Amanieu d'Antras"),
    ("Unicode-3.0", "Rust's standard library", "Copyright © 1991-2024 Unicode, Inc."),
];

pub fn write(crates: &[Crate]) -> Result<String> {
    let mut out = String::from("This file and reader.js hold the following software.\n");
    let chosen = crates.iter().map(licences).collect::<Result<Vec<_>>>()?;
    for (licence, opening) in ACCEPTED {
        let mut names_by_notice = BTreeMap::<String, BTreeSet<&str>>::new();
        for (_, name, notice) in STANDARD_LIBRARY.iter().filter(|(id, _, _)| *id == licence) {
            names_by_notice.entry((*notice).into()).or_default().insert(name);
        }
        let mut all_terms = Vec::new();
        for (krate, _) in crates.iter().zip(&chosen).filter(|(_, ids)| ids.contains(&licence)) {
            let mut notice = None;
            for file in &krate.files {
                if let Some(terms) = terms(file, opening) {
                    all_terms.push(terms);
                    notice = copyright(file);
                    break;
                }
            }
            let notice = notice.unwrap_or_else(|| credit(krate));
            names_by_notice.entry(notice).or_default().insert(&krate.name);
        }
        if names_by_notice.is_empty() {
            continue;
        }
        writeln!(out, "\n== {licence} ==\n")?;
        for (notice, names) in names_by_notice {
            writeln!(out, "{}: {notice}", Vec::from_iter(names).join(", "))?;
        }
        // A few crates add remarks of their own to the text, so the most common wording is printed.
        let usual = all_terms.iter().max_by_key(|a| all_terms.iter().filter(|b| a == b).count());
        writeln!(out, "\n{}", usual.with_context(|| format!("no crate has {licence}'s text"))?)?;
    }
    Ok(out)
}

/// The fewest accepted licences that satisfy the crate.
fn licences(Crate { name, licence, .. }: &Crate) -> Result<Vec<&'static str>> {
    let accepted = ACCEPTED.iter().map(|(id, _)| Licensee::parse(id));
    let accepted = accepted.collect::<Result<Vec<_>, _>>()?;
    let needed = Expression::parse_mode(licence, ParseMode::LAX)?
        .minimized_requirements(&accepted)
        .with_context(|| format!("{name} is under {licence}, which {} does not accept", file!()))?;
    Ok(needed.iter().filter_map(|required| Some(required.license.id()?.name)).collect())
}

/// A file from `opening` on, as one line.
fn terms(file: &str, opening: &str) -> Option<String> {
    let text = file.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(text[text.find(opening)?..].into())
}

/// The paragraphs that claim copyright, as one line.
fn copyright(file: &str) -> Option<String> {
    let lines: Vec<_> = file.lines().map(str::trim).collect();
    let claims = lines.split(|line| line.is_empty()).flat_map(|paragraph| {
        paragraph.iter().copied().skip_while(|line| !line.starts_with("Copyright "))
    });
    let notice = claims.collect::<Vec<_>>().join(" ");
    if notice.is_empty() { None } else { Some(notice) }
}

/// For a crate that comes with no notice: its authors, without their addresses.
fn credit(krate: &Crate) -> String {
    let names = krate.authors.iter().filter_map(|author| author.split(" <").next());
    let names = names.collect::<Vec<_>>().join(", ");
    format!("by {}", if names.is_empty() { "their authors" } else { &names })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn krate(name: &str, licence: &str, files: &[String]) -> Crate {
        let authors = vec!["Ann <ann@example.org>".into()];
        Crate { name: name.into(), authors, licence: licence.into(), files: files.into() }
    }

    fn file(notice: &str, licence: usize) -> String {
        format!("A title\n\n{notice}\n\n{}\nand so on.\n", ACCEPTED[licence].1)
    }

    #[test]
    fn each_holder_is_named_and_each_licence_is_there_once() {
        let bo = file("Copyright 2020 Bo\nand Cy", 0);
        let apache = "Copyright Apache".to_owned();
        let notices = write(&[
            krate("a", "Apache-2.0 OR MIT", &[apache, bo.clone()]),
            krate("b", "MIT/GPL-3.0", std::slice::from_ref(&bo)),
            krate("c", "MIT", &[]),
            krate("d", "(MIT OR Apache-2.0) AND Unicode-3.0", &[bo, file("Copyright Di", 4)]),
        ])
        .unwrap();
        for line in ["a, b, d: Copyright 2020 Bo and Cy", "c: by Ann", "d: Copyright Di"] {
            assert!(notices.lines().any(|written| written == line), "{line} in {notices}");
        }
        assert_eq!(
            ACCEPTED.map(|(_, opening)| notices.matches(opening).count()),
            [1, 0, 0, 0, 1, 0]
        );
        assert!(!notices.contains("Apache") && !notices.contains("GPL"));
    }

    #[test]
    fn copyleft_stops_the_build() {
        for licence in ["AGPL-3.0", "MPL-2.0", "MIT AND LGPL-2.1-only"] {
            let error = write(&[krate("strict", licence, &[])]).unwrap_err().to_string();
            assert!(error.starts_with(&format!("strict is under {licence}")), "{error}");
        }
    }
}
