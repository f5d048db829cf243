"""`python -m clubsite` is the `upcard` command, for when pip's scripts are not on the PATH."""

import sys

from .cli import main

sys.argv[0] = "upcard"
main()
