//! GTA V's clip dictionaries, text files and archives, on fixtures that are laid out by hand.

mod corpus;
mod fixture;
mod gxt2;
mod rpf;
mod ycd;
mod ycd_xml;
