"""Builds the stored rotations for small rooms."""
