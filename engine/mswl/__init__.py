"""MSWL United, in which Area Totals decide a match.

This package follows the rulebook "MSWL United", Rules Version 9.0, of January 2012, by Allan
Sellers and edited by Ellis Simpson. A citation such as "section 9" anywhere in this package is the
number of a section in that version.
"""
