"""What people and tools hand us: links, citations, tables, attachments and documents."""
