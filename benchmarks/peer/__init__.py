"""The same game on PyPI's `eventsourcing`, behind the same web server and framework."""
