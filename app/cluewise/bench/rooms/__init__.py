"""Measuring rooms: their speed under load, and the fairness of their bots."""
