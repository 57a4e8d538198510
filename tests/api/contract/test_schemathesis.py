import os
import subprocess
import sys
from pathlib import Path

from tests.api.contract.games import played
from tests.operations.service import ADMIN_TOKEN

CHECKS = "not_a_server_error status_code_conformance content_type_conformance response_headers_conformance"
SETTINGS = """
[parameters]
"path.campaign" = "{campaign}"
"path.character" = "Brin"
"path.member" = "{member}"

[[operations]]
include-operation-id = ["change_campaign", "revoke_member", "change_member"]
parameters = {{ "path.campaign" = "{spare}", "path.member" = "{spare_member}" }}

[[operations]]
include-operation-id = "send_command"
generation.max-examples = 60
"""


def test_no_generated_request_gets_a_500_or_a_reply_that_breaks_the_contract(http, tmp_path):
    (table, _, member), (spare, _, spare_member) = played(http), played(http)
    settings = SETTINGS.format(campaign=table.id, member=member, spare=spare.id, spare_member=spare_member)
    (tmp_path / "schemathesis.toml").write_text(settings)
    run = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "run", str(http.base_url.join("/openapi.json"))),
            *("--header", f"Authorization: Bearer {ADMIN_TOKEN}"),
            *("--checks", ",".join([*CHECKS.split(), "response_schema_conformance"])),
            *("--phases", "examples,fuzzing", "--max-examples", "8", "--seed", "7", "--generation-database", "none"),
            *("--exclude-operation-id", "stream_entries"),  # Its reply never ends.
            *("--suppress-health-check", "all", "--no-color", "--warnings", "off"),
        ],
        cwd=tmp_path,
        env=os.environ | {"NO_PROXY": "*"},
        capture_output=True,
        text=True,
        timeout=600,
        check=False,
    )
    assert run.returncode == 0, run.stdout + run.stderr
