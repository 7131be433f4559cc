//! ipl
