"""Trying Upcard as a club would host it."""
