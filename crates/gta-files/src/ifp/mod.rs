//! ifp
