//! timecyc
