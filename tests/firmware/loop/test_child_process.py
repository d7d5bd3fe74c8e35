import sys

from firmware.loop.child_process import Child


def test_a_child_finds_our_package_where_it_is_not_installed():
    child = Child([sys.executable, "-S", "-E", "-c", "import firmware.loop"], restart_ms=0)
    assert child.revive(0)
    assert child.process.wait() == 0
    child.end()
