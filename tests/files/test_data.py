import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from callwright.core.errors import InputError
from callwright.files import read_data, read_json_lines, yaml_reader
from callwright.files.json_reader import parse_json
from callwright.files.scalars import settled

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)
ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
DEEP_ALIASES = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(200))


@pytest.fixture
def read(tmp_path):
    def read(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return read_data(tmp_path / name)

    return read


@pytest.mark.parametrize("loader", [yaml_reader._LOADER, yaml.SafeLoader])
def test_yaml_keeps_its_surprises_as_text(read, monkeypatch, loader):
    monkeypatch.setattr(yaml_reader, "_LOADER", loader)
    data = read(
        "a.yaml", "on: [no, 007, 12:30, 2031-03-04, +4712345, .inf, 1_000, '5', !!str 5]\n1: [true, 12, 0.70, 1e3, ~]"
    )
    assert data == {
        "on": ["no", "007", "12:30", "2031-03-04", "+4712345", ".inf", "1_000", "5", "5"],
        "1": [True, 12, 0.7, 1000.0, None],
    }


def test_merges_comments_fences_and_accents(read):
    text = "```yaml\nbase: &b {x: 1, y: cafe\u0301}  # note\nown: {x: 2, <<: *b}\n---\n```\n"
    assert read("a.yml", text) == {"base": {"x": 1, "y": "café"}, "own": {"x": 2, "y": "café"}}


def test_json_lines_by_any_name(read, tmp_path):
    assert read("a.json", '{"a": "x\u2028y"}\n\n{"a": 2}\n') == [{"a": "x\u2028y"}, {"a": 2}]
    assert read_json_lines(tmp_path / "a.json") == [(1, {"a": "x\u2028y"}), (3, {"a": 2})]
    assert read("a.jsonl", '[{"a": 1}]') == [{"a": 1}]


@pytest.mark.parametrize(
    ("suffix", "text", "message"),
    [
        ("yaml", "a: 1\nb: 2\na: 3", "line 3: the key 'a' is repeated"),
        ("yaml", "a: 1\nb: Post it in #general", "line 2: YAML would drop everything from '#general'"),
        ("yaml", "prompt: Pay invoice # 42 today", "line 1: YAML would drop everything from '# 42'"),
        ("yaml", "prompt: Dial 5 and press #", "line 1: YAML would drop"),
        ("yaml", "a: 1\nchannel: #general\n", "line 2: YAML would drop"),
        ("yaml", "a: 1\n---\nb: 2", "second YAML document"),
        ("yaml", "a:\n\tb: 1", "line 2: .*not tabs"),
        ("yaml", 'a: "C:\\Users"', "single quotes"),
        ("yaml", "a: 1\nb: \x07", "line 2: .*control character"),
        ("yaml", "a: !!python/name:os.getcwd ''", "tag .* is not supported"),
        ("yaml", "a: {{name}}", "a key must be text"),
        ("yaml", "a: &a [*a]", "no finished anchor"),
        ("yaml", ALIAS_BOMB, "aliases expand past the limit"),
        ("yaml", f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 2000}]", "aliases expand past the limit"),
        ("yaml", DEEP_ALIASES, "nests deeper"),
        ("yaml", "[" * 100_000, "nests deeper"),
        ("yaml", ("- " * 99 + "a\n") * 101_100, "limit of 10,000,000 values"),
        ("json", "[" * 100_000, "nests deeper"),
        ("json", "[" * 101 + "]" * 101, "nests deeper"),
        ("json", "[" + "0," * 10_000_001, "limit of 10,000,000 values"),
        ("json", '{"a": {"a": "}"},\n"b": 1,\n"a": 2}', "line 3: the key 'a' is repeated"),
        ("json", '["NaN",\n NaN]', "line 2: NaN is not a number"),
        ("json", "[1e999]", "1e999 is not a number"),
        ("json", '["\\ud800"]', "half a character"),
        ("json", "[1,\n2,\n]", "a comma stands before a closing bracket"),
        ("json", "// note\n[]", "line 1: .*no comments"),
        ("json", " \n", "empty"),
        ("jsonl", '{"a": 1}\n{"a": ', "line 2: .*cut off"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_the_file_and_the_cause(read, suffix, text, message):
    with pytest.raises(InputError, match=f"bad.{suffix}.*{message}"):
        read(f"bad.{suffix}", text)


@given(VALUES)
def test_what_is_dumped_reads_back(value):
    assert parse_json(json.dumps(value), "a") == value
    assert settled(yaml_reader.parse_yaml(yaml.safe_dump(value, default_style='"'), "a")) == value


@given(st.text(alphabet="[]{}:,-&*!#'\"\\?|> \na1<", max_size=20))
def test_any_text_is_data_or_a_refusal(text):
    for parse in (parse_json, yaml_reader.parse_yaml):
        try:
            json.dumps(parse(text, "file"))
        except InputError as error:
            assert str(error).startswith("file")


def test_a_comment_that_may_be_the_end_of_a_sentence_is_named(read, caplog):
    assert read("a.yaml", "tool: move # 2nd try\nprompt: Move it  # 3 files") == {"tool": "move", "prompt": "Move it"}
    assert not caplog.text
    read("a.yaml", "a: 1\nprompt: Press the # key")
    assert "line 2: YAML drops everything from '# key'" in caplog.text
