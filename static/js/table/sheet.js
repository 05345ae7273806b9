import { Dialog } from "../ui/dialog.js";
import { html } from "../ui/preact.js";
import { useTable } from "./context.js";

/**
 * A dialog at a table, to be shown with `open`.
 * @param {{title: string, children: Markup}} props
 */
export const Sheet = (props) => html`<${Dialog} close=${useTable().close} ...${props} />`;
