"""Replies, laid out as three mail programs lay them out.

Each takes the site's mail, what is typed above the quote, and a change to make within the quote.
"""

import textwrap
from email.message import EmailMessage
from email.utils import make_msgid
from html import escape

from tests.mail_server import part


def untouched(text):
    return text


def gmail(mail, above="", within=untouched):
    """Both parts. The plain one is wrapped, and quoted with ">"."""
    wrote = f"On Fri, 2 Jan 2026 at 18:04, {mail['From']}\nwrote:"
    quote = _wrapped(within(_plain(mail)), 74)
    html = (
        f'<div dir="ltr">{_divs(above)}</div><br><div class="gmail_quote gmail_quote_container">'
        f'<div dir="ltr" class="gmail_attr">{escape(wrote)}<br></div>'
        '<blockquote class="gmail_quote" style="margin:0px 0px 0px 0.8ex;padding-left:1ex">'
        f"{within(_html(mail))}</blockquote></div>"
    )
    plain = "\n".join([*_wrapped(above, 76), "", wrote, "", *(f"> {line}" for line in quote)])
    return _reply(mail, "Re:", plain, html, cte="quoted-printable")


def outlook(mail, above="", within=untouched):
    """The quote has no marks. It follows a rule and four headers, and lines are double-spaced."""
    headers = {
        "From": mail["From"],
        "Sent": "02 January 2026 18:04",
        "To": mail["To"],
        "Subject": mail["Subject"],
    }
    html = (
        "<html><head><style>P {margin-top:0;margin-bottom:0;}</style></head><body>"
        + "".join(
            f'<p class="MsoNormal">{line or "&nbsp;"}<o:p></o:p></p>'
            for line in escape(above).replace(", ", ",&nbsp;").splitlines()
        )
        + '<hr style="display:inline-block;width:98%"><div id="divRplyFwdMsg">'
        + "".join(f"<b>{name}:</b> {escape(value)}<br>" for name, value in headers.items())
        + f"</div><div>{within(_html(mail))}</div></body></html>"
    )
    plain = "\n".join(
        [
            above.replace("\n", "\n\n"),
            "Get Outlook for Android<https://example.org/outlook>",
            "_" * 32,
            *(f"{name}: {value}" for name, value in headers.items()),
            "",
            within(_plain(mail)),
        ]
    )
    return _reply(mail, "RE:", plain, html, cte="base64", charset="windows-1252")


def iphone(mail, above="", within=untouched):
    """The line that introduces the quote is itself quoted, and a byte order mark follows it."""
    wrote = f"On 2 Jan 2026, at 18:04, {mail['From']} wrote:"
    above = above.replace("'", "’")
    html = (
        f'<html><body dir="auto">{_divs(above)}<br id="lineBreakAtBeginningOfSignature">'
        '<div dir="ltr">Sent from my iPhone</div><div dir="ltr"><br>'
        f'<blockquote type="cite">{escape(wrote)}<br><br></blockquote></div>'
        f'<blockquote type="cite"><div dir="ltr">\ufeff{within(_html(mail))}</div></blockquote>'
        "</body></html>"
    )
    quote = [wrote, "", *f"\ufeff{within(_plain(mail))}".splitlines()]
    plain = "\n".join([above, "", "Sent from my iPhone", "", *(f"> {line}" for line in quote)])
    return _reply(mail, "Re:", plain, html, cte="quoted-printable")


def html_only(reply):
    html = part(reply, "html")
    reply.clear_content()
    reply.set_content(html, "html", cte="quoted-printable")
    return reply


PROGRAMS = [gmail, outlook, iphone]


def _reply(mail, prefix, plain, html, **encoding):
    reply = EmailMessage()
    reply["From"] = f"Ann Lee <{mail['To']}>"
    reply["To"] = mail["Reply-To"] or mail["From"]
    reply["Subject"] = f"{prefix} {mail['Subject']}"
    reply["Message-ID"] = make_msgid(domain="example.org")
    reply["In-Reply-To"] = reply["References"] = mail["Message-ID"]
    reply.set_content(plain, **encoding)
    reply.add_alternative(html, "html", cte="quoted-printable")
    return reply


def _plain(mail):
    return part(mail, "plain").replace("\r\n", "\n")


def _html(mail):
    html = part(mail, "html")
    return (
        html[html.index(">", html.index("<body")) + 1 : html.rindex("</body>")]
        if "<body" in html
        else html
    )


def _divs(text):
    return "".join(f"<div>{escape(line) or '<br>'}</div>" for line in text.splitlines())


def _wrapped(text, width):
    options = {"break_long_words": False, "break_on_hyphens": False}
    return [
        piece
        for line in text.splitlines()
        for piece in textwrap.wrap(line, width, **options) or [""]
    ]
