//! The animation dictionaries of GTA IV.
