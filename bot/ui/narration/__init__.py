"""A table put into words, as both front ends tell it. Pure, and with no buttons."""
