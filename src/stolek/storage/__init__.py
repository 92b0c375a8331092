"""The one SQL store: its schema, migrations, queries and backups. A host only gives it a connection."""
