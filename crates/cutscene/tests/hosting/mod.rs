//! Servers and clients for tests.

#![allow(dead_code, reason = "each test uses its own share")]

pub mod mock;
pub mod relay;
pub mod table;
