"""All that the box stores, to and from bytes. Nothing here opens a file."""
