"""`graphtck check`: a user's queries, put to the reference and to other engines. Internal.

`reference/` holds all that needs the reference engine. The modules beside it compare plain data.
"""
