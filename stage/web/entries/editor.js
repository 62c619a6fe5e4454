// The lab's editor, apart from its page's script because that one blocks rendering.

export { Editor } from "../lab/editor.js";
