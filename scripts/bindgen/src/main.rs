//! Makes each WebAssembly module that is named ready for a worker, with its TypeScript types.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    for module in env::args_os().skip(1) {
        Bindgen::new()
            .input_path(module)
            .web(true)?
            .typescript(true)
            .remove_name_section(true)
            .omit_default_module_path(true)
            .generate("ui/src/host/web/wasm")?;
    }
    Ok(())
}
