"""Prints the document: `python -m api.openapi > docs/openapi.json`."""

import json

from api.app import create_app
from api.openapi.document import build_document
from api.settings import Settings

print(json.dumps(build_document(create_app(Settings(database_url="", admin_token=""))), indent=1))
