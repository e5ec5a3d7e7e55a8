import ast
import gzip
import json
from collections import Counter

import pytest

from callwright.core.errors import InputError
from callwright.interpret.study.tasks import CodingTask, load_tasks

STUB = 'def twice(x):\n    """Double it."""'
CODE = (
    "import re\r\ndef helper(a):\r\n  return a\r\ndef area(w,\r\n h=(1, 2)) : \r\n  return SECRET\r\ndef last(): pass"
)
AREA = 'def area(w,\n h=(1, 2)):\n    """Find the "area" """'


def lines(*entries):
    return "".join(json.dumps(entry) + "\n" for entry in entries)


def read(tmp_path, content, name="tasks.jsonl"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_tasks([path])


def test_the_built_in_tasks_are_enough_for_500_pairs_and_hold_no_solution():
    tasks = load_tasks([])
    assert len({task.id for task in tasks}) == len({task.stub for task in tasks}) == len(tasks) >= 720
    assert set(Counter(task.family for task in tasks).values()) == {3}
    for task in tasks:
        if task.language == "python":
            (function,) = ast.parse(task.stub).body
            assert (function.name, len(function.body)) == (task.family, 1)
        else:
            assert not {"[", ":"} & set(task.stub.splitlines()[-1].replace("std::", ""))


def test_a_built_in_task_is_idiomatic_in_each_language():
    stubs = {task.file: task.stub.splitlines() for task in load_tasks([]) if task.family == "is_stuck"}
    assert stubs["solve.py"][0] == "def is_stuck(readings: list[int], count: int) -> bool:"
    assert stubs["Solve.java"][1] == "public static boolean isStuck(List<Integer> readings, int count) {"
    assert stubs["solve.cpp"][1] == "bool is_stuck(const std::vector<int>& readings, int count) {"


def test_one_task_is_one_family_in_every_language(tmp_path):
    ids = ["Python/3", "Java/3", "CPP/3", "HumanEval/3", "MBJP/3"]
    mbpp = {"task_id": 3, "text": "Find it.", "code": "def f(x): return 1"}
    tasks = read(tmp_path, lines(*({"task_id": name, "prompt": STUB} for name in ids), mbpp))
    assert [task.family for task in tasks] == ["HumanEval/3"] * 4 + ["MBPP/3"] * 2
    assert [task.language for task in tasks] == ["python", "java", "cpp", "python", "java", "python"]


@pytest.mark.parametrize(
    ("key", "write", "name"), [("text", lines, "a.jsonl"), ("prompt", lambda e: json.dumps([e]), "a.json")]
)
def test_mbpp_gives_the_tested_signature_and_never_the_solution(tmp_path, key, write, name):
    entry = {"task_id": 7, key: 'Find the "area"', "code": CODE, "test_list": ["assert set(area(1)) == 2"]}
    assert read(tmp_path, write(entry), name) == [CodingTask("MBPP/7", "MBPP/7", "python", AREA)]
    ast.parse(AREA)


def test_own_tasks_show_or_name_their_language(tmp_path):
    entries = [{"prompt": STUB}, {"prompt": "#include <map>\nint f() {"}, {"prompt": "int f() {", "language": "Java"}]
    tasks = read(tmp_path, lines(*({"task_id": "mine", **entry} for entry in entries * 2)))
    assert [(task.id, task.family) for task in tasks] == [
        ("mine", "mine"),
        ("mine (cpp)", "mine"),
        ("mine (java)", "mine"),
    ]


def test_gzip_is_unpacked(tmp_path):
    packed = gzip.compress(lines({"task_id": "HumanEval/0", "prompt": f"\n\n{STUB}\n"}).encode())
    assert read(tmp_path, packed, "a.jsonl.gz") == [CodingTask("HumanEval/0", "HumanEval/0", "python", STUB)]
    with pytest.raises(InputError, match="cut off or damaged"):
        read(tmp_path, packed[:-9], "a.jsonl.gz")


def test_the_size_limit_holds_for_what_is_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr("callwright.files.text.MAX_FILE_BYTES", 1000)
    with pytest.raises(InputError, match="unpacked, the file is larger"):
        read(tmp_path, gzip.compress(b" " * 1001))


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ({"prompt": STUB}, "'task_id' must be"),
        ({"task_id": "b"}, "'prompt' is missing"),
        ({"task_id": "b", "prompt": " "}, "'prompt' must hold text"),
        ({"task_id": "b", "prompt": "Sort it."}, "the prompt does not show its language"),
        ({"task_id": "Go/1", "prompt": "func f() {"}, "the language 'go' is not"),
        ({"task_id": 1, "text": "Sort it.", "code": "x = 1"}, "'code' defines no"),
        ({"task_id": "a", "prompt": "def other():"}, "the id 'a' is that of another task"),
        ([], "this is not a task"),
    ],
)
def test_a_bad_task_is_refused_with_its_line(tmp_path, second, message):
    with pytest.raises(InputError, match=f"tasks.jsonl, line 2: {message}"):
        read(tmp_path, lines({"task_id": "a", "prompt": STUB}, second))


def test_humaneval_x(shared):
    tasks = load_tasks(sorted((shared / "data" / "humaneval-x").glob("*.gz")))
    assert Counter(task.language for task in tasks) == {"python": 164, "java": 164, "cpp": 164}
    assert len({task.family for task in tasks}) == 164
