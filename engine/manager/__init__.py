"""The Manager, in which a match is played minute by minute.

This package follows the rulebook "The Manager", Rules v1.05, of 2017. The rulebook names no author.
Its game descends from Allan Sellers' Olmec. A citation such as "Table 26" anywhere in this package
is the number of a table in that version.
"""
