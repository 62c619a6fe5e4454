"""What tests, benchmarks and picture scripts share: a host for the site, and a browser."""
