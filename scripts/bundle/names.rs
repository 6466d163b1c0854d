//! wasm-bindgen's imports have long names that end in a hash. A number tells them apart as well.

use anyhow::{Result, anyhow};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{ImportSection, Module};
use wasmparser::{ImportSectionReader, Parser};

/// Renames the imports alike in the glue and in the wasm.
pub fn shorten(glue: &str, wasm: &[u8]) -> Result<(String, Vec<u8>)> {
    let (mut renamer, mut module) = (Renamer { glue: glue.into() }, Module::new());
    renamer
        .parse_core_module(&mut module, Parser::new(0), wasm)
        .map_err(|error| anyhow!("cannot rename the wasm's imports: {error}"))?;
    Ok((renamer.glue, module.finish()))
}

struct Renamer {
    glue: String,
}

impl Reencode for Renamer {
    type Error = std::convert::Infallible;

    fn parse_import_section(
        &mut self,
        out: &mut ImportSection,
        section: ImportSectionReader<'_>,
    ) -> Result<(), Error> {
        for (number, import) in section.into_imports().enumerate() {
            let import = import?;
            let (key, mut name) = (format!(" {}: ", import.name), import.name.to_string());
            // A name that the glue also uses in some other way stays.
            if self.glue.contains(&key) && self.glue.matches(import.name).count() == 1 {
                name = number.to_string();
                self.glue = self.glue.replace(&key, &format!(" {name}: "));
            }
            out.import(import.module, &name, self.entity_type(import.ty)?);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::EntityType;

    use super::*;

    fn importing(names: [&str; 2]) -> Vec<u8> {
        let (mut imports, mut module) = (ImportSection::new(), Module::new());
        names
            .into_iter()
            .for_each(|name| _ = imports.import("glue", name, EntityType::Function(0)));
        module.section(&imports);
        module.finish()
    }

    #[test]
    fn both_sides_get_the_number_unless_the_name_has_another_use() {
        let glue = "{ twice: a, get_5f3a: b }; twice()";
        assert_eq!(
            shorten(glue, &importing(["twice", "get_5f3a"])).unwrap(),
            ("{ twice: a, 1: b }; twice()".into(), importing(["twice", "1"]))
        );
    }
}
