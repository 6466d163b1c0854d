//! Sorts the wasm's code into streams of like bytes, which gzip shrinks a seventh further: opcodes
//! in one, and each kind of operand in its own. `assets/start.js` merges them again.
//!
//! Both sides follow [`operands`] blindly, so where it misreads an instruction only size suffers.

use anyhow::{Context, Result};

const OPCODES: u8 = 0;
const CALLS: u8 = 1;
const CONSTANTS: u8 = 2;
const LONG_CONSTANTS: u8 = 3;
const LOCALS: u8 = 4;
const OFFSETS: u8 = 5;
const SET_LOCALS: u8 = 6;
const BYTE_OFFSETS: u8 = 7;
const BRANCHES: u8 = 8;

const HEADER: usize = 8;
const CODE_SECTION: u8 = 10;

/// The stream of each number that follows the opcode.
fn operands(opcode: u8) -> &'static [u8] {
    match opcode {
        // A block's type and a global's index go with their opcodes.
        0x02..=0x04 | 0x23 | 0x24 => &[OPCODES],
        0x0c | 0x0d => &[BRANCHES],
        0x10 => &[CALLS],
        0x20 => &[LOCALS],
        0x21 | 0x22 => &[SET_LOCALS],
        // Loads and stores: an alignment and an offset.
        0x2c..=0x2f | 0x3a | 0x3b => &[OPCODES, BYTE_OFFSETS],
        0x28..=0x3e => &[OPCODES, OFFSETS],
        0x41 => &[CONSTANTS],
        0x42 => &[LONG_CONSTANTS],
        _ => &[],
    }
}

/// As `start.js` reads them: four bits each, from the right, counting the streams from 1.
pub fn packed_operands(opcode: u8) -> u8 {
    operands(opcode).iter().rfold(0, |packed, stream| packed << 4 | (stream + 1))
}

/// Which part of a [`split`] holds the data, and so the messages.
pub const DATA: usize = 1;

/// The bytes before the code, those after it, and then each stream.
pub fn split(wasm: &[u8]) -> Result<Vec<Vec<u8>>> {
    let (start, end) = code_section(wasm).context("the wasm has no whole code section")?;
    let (mut streams, mut at) = (vec![Vec::new(); usize::from(BRANCHES) + 1], start);
    while let Some(pieces) = instruction(&wasm[at..end]) {
        for (stream, bytes) in pieces {
            streams[usize::from(stream)].extend(bytes);
            at += bytes.len();
        }
    }
    Ok([vec![wasm[..start].to_vec(), wasm[at..].to_vec()], streams].concat())
}

/// The pieces of the first instruction, each with its stream, unless it is cut short.
fn instruction(code: &[u8]) -> Option<Vec<(u8, &[u8])>> {
    let (opcode, mut rest) = code.split_at_checked(1)?;
    let mut pieces = vec![(OPCODES, opcode)];
    for &stream in operands(opcode[0]) {
        let number;
        (number, rest) = split_number(rest)?;
        pieces.push((stream, number));
    }
    Some(pieces)
}

/// A number's bytes have their high bit set, all but the last.
fn split_number(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    Some(bytes.split_at(bytes.iter().position(|byte| byte & 0x80 == 0)? + 1))
}

fn code_section(wasm: &[u8]) -> Option<(usize, usize)> {
    let mut at = HEADER;
    loop {
        let (size, _) = split_number(wasm.get(at + 1..)?)?;
        let start = at + 1 + size.len();
        let end =
            start + size.iter().rev().fold(0, |sum, byte| sum << 7 | usize::from(byte & 0x7f));
        if wasm[at] == CODE_SECTION {
            return (end <= wasm.len()).then_some((start, end));
        }
        at = end;
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// A module with a section before and after this code.
    pub fn module(code: &[u8]) -> Vec<u8> {
        let size = [code.len() as u8 | 0x80, (code.len() >> 7) as u8];
        [b"\0asm\x01\0\0\0\x01\x01\0\x0a", &size[..], code, b"\x0b\x01\x07"].concat()
    }

    /// As `start.js` does it.
    fn merged(parts: &[Vec<u8>]) -> Vec<u8> {
        let (mut bytes, mut streams) =
            (parts[0].clone(), Vec::from_iter(parts[2..].iter().map(|it| it.iter())));
        while let Some(&opcode) = streams[0].next() {
            bytes.push(opcode);
            for &stream in operands(opcode) {
                for &byte in streams[usize::from(stream)].by_ref() {
                    bytes.push(byte);
                    if byte < 0x80 {
                        break;
                    }
                }
            }
        }
        [bytes, parts[1].clone()].concat()
    }

    #[test]
    fn operands_go_to_their_streams() {
        let parts = split(&module(b"\x20\x03\x28\x02\x88\x01\x10\x05")).unwrap();
        assert_eq!(
            parts[2..],
            [&b"\x20\x28\x02\x10"[..], b"\x05", b"", b"", b"\x03", b"\x88\x01", b"", b"", b""]
        );
        assert_eq!([0x01, 0x10, 0x28].map(packed_operands), [0, 0x2, 0x61]);
        assert!(split(&module(b"\x01")[..14]).is_err());
    }

    #[test]
    fn any_bytes_come_back_even_if_they_end_inside_an_instruction() {
        let noise: Vec<u8> =
            (0..3000_u32).map(|at| (at.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
        for length in 2900..noise.len() {
            let wasm = module(&noise[..length]);
            assert_eq!(merged(&split(&wasm).unwrap()), wasm);
        }
    }
}
