"""Penguin Race."""
