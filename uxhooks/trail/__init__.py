"""The decision trail: what was decided on a branch, and why.

`identity` pairs commits with decisions. `record` builds new rows and `query` reads them back.
`report`, `gate` and `sync` build on those. All of them use the other modules here.
"""
