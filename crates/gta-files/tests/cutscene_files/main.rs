//! The formats that describe a cutscene. Fixtures are laid out here byte by byte, not by the writers.

mod anm;
mod audio;
mod corpus;
mod cut;
mod dat;
mod fxt;
mod gxt;
mod ifp;
mod img;
mod support;
mod timecyc;
