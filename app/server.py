"""The entry for `python3 app/server.py` and for `gunicorn --pythonpath app server:app`."""

import sys

from cluewise.cli.groups import cluewise
from cluewise.cli.serve import ready_app
from cluewise.errors import CluewiseError
from cluewise.settings import Settings

if __name__ == "__main__":
    cluewise(["serve", *sys.argv[1:]], prog_name="cluewise")

try:
    app = ready_app(Settings.load())
except CluewiseError as error:
    sys.exit(f"Error: {error.message}")
