"""Ordinary HTML controls, described as data. Text stays text: no markup is ever parsed.

A node is `[tag, attributes, *children]`. A control's `data-do` names the action that it sends.
"""

from collections.abc import Mapping

Node = list[object]
Child = Node | str | None
Shown = str | tuple[Child, ...]


def node(tag: str, *children: Child, **attributes: object) -> Node:
    """`aria_label` becomes `aria-label`, `class_` becomes `class`, and None is left out."""
    named = {
        name.rstrip("_").replace("_", "-"): value
        for name, value in attributes.items()
        if value is not None
    }
    # Absent children keep their place, so that their siblings keep their elements and focus.
    return [tag, named, *children]


def icon(name: str) -> Node:
    """One of stage/web/icons.js."""
    return node("icon", name=name)


def button(
    label: str,
    action: str,
    symbol: str | None = None,
    *,
    enabled: bool = True,
    **attributes: object,
) -> Node:
    # A disabled button would drop the keyboard's focus; aria-disabled keeps it.
    disabled = None if enabled else "true"
    return node(
        "button",
        symbol and icon(symbol),
        label,
        type="button",
        data_do=action,
        aria_disabled=disabled,
        **attributes,
    )


def select(action: str, choices: Mapping[str, str], chosen: str, **attributes: object) -> Node:
    options = [node("option", label, value=value) for value, label in choices.items()]
    return node("select", *options, data_do=action, value=chosen, **attributes)


def choice(label: str, action: str, choices: Mapping[str, str], chosen: str) -> Node:
    return field(label, select(action, choices, chosen, id=action), action)


def field(label: str, control: Node, control_id: str) -> Node:
    return node("div", node("label", label, for_=control_id), control, class_="field")


def symbol_button(
    label: str, action: str, symbol: str, *, enabled: bool = True, **attributes: object
) -> Node:
    """Only its icon shows."""
    return button(
        "",
        action,
        symbol,
        enabled=enabled,
        aria_label=label,
        title=label,
        class_="quiet symbol",
        **attributes,
    )


def switch(label: str, action: str, on: bool, meaning: str | None = None) -> Node:
    box = node("input", type="checkbox", data_do=action, checked=on, id=action)
    return node(
        "label", node("span", label, meaning and node("small", meaning)), box, class_="switch"
    )


def segments(label: str, action: str, choices: Mapping[str, Shown], chosen: str) -> Node:
    """A few choices, all in sight. Each is a text, or the parts of one."""
    labels = [
        node(
            "label",
            node(
                "input",
                type="radio",
                name=action,
                value=value,
                checked=value == chosen,
                data_do=action,
            ),
            *_parts(shown),
        )
        for value, shown in choices.items()
    ]
    return node("div", *labels, role="radiogroup", aria_label=label, class_="segments")


def offer(
    kind: str,
    title: Shown | None,
    about: str | None,
    *buttons: Child,
    picture: Child = None,
    style: object = None,
) -> Node:
    """A card with the next step. `kind` keeps one card's buttons from becoming another's."""
    said = node("p", about, role="status") if about else None
    head = node("div", picture, node("h2", *_parts(title)) if title else None, said, class_="head")
    return node("div", head, row(*buttons), class_=f"next offer {kind}", key=kind, style=style)


def ways_on(kind: str, *buttons: Child) -> Node:
    """In the place of an `offer`, where the status has said it all."""
    return node("div", *buttons, class_=f"next row {kind}", key=kind)


def group(title: str, *children: Child) -> Node:
    return node("div", node("h2", title), *children, class_="stack group")


def row(*children: Child, even: bool = False) -> Node:
    return node("div", *children, class_="row even" if even else "row")


def hint(text: str | None) -> Node:
    return node("p", text, class_="hint")


def form(action: str, entry: Node, submit: str) -> Node:
    return node("form", entry, node("button", submit, type="submit"), data_do=action)


def file_button(label: str, action: str, **more: object) -> Node:
    return node("label", label, node("input", type="file", data_file=action, **more), class_="file")


def _parts(shown: Shown) -> tuple[Child, ...]:
    return (shown,) if isinstance(shown, str) else shown
