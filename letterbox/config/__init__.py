"""The config file, and the builds that it describes. Nothing here opens a file."""
