"""Merged cells in an ods file, which the library does not report."""

from io import BytesIO
from zipfile import ZipFile

from gamemaster.moving_in.grids import workbook_grids

CONTENT = """<office:document-content
 xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
><office:body><office:spreadsheet>{}</office:spreadsheet></office:body></office:document-content>"""
GAP, COVERED = (
    '<table:table-cell table:number-columns-repeated="2"/>',
    "<table:covered-table-cell/>",
)


def cell(value, height=1):
    return (
        f'<table:table-cell office:value-type="float" office:value="{value}"'
        f' table:number-rows-spanned="{height}"/>'
    )


def row(*cells, times=1):
    return (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'
    )


def test_a_cell_merged_down_belongs_to_each_of_its_rows_and_no_others():
    sheets = {
        "Plain": [row(cell(1), cell(2), cell(3))] * 2 + [row(cell(4), times=2)],
        "Merged": [
            row(GAP, times=2),
            row(GAP, cell(7, height=2), cell(1)),
            row(GAP, COVERED, cell(2)),
            row(GAP, "<table:table-cell/>", cell(3)),
        ],
    }
    tables = (
        f'<table:table table:name="{n}">{"".join(r)}</table:table>' for n, r in sheets.items()
    )
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", CONTENT.format("".join(tables)))

    plain, merged = workbook_grids(file.getvalue())

    assert plain.lines[-1] == (4, ["4"])
    assert merged.lines == [
        (3, ["", "", "7", "1"]),
        (4, ["", "", "7", "2"]),
        (5, ["", "", "", "3"]),
    ]
