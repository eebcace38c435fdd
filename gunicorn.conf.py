"""gunicorn reads this file by itself. The settings are those of `cluewise serve`."""

import sys
from pathlib import Path

# gunicorn applies --pythonpath only after it has read this file.
sys.path.insert(0, str(Path(__file__).parent / "app"))

from cluewise.errors import CluewiseError
from cluewise.settings import Settings
from cluewise.web.serving import gunicorn_options

try:
    globals().update(gunicorn_options(Settings.load()))
except CluewiseError as error:
    sys.exit(f"Error: {error.message}")
