"""Mini scenes, the tutorial, and the editor of scenes."""
