import { Arms } from "../table/seats.js";
import { Glory, Icon } from "../ui/parts.js";
import { classes, html } from "../ui/preact.js";
import { Colophon } from "./colophon.js";
import { OUTCOME_EMBLEMS } from "./emblems.js";
import { useStory } from "./story.js";
import { Tally } from "./vote.js";

/** How it ended. After a vote, the ballots are counted before the crown comes down. */
export function Crowning() {
  const { result, vote, status } = useStory().view;
  if (!result) return null;
  const counted = Boolean(vote?.counts.length);
  return html`<section
    class=${classes("crowning", counted && "counted")} data-outcome=${result.outcome}
  >
    <div class="proclamation">
      <div class="regalia">
        <${Glory} />
        <${Icon} name=${OUTCOME_EMBLEMS[result.outcome]} />
        <div class="crowned">${result.winners.map((seat) => html`<${Arms} seat=${seat} />`)}</div>
      </div>
      <h2>${result.title}</h2>
      <p class="lead">${result.text}</p>
    </div>
    <${Tally} />
    ${status === "over" && html`<${Colophon} />`}
  </section>`;
}
