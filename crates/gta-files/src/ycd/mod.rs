//! The clip dictionaries of GTA V.
