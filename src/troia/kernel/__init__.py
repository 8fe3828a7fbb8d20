"""The rules again, on 64-bit masks and compiled by numba, for search and mass play.

A mask is an int64 whose top bit is a member like any other. One signed type throughout keeps
numba from turning mixed arithmetic into floats; in exchange, masks are only compared with zero.
"""
