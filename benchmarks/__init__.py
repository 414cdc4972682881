"""Times coursekit beside its peers. Run `make benchmarks`; docs/performance.md has the results."""
