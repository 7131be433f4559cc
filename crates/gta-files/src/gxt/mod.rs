//! gxt
