"""What the site did to a side is kept in hidden fields, so that it lasts until Send."""

from matches.starting_orders import SideRemark
from web.common.orders.form_data import Fields


def put_remark(fields: Fields, remark: SideRemark | None) -> None:
    fields.put("remark", remark or ())


def read_remark(fields: Fields) -> SideRemark | None:
    parts = fields.all("remark")
    return SideRemark(*parts) if len(parts) == len(SideRemark._fields) else None
