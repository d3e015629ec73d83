"""Making small workbooks for tests."""

from io import BytesIO

from xlsxwriter import Workbook


def xlsx(sheets, finish=None):
    """`sheets` has each sheet's rows by its name. `finish` may do more to the workbook."""
    file = BytesIO()
    with Workbook(file, {"default_date_format": "d-mmm", "in_memory": True}) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        if finish:
            finish(workbook)
    return file.getvalue()
