"""Word alignment: sampled in each direction, then symmetrised."""
