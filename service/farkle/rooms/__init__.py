"""Rooms: one game for people on separate devices, with its state kept from all of them.

room       a room as a value. `lobby` and `playing` are the pure functions that change it.
service    reads a room, changes it and stores it, and `view` makes the reply
watchers   the requests that wait for a change
store      the database, and `documents` a room as the text that is kept there

Only `store` imports a database library, and a service imports it only if rooms are on.
"""
