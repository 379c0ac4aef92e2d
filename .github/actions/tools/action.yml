name: Tools
description: Rust and Node. The npm commands install the rest themselves.
runs:
  using: composite
  steps:
    - uses: dtolnay/rust-toolchain@stable
      with:
        components: clippy, rustfmt
    - uses: actions/setup-node@v5
      with:
        node-version: 22
