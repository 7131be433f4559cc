//! The unencrypted RPF7 archives of GTA V.
