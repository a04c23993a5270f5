"""The static site's host of a table, which runs under Pyodide in a web worker."""
