//! txd
