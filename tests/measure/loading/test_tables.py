import csv
import io
import zipfile

import openpyxl
import pytest

from callwright.core.errors import InputError
from callwright.files import workbooks
from callwright.measure.cases import Case

ROWS = [
    ["id", "category", "prompt", "tool", "args"],
    ["007", "files", 'Move "café"; now,\nplease', "files.move", '{"text": "a,b", "number": 2}'],
    ["2", "", "Either", "files.move | task.create", ""],
    ["thanks", "chat", "Thanks", "None", ""],
]
CASES = [
    Case(
        id="007",
        category="files",
        prompt=ROWS[1][2],
        expect={"tool": "files.move", "args": {"text": "a,b", "number": 2}},
    ),
    Case(id="2", prompt="Either", expect={"tool": ["files.move", "task.create"]}),
    Case(id="thanks", category="chat", prompt="Thanks", expect={"no_call": True}),
]
UNTIDY = [
    ["Prompt list, by tool"],
    [],
    ["", " ID", "Category ", "PROMPT", "Tool:", "Arguments", "Notes"],
    *(["", *row, "see above"] for row in ROWS[1:3]),
    ["", "", "", ""],
    ["", " ID", "Category ", "PROMPT", "Tool:", "Arguments", "Notes"],
    ["", *ROWS[3][:4]],
]


def as_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


@pytest.mark.parametrize("rows", [ROWS, UNTIDY])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("first", "separator"), [("", ","), ("", ";"), ("", "\t"), ("", "|"), ("sep=^\r\n", "^")])
def test_text_tables_read_alike(load, rows, encoding, first, separator):
    assert load("a.csv", (first + as_csv(rows, separator)).encode(encoding)) == CASES


@pytest.mark.parametrize("rows", [ROWS, UNTIDY])
def test_workbooks_read_alike(load, tmp_path, rows):
    book = workbook(rows)
    book.create_sheet("About", 0).append(["How to fill this in"])
    book.save(tmp_path / "a.xlsx")
    assert load("a.xlsx") == CASES


def test_cells_read_as_they_are_shown(load, tmp_path):
    book = workbook([ROWS[0], [7, "files", 1.1, "none"], [8.0, None, 12, "none"]])
    book.active["A2"].number_format, book.active["C2"].number_format = "000", "0.00"
    book.active.merge_cells("B2:B3")
    book.save(tmp_path / "a.xlsx")
    assert [(c.id, c.category, c.prompt) for c in load("a.xlsx")] == [("007", "files", "1.10"), ("8", "files", "12")]


def test_ids_count_cases_and_near_headings_are_named(load, caplog):
    cases = load("a.csv", '"An odd " title\n\nprompt,tool,catagory\nOne,none,a\n\nTwo,none,b\n')
    assert [case.id for case in cases] == ["case-1", "case-2"]
    assert "ignoring the column 'catagory'. Did you mean 'category'?" in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("promt;tool\nGo;none", "line 1: there is no column 'prompt'. Did you mean 'prompt' for 'promt'"),
        ("prompt,tool,Tool\nGo,none,x", "the column 'tool' is repeated"),
        ("prompt,tool\nThanks, bye,none", "line 2: this row has 3 cells"),
        ('prompt,tool\n"Go,none\nStop,none', "line 2: a cell opens with a double quote"),
        ("prompt,tool\nGo,", "line 2, tool: the cell is empty"),
        ("prompt,tool\n,none", "line 2, prompt: the cell is empty"),
        ("prompt,tool\n#REF!,none", "line 2, prompt: the cell's formula has no value"),
        ('prompt,tool\n"a\nb",none\nGo,files.mov', "line 4, case 'case-2', .* Did you mean 'files.move'"),
        ("prompt,tool,args\nGo,files.move,{“text”: 1}", "line 2, args: .*straight double quotes"),
        ("prompt,tool,args\nGo,files.move,[1]", "give a JSON object"),
        ("prompt,tool\nGo,none|files.move", "none means no call"),
        ("prompt,tool", "no cases"),
        ("", "empty"),
    ],
)
def test_faults_name_the_cause(load, text, message):
    with pytest.raises(InputError, match=f"bad.csv.*{message}"):
        load("bad.csv", text)


def test_bad_workbooks(load, tmp_path, monkeypatch):
    workbook([ROWS[0], ["a", "", "Go", "files.move", "=A1"]]).save(tmp_path / "formula.xlsx")
    with pytest.raises(InputError, match="sheet 'Sheet', row 2, args: the cell's formula has no value"):
        load("formula.xlsx")
    with pytest.raises(InputError, match="not a workbook"):
        load("text.xlsx", "prompt,tool")
    with pytest.raises(InputError, match=r"Save it as \.xlsx"):
        load("old.xls", "")
    monkeypatch.setattr(workbooks, "MAX_WORKBOOK_BYTES", 1_000_000)
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 1_000_001)
    with pytest.raises(InputError, match="unzips past the limit"):
        load("big.xlsx")


def rewritten(path, change):
    """A workbook of two rows whose sheet's XML has gone through `change`."""
    workbook([["prompt", "tool"], ["Go", "files.move"]]).save(path)
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, change(content.decode()) if name.endswith("sheet1.xml") else content)


def test_workbooks_that_grow_as_they_are_read(load, tmp_path, monkeypatch):
    monkeypatch.setattr(workbooks, "MAX_WORKBOOK_BYTES", 1_000_000)
    monkeypatch.setattr(workbooks, "MAX_VALUES", 1000)
    shared = workbook([["prompt", "tool"], *[["x" * 30_000, "files.move"]] * 2, *[["", "files.move"]] * 40])
    shared.active.merge_cells("A3:A43")
    shared.save(tmp_path / "shared.xlsx")
    with pytest.raises(InputError, match=r"shared\.xlsx: the cells hold more than the limit of 1 MB"):
        load("shared.xlsx")
    rewritten(tmp_path / "wide.xlsx", lambda xml: xml.replace("</row>", "<c/>" * 501 + "</row>"))
    with pytest.raises(InputError, match=r"wide\.xlsx: .* limit of 1,000 cells"):
        load("wide.xlsx")
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    head = f'<!DOCTYPE w [<!ENTITY e0 "{"x" * 1000}">{entities}]><worksheet'
    rewritten(
        tmp_path / "deep.xlsx",
        lambda xml: xml.replace("<worksheet", head).replace("</v>", "&e9;</v>").replace("</t>", "&e9;</t>"),
    )
    with pytest.raises(InputError, match=r"deep\.xlsx: this is not a workbook"):
        load("deep.xlsx")


@pytest.mark.parametrize("heading", ["Expected args", "parameters", "Tool arguments (JSON)", "expected_params"])
def test_arguments_are_used_under_any_usual_heading(load, heading):
    (case,) = load(
        "a.csv", as_csv([["prompt", "tool", heading, "System"], ["Go", "files.move", '{"number": 5}', "Be brief."]])
    )
    assert (case.expect.args, case.system) == ({"number": 5}, "Be brief.")


@pytest.mark.parametrize("headings", ["Right paramters", "callArgs", "System instructions", "args,parameters"])
def test_a_column_that_would_change_verdicts_is_never_passed_over(load, headings):
    with pytest.raises(InputError, match=headings.split(",")[-1]):
        load("a.csv", f"prompt,tool,{headings}\nGo,none")


def test_every_ignored_column_and_sheet_is_named(load, tmp_path, caplog):
    book = workbook([["prompt", "tool", "Target user"], ["Go", "none", "Sam", "stray"]])
    book.create_sheet("More").append(["request", "tool"])
    book.create_sheet("Old").sheet_state = "hidden"
    book.save(tmp_path / "a.xlsx")
    load("a.xlsx")
    assert all(words in caplog.text for words in ("'Target user'", "column 4", "sheet 'More'", "sheet 'Old'"))
