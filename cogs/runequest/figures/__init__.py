"""The outlines of creatures, location by location."""
