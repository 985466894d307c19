"""The one linker of the checker's and the studio's modules."""

import shutil
import subprocess

import pytest

from generator.linking import LinkError, linked
from generator.resources import own_file
from tests.support.browsing import not_installed


def node(*arguments):
    program = shutil.which("node") or not_installed("Node.js")
    return subprocess.run([program, *arguments], capture_output=True, text=True, check=True).stdout


def test_the_script_does_what_its_modules_do(write):
    write("package.json", '{"type": "module"}')
    write("lib/small.js", 'var a=1,b=()=>"b";console.log("once");export{a as one,b};')
    write(
        "lib/index.js",
        'export { one as first } from "./small.js";\nconst name = "index";\nexport class Named { name = name; }',
    )
    entry = write(
        "main.js",
        """
        import {
          Named,
          first,
        } from "./lib/index.js";
        import { b as letter } from "./lib/small.js";

        const name = "main";
        export async function later() {}
        console.log(name, new Named().name, first, letter(), later.name);
        """,
    )
    assert node(write("linked.cjs", linked(entry))) == node(entry) == "once\nmain index 1 b later\n"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('import { a } from "./a.js";\nexport const b = 1;', "a.js → b.js → a.js"),
        ("export let b = 1;", "export let b"),
        ("export default 1;", "export default"),
        ('import * as all from "./c.js";', "import * as all"),
    ],
)
def test_what_would_behave_differently_is_refused(write, text, said):
    write("b.js", text)
    with pytest.raises(LinkError) as refused:
        linked(write("a.js", 'import { b } from "./b.js";\nexport const a = 1;'))
    assert said in str(refused.value)


@pytest.mark.parametrize("entry", ["main.js", "engine/worker.js"])
def test_the_studio_links_into_a_valid_script(write, entry):
    assert node("--check", write("linked.cjs", linked(own_file("studio", "page", entry)))) == ""
