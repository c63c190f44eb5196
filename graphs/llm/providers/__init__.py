"""One module for each API. LangChain's package writes the request, and the module reads the raw stream."""
