//! Decoded animations as cameras, performers and lamps.
