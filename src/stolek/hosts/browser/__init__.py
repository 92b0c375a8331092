"""The app without a server: the same tables, pages and SQL, in Pyodide."""
