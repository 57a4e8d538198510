"""The HTTP routes, one file a topic. They read the request, check rights, and hand over to the ledger."""
