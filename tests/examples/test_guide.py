import re
import subprocess
import sys
from pathlib import Path

from tests.operations.service import Service, environment

GUIDE = Path(__file__).parents[2] / "docs" / "front-ends.md"


def test_the_first_steps_print_what_the_guide_says(postgres_url):
    script, printed = re.search(r"```python\n(.*?)```\s*```text\n(.*?)```", GUIDE.read_text(), re.DOTALL).groups()
    with Service("--database-url", postgres_url) as service:
        variables = environment(LEDGER=str(service.http.base_url).rstrip("/"), no_proxy="*")
        result = subprocess.run(
            [sys.executable], input=script, env=variables, capture_output=True, text=True, check=False
        )
    assert (result.stdout, result.stderr) == (printed, "")
