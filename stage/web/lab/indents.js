// Indentation has meaning in Python, so a wrapped line keeps to it, and a tab can be seen.

import { countColumn } from "@codemirror/state";
import { Decoration, MatchDecorator, ViewPlugin } from "@codemirror/view";

const TAB_COLUMNS = 4;
const tab = Decoration.mark({ class: "tab-character" });

const indents = new MatchDecorator({
  regexp: /^[ \t]+/g,
  decorate(add, from, _, [indent]) {
    const style = `--indent: ${countColumn(indent, TAB_COLUMNS)}ch`;
    add(from, from, Decoration.line({ attributes: { style } }));
    for (const { index } of indent.matchAll(/\t/g)) add(from + index, from + index + 1, tab);
  },
});

export const plainIndents = ViewPlugin.define(
  (view) => ({
    marks: indents.createDeco(view),
    update({ view }) {
      this.marks = indents.createDeco(view);
    },
  }),
  { decorations: ({ marks }) => marks },
);
