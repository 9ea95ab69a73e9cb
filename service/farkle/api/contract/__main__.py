import sys
from pathlib import Path

from farkle.api.contract.document import render_contract

Path(sys.argv[1]).write_bytes(render_contract())
