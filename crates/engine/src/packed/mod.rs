//! Narrow, table-driven boards for search and simulation.
