"""Prints where this Python is and what it must be able to read, as one line of JSON."""

import json
import os
import site
import sys

if sys.hexversion < 0x03080000:
    sys.exit(1)

# A prefix may hold much else, as ~/.local does, or a project that is its own virtual environment.
parts = ["bin", "lib", "lib64", "pyvenv.cfg", "Scripts", "Python", "Python3", "Resources"]
prefixes = [sys.prefix, sys.base_prefix, sys.exec_prefix, sys.base_exec_prefix]
readable = [os.path.join(prefix, part) for prefix in prefixes for part in parts]
if os.name == "nt":
    readable.insert(0, sys.base_prefix)
# Windows lists a virtual environment's own folder here too.
readable += [folder for folder in sys.path if folder != sys.prefix]
readable.append(site.getusersitepackages())
print(json.dumps({"executable": sys.executable, "readable": readable, "user_base": site.getuserbase()}))
