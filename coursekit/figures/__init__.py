"""Pictures and tables: an object or a run becomes a scene, and a scene becomes a file."""
