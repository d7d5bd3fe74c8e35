"""The jobs of setup.sh, a file to each. See docs/install/shell.md."""
