"""Find where an element's text has too little contrast: in which scheme, width and place."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.color import Color, contrast
from uxhooks.lint.model import Branch, Element
from uxhooks.lint.styles.backdrops import tinted
from uxhooks.lint.styles.computed import NARROW, WIDE, Box, Cascade, Place, UnknownError, Value
from uxhooks.lint.styles.page_sheets import PageSheets
from uxhooks.lint.styles.painting import Paint, is_hidden, paint
from uxhooks.lint.styles.placement import Placement, Placements
from uxhooks.lint.styles.schemes import Scheme, is_used, schemes_of, variables_set_by
from uxhooks.lint.styles.surroundings import Surroundings
from uxhooks.lint.styles.text_size import may_be_large

if TYPE_CHECKING:
    from uxhooks.lint.styles.resolver import Styles

NORMAL_TEXT, LARGE_TEXT = 4.5, 3.0
_MAX_CASES, _MAX_CONDITIONS = 12, 8


class Failure(NamedTuple):
    paint: Paint
    needed: float
    scheme: Scheme
    is_conditional: bool  # on a class that the element has only sometimes
    is_certain: bool = True  # otherwise it fails unless something unknown lies behind the text
    may_not_occur: bool = False  # only one arm of a condition fails, or a script may recolour it

    @property
    def may_have_other_colors(self) -> bool:
        """Through a theme that we can't read, or something else that paints the page."""
        last, values = self.paint.boxes[-1], filter(None, (self.paint.ink, self.paint.fill))
        sheets = last.cascade.sheets
        return any(
            sheets.may_redefine(token.name)
            for value in values
            for token in value.box.element.classes
            if Place.of(token) == value.place
        ) or (last.tag in ("body", "html") and sheets.may_be_repainted)


def _stays_under(found: Paint, needed: float) -> bool:
    """Whether it fails over every layer that may lie behind it, too."""
    try:
        return all(each.ratio < needed for each in tinted(found))
    except UnknownError:
        return False


def _is_data(found: Failure) -> bool:
    """Whether a colour comes from an array above the markup, each of whose items is shown."""
    values = (value for value in (found.paint.ink, found.paint.fill) if value)
    return any(
        value.place.path == value.box.element.origin[0]
        and value.place.end < value.box.element.origin[1]
        for value in values
    )


class Contrast:
    """One document's text. Other files are parsed only to confirm a likely failure."""

    def __init__(self, styles: Styles, surroundings: Surroundings) -> None:
        self._styles = styles
        self._surroundings = surroundings
        self._placements = Placements(styles.document, surroundings)
        self._likely = Placement(self._placements.likely_hosts)
        self._assumed = self._likely._replace(is_assumed=True)
        self._sheets: dict[tuple[Element, ...], PageSheets] = {}
        self._cascades: dict[object, Cascade] = {}
        self._used: dict[Scheme, bool] = {}
        self._outlets: dict[Scheme, list[tuple[Placement, Paint]]] = {}

    @cached_property
    def schemes(self) -> list[Scheme]:
        document = self._styles.document
        roots = [*document.by_tag.get("html", ()), *document.by_tag.get("body", ())]
        roots += [host for host in self._likely.hosts if host.tag in ("html", "body")]
        written = [("class", token.name) for root in roots for token in root.classes]
        written += [(name, root.get(name) or "") for root in roots for name in root.attributes]
        elements = (*document.elements, *self._likely.hosts)
        has_dark = any("dark:" in token.name for each in elements for token in each.classes)
        return schemes_of(self._sheets_in(self._likely), has_dark, written)

    def is_used(self, scheme: Scheme) -> bool:
        sheets = self._sheets_in(self._likely)
        if (library := sheets.library) and len(library.modes) > 1:
            if library.mode(scheme.mode).needs_toggle and scheme not in self._used:
                code = "\n".join(self._surroundings.switching_scripts)
                self._used[scheme] = bool(re.search(library.data["toggle"], code))
            return self._used.get(scheme, True)
        switches = sheets.switches
        if switches and scheme not in self._used:
            self._used[scheme] = is_used(scheme, switches, self._surroundings.switching_scripts)
        return self._used.get(scheme, True)

    def cascade(
        self, scheme: Scheme, place: Placement | None = None, width: int = WIDE, case: Branch = ()
    ) -> Cascade:
        place = place or self._likely
        key = (place.hosts, place.copies, place.is_assumed, scheme, width, case)
        if key not in self._cascades:
            self._cascades[key] = Cascade(self._sheets_in(place), place, scheme, width, case)
        return self._cascades[key]

    def _sheets_in(self, place: Placement) -> PageSheets:
        key = place.hosts if place.sheets.loaded else ()
        if key not in self._sheets:
            self._sheets[key] = PageSheets(self._styles, self._surroundings, place.sheets)
        return self._sheets[key]

    def colors(self, element: Element, scheme: Scheme = Scheme()) -> Paint | None:  # noqa: B008
        """The colours on a wide screen, if they are the same wherever the file is used."""
        place = self._likely if self._styles.document.is_page else self._placements.anywhere
        try:
            found = paint(self.cascade(scheme, place).box(element))
            return None if tinted(found) else found
        except UnknownError:
            return None

    def failures(self, element: Element) -> Iterator[Failure]:
        """At most one for each scheme and place."""
        for scheme in self.schemes:
            tried = (
                self._failure(element, scheme, place)
                for place in self._worth_trying(element, scheme)
            )
            suspect = next(filter(None, tried), None)
            if not suspect or not self.is_used(scheme):
                continue
            if found := self._failure(element, scheme, self._placements.anywhere):
                yield found
                continue
            # No other file tells what an unknown component in this one paints.
            is_blind = any(box.is_assumed_empty for box in suspect.paint.boxes)
            places = [] if is_blind else self._placements.of(element)
            results = [(place, self._failure(element, scheme, place)) for place in places]
            yield from (found for place, found in results if found and place.is_certain)
            possible = [found for place, found in results if not place.is_certain]
            if all(possible):
                yield from filter(None, possible[:1])
            is_known = any(self._is_known(element, scheme, place) for place in places)
            if not is_known and (likely := self._failure(element, scheme, self._assumed)):
                yield likely._replace(is_certain=False)

    def _worth_trying(self, element: Element, scheme: Scheme) -> Iterator[Placement]:
        """The page, and then each layout whose colours would roughly make the text fail."""
        outlets = self._known_outlets(scheme)
        yield outlets[0][0] if outlets else self._assumed
        if len(outlets) < 2:
            return
        (first, page), *others = outlets
        with suppress(UnknownError):
            found = paint(self.cascade(scheme, first).box(element))
            for place, outlet in others:
                text = outlet.text if found.text == page.text else found.text
                is_on_page = found.boxes[-1].element is page.boxes[-1].element
                background = outlet.background if is_on_page else found.background
                if contrast(text, background) < min(NORMAL_TEXT, found.ratio):
                    yield place

    def _known_outlets(self, scheme: Scheme) -> list[tuple[Placement, Paint]]:
        """The page and its package's layouts: one for each pair of colours that is known."""
        if scheme not in self._outlets:
            painted = self._placements.painted_outlets
            found: dict[tuple[str, str], tuple[Placement, Paint]] = {}
            for place in (self._assumed, *painted) if painted else ():
                with suppress(UnknownError):
                    colors = paint(self._innermost_host(place, scheme))
                    found.setdefault((colors.text.hex, colors.background.hex), (place, colors))
            self._outlets[scheme] = list(found.values())
        return self._outlets[scheme]

    def _innermost_host(self, place: Placement, scheme: Scheme) -> Box:
        """Without sheets of its own, it shares the page's boxes, which are the slow ones."""
        if place.sheets.loaded:
            return self.cascade(scheme, place).box(place.hosts[0])
        cascade, page = self.cascade(scheme, self._assumed), self._assumed.hosts
        box = cascade.box(page[0])
        for host in reversed(place.hosts[: -len(page)]):
            box = Box(cascade, host, box)
        return box

    def failures_inside(
        self, use: Element, is_text: Callable[[Element], bool]
    ) -> Iterator[tuple[Element, Failure]]:
        """The text of a component that stays unknown here, on a background that this file gives.

        Its own check starts from the page's background. It is read only if the text colour that it
        inherits fails here, or the page's does.
        """
        if not use.parent or use.in_prop or use.children or use.classes:
            return
        for scheme in self.schemes:
            fill = self._doubtful_fill(use.parent, scheme)
            if not fill or fill.place.path != use.file.path or not self.is_used(scheme):
                continue
            places = self._placements.of(use)
            place = next((each for each in places if each.is_certain), self._placements.anywhere)
            place = place._replace(hosts=(*use.ancestors(), *place.hosts), copies=())
            for element in filter(is_text, self._placements.rendered_by(use)):
                found = self._failure(element, scheme, place)
                if found and found.paint.fill and found.paint.fill.place == fill.place:
                    yield element, found

    def _doubtful_fill(self, element: Element, scheme: Scheme) -> Value | None:
        if failure := self._failure(element, scheme, self._assumed):
            return failure.paint.fill
        with suppress(UnknownError):
            here = paint(self.cascade(scheme, self._assumed).box(element))
            if here._replace(text=paint(self.body(scheme)).text).ratio < LARGE_TEXT:
                return here.fill
        return None

    def _is_known(self, element: Element, scheme: Scheme, place: Placement) -> bool:
        try:
            tinted(paint(self.cascade(scheme, place).box(element)))
        except UnknownError:
            return False
        return True

    def known_paints(self, element: Element, scheme: Scheme) -> list[Paint]:
        """Its colours on a wide screen, in each place where they are known."""
        places = (self._placements.anywhere, *self._placements.of(element))
        known = (place for place in places if self._is_known(element, scheme, place))
        return [paint(self.cascade(scheme, place).box(element)) for place in known]

    def body(self, scheme: Scheme) -> Box:
        """The element that the file's markup is most likely put in."""
        own = self._styles.document.by_tag.get("body")
        return self.cascade(scheme).box(own[0] if own else self._likely.hosts[0])

    def passes_on_page(self, found: Failure) -> bool:
        """Whether the same text colour would be readable on the page's own background."""
        try:
            background = paint(self.body(found.scheme)).background
        except UnknownError:
            background = Color(0, 0, 0) if found.scheme.prefers_dark else Color(1, 1, 1)
        return found.paint._replace(background=background).ratio >= found.needed

    def _is_scripted(self, found: Paint) -> bool:
        """Whether a script gives one of its variables another value than the stylesheet does."""
        values = (value for value in (found.ink, found.fill) if value)
        names = {name for value in values for name, place in value.variables if place.path}
        scripts = self._surroundings.switching_scripts if names else ()
        return any(names & variables_set_by(script) for script in scripts)

    def _in_cases(
        self,
        element: Element,
        scheme: Scheme,
        place: Placement,
        width: int,
        outer: Branch,
        cases: Sequence[Branch],
    ) -> Failure | None:
        """A second condition may depend on the first, so each of its arms must fail."""
        if len(outer) > _MAX_CONDITIONS or (outer and len(cases) > _MAX_CASES):
            return None
        results: dict[Branch, Failure] = {}
        for case in cases[:_MAX_CASES]:
            if found := self._failure(element, scheme, place, width, outer + case):
                results[case] = found
            elif outer:
                return None
        if not results:
            return None
        case, worst = min(results.items(), key=lambda each: each[1].paint.ratio)
        conditions = self._styles.document.conditions  # a composed condition is negative
        is_decided = any(choice < 0 or choice in conditions for choice, _ in case)
        is_sure = len(results) == len(cases) or (_is_data(worst) and not is_decided)
        return worst._replace(may_not_occur=worst.may_not_occur or not is_sure)

    def _failure(
        self,
        element: Element,
        scheme: Scheme,
        place: Placement,
        width: int = WIDE,
        case: Branch = (),
    ) -> Failure | None:
        box = self.cascade(scheme, place, width, case).box(element)
        try:
            found = paint(box)
        except UnknownError as error:
            return self._in_cases(element, scheme, place, width, case, error.cases)
        is_low = found.ratio < NORMAL_TEXT
        if is_low and found.text.hex != found.background.hex:  # identical colours are deliberate
            needed = LARGE_TEXT if may_be_large(box) else NORMAL_TEXT
            if found.ratio < needed and not is_hidden(box) and _stays_under(found, needed):
                # For a variable that a script sets, the sheet gives only the first value.
                is_scripted = self._is_scripted(found)
                if not is_scripted or scheme == self.schemes[0]:
                    return Failure(found, needed, scheme, bool(case), may_not_occur=is_scripted)
        if width == WIDE and (is_low or any(each.varies_with_width for each in box.lineage())):
            return self._failure(element, scheme, place, NARROW, case)
        return None
