"""Start-up is most of a small job, so a job loads only what it uses."""

import subprocess
import sys


def test_make_does_not_load_the_repairs_of_typed_yaml():
    make = "from generator.cli import rodprint; rodprint(['make', 'grid', '-f', 'pdf'])"
    code = f"import atexit, sys; atexit.register(lambda: print(*sys.modules)); {make}"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "generator.render.pdf" in modules
    assert "generator.config.yaml_text.tidy" not in modules
