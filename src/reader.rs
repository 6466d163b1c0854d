//! The photo reader, built apart from the page so that only those who use it load it.

#[cfg(target_arch = "wasm32")]
mod exports {
    use honeycomb_sudoku::for_page;
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    pub fn read(rgba: Vec<u8>, width: u32, corners: &str) -> String {
        for_page::read(rgba, width, corners)
    }

    #[wasm_bindgen]
    pub fn straighten(rgba: Vec<u8>, width: u32, corners: &str) -> Vec<u8> {
        for_page::straighten(rgba, width, corners).unwrap_or_default()
    }
}

fn main() {}
