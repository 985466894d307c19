"""Valid YAML means what YAML says: a config is the same in whatever style a program writes it."""

import doctest
import io
import json
import random
from pathlib import Path

import pytest
import yaml
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from generator.config.yaml_text import repairs, tree
from generator.config.yaml_text.tree import Items, Keys, parse, shipped_tree
from generator.resources import ready_configs
from tests.support.measure import DATA, texts

SAMPLES = sorted(DATA.glob("samples/*.yaml"))
CONFIGS = [yaml.safe_load(path.read_bytes()) for path in (*SAMPLES, *ready_configs().values())]


@pytest.fixture(params=["libyaml", "pure Python"])
def either_parser(request, monkeypatch):
    """The browser has no libyaml."""
    if request.param == "pure Python":
        monkeypatch.setattr(tree, "yaml_loader", lambda: yaml.BaseLoader)


def dumped(config, chance):
    """In a style drawn at random."""
    writer = chance.choice(["pyyaml", "pyyaml", "ruamel", "ruamel", "json"])
    if writer == "json":
        return json.dumps(
            config,
            indent=chance.choice([None, 0, 2, "\t"]),
            separators=chance.choice([None, (",", ":")]),
            ensure_ascii=chance.choice([True, False]),
        )
    style = {
        "default_flow_style": chance.choice([False, False, True, None]),
        "default_style": chance.choice([None, None, None, '"', "'", "|", ">"]),
        "width": chance.choice([20, 40, 80]),
        "allow_unicode": chance.choice([True, False]),
        "explicit_start": chance.choice([True, False]),
        "explicit_end": chance.choice([True, False]),
        "canonical": chance.random() < 0.1,
    }
    if writer == "pyyaml":
        return yaml.safe_dump(config, sort_keys=False, indent=chance.choice([2, 4]), **style)
    dumper = YAML(typ=chance.choice(["safe", "rt"]), pure=True)
    for name, value in style.items():
        setattr(dumper, name, value)
    dumper.sort_base_mapping_type_on_output = False
    dumper.indent(*chance.choice([(2, 2, 0), (2, 4, 2), (4, 4, 2)]))
    dumper.dump(config, stream := io.StringIO())
    return stream.getvalue()


def unless_blank(text):
    """To every field, a text of spaces alone is an empty one."""
    return text if text.strip() else ""


def as_read(node):
    if isinstance(node, Keys):
        return {key.text: as_read(value) for key, value in node.pairs}
    return list(map(as_read, node.items)) if isinstance(node, Items) else unless_blank(node.text)


def as_text(value):
    if isinstance(value, dict):
        return {str(key): as_text(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(as_text, value))
    return "" if value is None else json.dumps(value) if isinstance(value, bool) else unless_blank(str(value))


SCRAPS = [
    *"#:-?,[]{}'\"\\&*!|>%@`~ä𝐀",
    " ",
    " ",
    " ",
    "klo:9",
    "– ",
    "1,5 cm",
    "null",
    "Tunti",
    "XX",
    "#ff0000",
    "a ”b” c",
]
TEXT = st.lists(st.sampled_from(SCRAPS), max_size=14).map("".join)
ROWS = st.sampled_from(["X.", "#."]).flatmap(lambda marks: st.lists(st.text(marks, min_size=1, max_size=5), min_size=1))
DRAWING = st.builds(lambda rows, joint: joint.join(rows), ROWS, st.sampled_from(["/", " / "])) | ROWS.map(
    lambda rows: "\n".join(rows) + "\n"
)
DIE = st.fixed_dictionaries({"name": TEXT, "color": st.just("#ff0000"), "faces": st.lists(TEXT | st.integers(0, 9))})
MATERIAL = st.fixed_dictionaries(
    {"kind": st.just("dice")},
    optional={
        "title": TEXT | st.none(),
        "instructions": st.lists(TEXT, max_size=3).map("\n".join),
        "size": st.sampled_from(["1,5 cm", 7.5]),
        "figures": st.lists(DRAWING | st.fixed_dictionaries({"shape": DRAWING, "title": TEXT}), max_size=2),
        "dice": st.lists(DIE, max_size=2),
    },
)
PUPIL = st.fixed_dictionaries(
    {"name": TEXT},
    optional={
        "table": st.sampled_from([1, 1.0, "#1", "Pöytä 1", None]),
        "language": st.sampled_from(["uk", "no", None]),
        "support": st.lists(st.sampled_from(["large print", "capitals"]), max_size=2),
    },
)
CONFIG = st.fixed_dictionaries(
    # A material that is there twice is written with an anchor and an alias.
    {"materials": st.lists(MATERIAL, min_size=1, max_size=2).map(lambda each: each + each[:1])},
    optional={
        "title": TEXT,
        "two-sided": st.booleans(),
        "pupils": st.sampled_from(["ryhmä.csv", "lists\\new.csv"]) | st.lists(TEXT | PUPIL, max_size=3),
        "figures": st.dictionaries(st.sampled_from(["boat", "väinö 𝐀", "title", "1"]), DRAWING),
    },
)


@pytest.mark.large
@settings(max_examples=400)
@given(CONFIG | st.sampled_from(CONFIGS), st.integers(0, 2**32))
def test_any_config_in_any_style_is_read_the_same(either_parser, config, seed):
    text = dumped(config, random.Random(seed))
    try:
        is_faithful = YAML(typ="safe", pure=True).load(text) == config
    except Exception:
        is_faithful = False
    assume(is_faithful)  # ruamel.yaml cannot read all that it writes at narrow widths
    assert as_read(parse(text, "t.yaml")) == as_text(config), text


@pytest.mark.parametrize("name", ["lesson", "dice-and-grids"])
def test_a_dumped_config_builds_the_same_file(build, name):
    def built(text):
        assert not build(text.encode(), "--pupils", "1")["warnings"]
        return Path("output/t.pdf").read_bytes()

    typed = (DATA / f"samples/{name}.yaml").read_text(encoding="utf-8")
    chance = random.Random(name)
    assert {built(dumped(yaml.safe_load(typed), chance)) for _ in range(6)} == {built(typed)}


@pytest.mark.parametrize("path", sorted(DATA.glob("inputs/valid-yaml/*")), ids=lambda path: path.stem)
def test_a_valid_file_builds(build, path):
    text = path.read_text(encoding="utf-8")
    assert as_read(parse(text, "t.yaml")) == as_text(yaml.safe_load(text))
    assert not build(text)["warnings"]


@pytest.mark.parametrize(
    "text",
    [
        "title: Tunti\n  klo:9\n  – sauvat\n",
        "title:\n  klo:9\n",
        "title: #-----\nseed: 1\n",
        "title: 'a\n\n  b: c # d'\n",
        'title: "“a”\n  b"\n',
        "faces:\n- klo:9\n- 1:30\n- A1:C2\n",
        "figures: #####\n- XX\n",
        "figures:\n  a: >\n    XX\n\n    XX\n",
        "figures:\n  -\n    XX/XX\n",
        "figures: XX/XX XXX/XXX\n  XXXX/XXXX\n",
        "instructions: |\n  cell:15\n  – “a”\n  # b\n",
        "dice: [ # it's [two\n  a, b ]\nseed: 1\n",
        "%YAML 1.1\n---\n? title\n: a\n...\n",
        "a: &a {x: a, y: a}\nb: &b {x: b, z: b}\nc: {<<: [*a, *b], y: c}\n",
        "a: !!str null\nb: 'null'\nc: ~\nd: !!null ''\ne: !!map {f: !!seq [g]}\n",
        "pupils: Screenshot 9.41\u202fAM.csv\n",
    ],
)
def test_what_only_looks_like_a_slip_is_left_alone(either_parser, text):
    expected = as_text(yaml.safe_load(text.replace("1:30", "'1:30'")))
    assert as_read(parse(text, "t.yaml")) == expected


def test_null_is_no_value_and_quoted_it_is_a_word(build):
    build("title: null\npaper: ~\nmaterials: [{kind: rods, copies: null}]")
    assert "null" not in texts("output/t.pdf")[0]
    build("title: 'null'\nmaterials: [rods]")
    assert "null" in texts("output/t.pdf")[0]


def test_each_repair_does_what_its_example_says():
    result = doctest.testmod(repairs)
    assert result.attempted >= 10 and not result.failed


@pytest.mark.parametrize(
    "text",
    [
        "instructions:\n  – Laske.\n  – Väritä.\n",
        "figures:\n  boat:\n    ../###.#\n",
        "figures:\n  boat:\n    XX / X. /\n    XX\n",
        "instructions: |-\n  Laske.\n     \n  Väritä.\n   \ntitle: Tunti\n",
        "instructions:\n  Huom:lue\n  klo:9\n",
        "figures:\n  box: |\n    ##\n    ##\n############\ntitle: Tunti\n",
    ],
)
def test_text_rulers_and_wrapped_rows_are_not_mended(text):
    assert as_read(parse(text, "a.yaml")) == yaml.safe_load(text)


def test_a_ready_config_needs_no_mending():
    """The command line skips the repairs for them, and must read the same as from a teacher's copy."""
    for path in ready_configs().values():
        assert shipped_tree(path) == parse(path.read_text(encoding="utf-8"), str(path)), path
