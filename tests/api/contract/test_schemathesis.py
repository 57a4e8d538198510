import os
import subprocess
import sys
from pathlib import Path

import pytest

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
generation.max-examples = {commands}
"""


@pytest.mark.parametrize("role", ["admin", "player"])
def test_no_generated_request_gets_a_500_or_a_reply_that_breaks_the_contract(http, tmp_path, role):
    (table, player, member), (spare, _, spare_member) = played(http), played(http)
    settings = SETTINGS.format(campaign=table.id, member=member, spare=spare.id, spare_member=spare_member, commands=60)
    (tmp_path / "schemathesis.toml").write_text(settings)
    run = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "run", str(http.base_url.join("/openapi.json"))),
            *("--header", f"Authorization: Bearer {ADMIN_TOKEN if role == 'admin' else player.token}"),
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
    print(run.stdout)
    assert run.returncode == 0, run.stdout + run.stderr
