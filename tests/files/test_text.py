import codecs

import pytest

from callwright.core.errors import InputError
from callwright.core.limits import MAX_FILE_BYTES
from callwright.files import read_text, write_atomically

TEXT = "Zoë’s café, größer\n“naïve” – 5 €\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings_and_line_ends_read_alike(tmp_path, encoding, line_end):
    (tmp_path / "a").write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert read_text(tmp_path / "a") == TEXT


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("café\n".encode() + "café".encode("cp1252"), "mixes encodings"),
        (codecs.BOM_UTF16_LE + b"a\0b", "cut off"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    ],
)
def test_what_is_no_text_is_refused(tmp_path, content, message):
    (tmp_path / "a").write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_text(tmp_path / "a")


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("Переместить файл", "cp1251"),
        ("ファイルを移動してください", "cp932"),
        ("Pay £5", "cp1252"),
        ("Più caffè", "cp1252"),
    ],
)
def test_a_code_page_is_read_and_named(tmp_path, caplog, words, encoding):
    (tmp_path / "a").write_bytes(f"prompt,tool\n{words},none".encode(encoding))
    assert words in read_text(tmp_path / "a")
    assert "is not UTF-8; reading it as" in caplog.text


def test_missing_file_and_folder(tmp_path):
    (tmp_path / "cases.yaml").touch()
    with pytest.raises(InputError, match=r"no such file\. Did you mean 'cases\.yaml'"):
        read_text(tmp_path / "cases.yml")
    with pytest.raises(InputError, match="it is a folder"):
        read_text(tmp_path)


def test_file_past_the_limit(tmp_path):
    with (tmp_path / "big.json").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match=r"big\.json: .* limit of 100 MB"):
        read_text(tmp_path / "big.json")


def test_writing_replaces_the_file_and_leaves_nothing_else(tmp_path):
    path = tmp_path / "new" / "out.txt"
    write_atomically(path, "old")
    write_atomically(path, "né\n")
    assert [(file.name, file.read_bytes()) for file in path.parent.iterdir()] == [("out.txt", "né\n".encode())]
    with pytest.raises(InputError, match="cannot write"):
        write_atomically(path / "below", "")
