//! Reading glTF, on files that the tests build.

mod actors;
mod cameras;
mod cuts;
mod files;
mod fixture;
mod meshes;
mod refusals;
