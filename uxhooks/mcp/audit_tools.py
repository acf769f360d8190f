"""The tool that judges rendered pages."""

import base64
import json
from io import BytesIO
from typing import Annotated, Literal

from mcp.types import CallToolResult, ContentBlock, ImageContent, TextContent
from pydantic import Field

from uxhooks.audit.model import MAX_WIDTH, MIN_WIDTH, SCHEMES, WIDTHS, AuditOptions
from uxhooks.audit.run import run_audit
from uxhooks.audit.sites import is_url
from uxhooks.base.errors import UsageError
from uxhooks.base.files import resolve_inside
from uxhooks.decisions import Ledger
from uxhooks.mcp.arguments import Limit, NoLog, Offset, Severity, as_list, paged
from uxhooks.project import find_project

_MAX_PICTURES = 4
_MAX_PICTURE_HEIGHT = 4000  # a taller one is shrunk until a model cannot read it
_MAX_OCCURRENCES = 5

_Width = Annotated[int, Field(ge=MIN_WIDTH, le=MAX_WIDTH)]
_Scheme = Literal["light", "dark"]


def ux_audit(
    target: Annotated[
        list[str] | str, Field(description="URLs of a running app, HTML files or built folders.")
    ],
    width: Annotated[list[_Width] | _Width | None, Field(description="390 and 1280.")] = None,
    scheme: Annotated[list[_Scheme] | _Scheme | None, Field(description="Both.")] = None,
    crawl: Annotated[int, Field(ge=0, le=50, description="Same-origin links to follow.")] = 0,
    baseline: Annotated[str | None, Field(description="An earlier JSON report's path.")] = None,
    threshold: Severity | None = None,
    screenshot: Annotated[bool, Field(description="Add pictures of the first views.")] = False,
    limit: Limit = 50,
    offset: Offset = 0,
    no_log: NoLog = False,
) -> CallToolResult:
    """Open pages in a browser, and find what only shows there. Use it to check finished UI work.

    Finds accessibility faults, overflow, clipped text, missing focus, tells and drift. The worst
    come first. `exit_code` is 1 if any blocks, or if a page has an `error`.
    """
    project, targets = find_project(), as_list(target)
    if not targets:
        raise UsageError("no target was given", "Give a URL, an HTML file or a built folder.")
    for path in filter(None, (*(each for each in targets if not is_url(each)), baseline)):
        resolve_inside(project.root, path)
    options = AuditOptions(
        widths=(width,) if isinstance(width, int) else tuple(dict.fromkeys(width or WIDTHS)),
        schemes=(scheme,) if isinstance(scheme, str) else tuple(dict.fromkeys(scheme or SCHEMES)),
        crawl=crawl,
        baseline=baseline,
        threshold=threshold,
        screenshots=screenshot,
    )
    report = run_audit(project, targets, options, Ledger(project, enabled=not no_log))
    result = paged(report.to_json(), "findings", limit, offset)
    for finding in result["findings"]:
        del finding["occurrences"][_MAX_OCCURRENCES:]
    content: list[ContentBlock] = [TextContent(type="text", text=json.dumps(result))]
    pictures = {each.screenshot: each.view for each in reversed(report.visits) if each.screenshot}
    in_order = [visit for visit in report.visits if visit.view in pictures.values()]
    for visit in in_order[:_MAX_PICTURES]:
        label = f"Screenshot of {json.dumps(visit.view._asdict())}"
        content += [TextContent(type="text", text=label), _picture(visit.screenshot or b"")]
    return CallToolResult(content=content, structured_content=result)


def _picture(png: bytes) -> ImageContent:
    from PIL import Image

    page, encoded = Image.open(BytesIO(png)).convert("RGB"), BytesIO()
    page.crop((0, 0, page.width, min(page.height, _MAX_PICTURE_HEIGHT))).save(encoded, "JPEG")
    data = base64.b64encode(encoded.getvalue()).decode()
    return ImageContent(type="image", data=data, mime_type="image/jpeg")


READERS = ()
WRITERS = (ux_audit,)
