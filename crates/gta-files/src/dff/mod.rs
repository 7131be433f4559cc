//! dff
