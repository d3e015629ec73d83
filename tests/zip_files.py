"""Looking inside archives and backups, and altering them as a stranger might."""

import base64
import json
import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile


def manifest(data):
    return json.loads(ZipFile(BytesIO(data)).read("manifest.json"))


def tables(data):
    """Each table's rows, as dicts."""
    package = ZipFile(BytesIO(data))
    return {
        name: [
            dict(zip(shape["columns"], json.loads(line), strict=True))
            for line in package.open(f"{name}.jsonl")
        ]
        for name, shape in manifest(data)["tables"].items()
    }


def all_text(archive):
    rows = tables(archive)
    packed = [row["state_before"] for row in rows["gamemaster_run"]]
    packed += [
        row[part] for row in rows["matches_match"] for part in ("file", "report") if row[part]
    ]
    return json.dumps(rows) + "".join(zlib.decompress(base64.b64decode(p)).decode() for p in packed)


def altered(data, change=lambda tables: None, **entries):
    """Repacked with good checksums, with `change` made to its tables and `entries` set."""
    rows, about, file = tables(data), manifest(data), BytesIO()
    change(rows)
    shapes = {
        name: {
            "columns": list(each[0]) if each else about["tables"][name]["columns"],
            "rows": len(each),
        }
        for name, each in rows.items()
    }
    with ZipFile(file, "w", ZIP_DEFLATED) as package:
        package.writestr("manifest.json", json.dumps(about | {"tables": shapes} | entries))
        for name, each in rows.items():
            lines = (json.dumps(list(row.values())) + "\n" for row in each)
            package.writestr(f"{name}.jsonl", "".join(lines))
    return file.getvalue()


def history(data):
    """An archive's tables, less what an import is meant to change."""
    rows = tables(data)
    rows["leagues_game"][0] |= {"slug": "", "status": ""}
    rows["leagues_logentry"] = [r for r in rows["leagues_logentry"] if "import" not in r["text"]]
    rows["leagues_commitment"] = [
        row for row in rows["leagues_commitment"] if "import" not in row["reason"]
    ]
    for club in rows["clubs_club"]:
        club["seat"] = club["seat"].replace("manager", "vacant")
        club["detail"] = json.loads(club["detail"]) | {"took_over": None}
    for tenure in rows["clubs_tenure"]:
        tenure |= {"last_turn": None, "ended_at": None}
    return rows
