"""Prints where this Python is and what it must be able to read, as one line of JSON."""

import json
import os
import site
import sys

if sys.hexversion < 0x03080000:
    sys.exit(1)

prefixes = [sys.prefix, sys.base_prefix, sys.exec_prefix, sys.base_exec_prefix]
# A prefix such as ~/.local holds much else, so only these parts of it are named. On Windows it is Python's alone.
parts = [""] if os.name == "nt" else ["bin", "lib", "lib64", "pyvenv.cfg", "Python", "Python3", "Resources"]
readable = [os.path.join(prefix, part) for prefix in prefixes for part in parts]
readable += [*sys.path, site.getusersitepackages()]
print(json.dumps({"executable": sys.executable, "readable": readable, "user_base": site.getuserbase()}))
