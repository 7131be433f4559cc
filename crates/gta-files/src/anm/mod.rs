//! anm
