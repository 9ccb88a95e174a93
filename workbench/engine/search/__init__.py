"""From a segment's rules to a hypergraph, and from that to ranked translations."""
