"""DIY packs: finding, reading, guarding and installing them."""
