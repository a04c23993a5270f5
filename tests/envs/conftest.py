import sys

import pytest


def pytest_collect_file():
    if sys.version_info >= (3, 15):
        pytest.skip("PettingZoo and OpenSpiel do not install on Python 3.15.")
