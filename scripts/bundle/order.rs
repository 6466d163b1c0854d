//! Puts like functions side by side in the wasm, within reach of gzip's short memory.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are alike as far as they share runs of this many bytes.
const RUN: usize = 4;
/// A run in more functions than this tells nothing about which are alike.
const COMMONPLACE: usize = 2000;
/// A run counts for less the further back it lies, on this scale in bytes.
const MEMORY: f32 = 20_000.0;

pub fn by_likeness(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                let functions = imports.into_imports().flatten();
                imported = functions.filter(|it| matches!(it.ty, TypeRef::Func(_))).count();
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = tour(&bodies);
    let mut indexes = Vec::from_iter(0..(imported + order.len()) as u32);
    for (place, &function) in order.iter().enumerate() {
        indexes[imported + function] = (imported + place) as u32;
    }
    let mut module = Module::new();
    Shuffle { order, indexes }
        .parse_core_module(&mut module, Parser::new(0), wasm)
        .map_err(|error| anyhow!("cannot reorder the wasm: {error}"))?;
    Ok(module.finish())
}

/// Goes on each time to the function that is likest those just before.
fn tour(bodies: &[&[u8]]) -> Vec<usize> {
    let runs = Vec::from_iter(bodies.iter().map(|body| runs_of(body)));
    // Large functions share more runs by chance, though not in full proportion.
    let sizes = Vec::from_iter(runs.iter().map(|it| (it.len() as f32).powf(0.8)));
    let mut holders = BTreeMap::<_, Vec<usize>>::new();
    for (function, own) in runs.iter().enumerate() {
        own.iter().for_each(|&run| holders.entry(run).or_default().push(function));
    }
    let (mut left, mut order) = (Vec::from_iter(0..bodies.len()), Vec::new());
    let (mut likeness, mut best) = (vec![0.0_f32; bodies.len()], 0);
    while !left.is_empty() {
        let next = left.remove(best);
        order.push(next);
        for others in
            runs[next].iter().map(|run| &holders[run]).filter(|it| it.len() <= COMMONPLACE)
        {
            for &other in others {
                likeness[other] += 1.0 / (others.len() as f32 * sizes[other]);
            }
        }
        let fading = 1.0 + bodies[next].len() as f32 / MEMORY;
        best = 0;
        for (place, &function) in left.iter().enumerate() {
            likeness[function] /= fading;
            if likeness[function] > likeness[left[best]] {
                best = place;
            }
        }
    }
    order
}

fn runs_of(body: &[u8]) -> Vec<u64> {
    let pack = |run: &[u8]| run.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
    let mut runs = Vec::from_iter(body.windows(RUN).map(pack));
    runs.sort_unstable();
    runs.dedup();
    runs
}

struct Shuffle {
    /// The defined functions, in their new order.
    order: Vec<usize>,
    /// Each function's new index, by its old one.
    indexes: Vec<u32>,
}

impl Reencode for Shuffle {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indexes[old as usize])
    }

    fn parse_function_section(
        &mut self,
        out: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&it| _ = out.function(types[it]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        out: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|it| self.parse_function_body(out, bodies[it].clone()))
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{ExportKind, ExportSection, Function, TypeSection};

    use super::*;

    /// Each function pushes and drops its constant, then calls its callee.
    fn module(functions: [(i64, u32); 3], export: u32) -> Vec<u8> {
        let (mut types, mut declared) = (TypeSection::new(), FunctionSection::new());
        let (mut exports, mut code) = (ExportSection::new(), CodeSection::new());
        types.ty().function([], []);
        exports.export("start", ExportKind::Func, export);
        for (constant, callee) in functions {
            let mut body = Function::new([]);
            body.instructions().i64_const(constant).drop().call(callee).end();
            declared.function(0);
            code.function(&body);
        }
        let mut module = Module::new();
        module.section(&types).section(&declared).section(&exports).section(&code);
        module.finish()
    }

    #[test]
    fn like_functions_meet_and_calls_and_exports_follow_them() {
        let (like, odd) = (i64::MAX, 7);
        assert_eq!(
            by_likeness(&module([(like, 1), (odd, 2), (like, 0)], 2)).unwrap(),
            module([(like, 2), (like, 0), (odd, 1)], 1)
        );
    }
}
