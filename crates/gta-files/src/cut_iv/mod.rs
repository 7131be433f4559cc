//! The `.cut` files of GTA IV.
