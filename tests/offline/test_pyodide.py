import json
from pathlib import Path

import pytest

from site_build import engine
from tests.offline import in_pyodide


@pytest.mark.slow
def test_the_sites_own_python_gives_what_cpython_does(site_parts):
    found = json.loads(engine.run_script(site_parts, Path(in_pyodide.__file__)))
    assert (found["cases"], found["chapters"]) == (160, [True] * 3)
    assert found == {**in_pyodide.findings(), "bits": 32}
