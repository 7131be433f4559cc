//! The text files of GTA V.
