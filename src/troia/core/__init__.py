"""The rules of Troia: immutable, and on the standard library alone."""
