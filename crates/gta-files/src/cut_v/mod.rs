//! The `.cut` files of GTA V.
