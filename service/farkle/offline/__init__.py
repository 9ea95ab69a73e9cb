"""The service with no server: the same Python under Pyodide, behind a function like `fetch`.

answering.py   answers one request from the table of routes
static/        the JavaScript that loads Pyodide and calls it, and the service worker
building.py    puts those, the playground and the downloads into one folder
"""
