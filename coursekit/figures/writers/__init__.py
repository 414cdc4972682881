"""Each writer turns a scene into one file format."""
