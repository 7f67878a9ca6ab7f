/** A club's page, and the page that its invitation leads to. */

import { account } from "../app/account.js";
import { client } from "../app/api.js";
import { connection } from "../app/connection.js";
import { confirm } from "../app/dialog.js";
import { button, fill, h, panel, tableRow } from "../app/dom.js";
import { day } from "../app/format.js";
import { form, input } from "../app/forms.js";
import { playerLink } from "../app/links.js";
import { DeadEnd, ifMissing, inWords } from "../app/messages.js";
import { address, signInAddress } from "../app/router.js";
import { copyLinkButton, downloadCsv, publicLink } from "../app/share.js";
import { persist } from "../client.js";
import { challengeList, newChallengeForm, pagedTable } from "./hosting.js";

/** @import {Page} from "../app/router.js" */

/** @type {[string, string]} */
const FRIENDS = ["Play with friends", address("friends")];

/** @type {Page} */
export async function joinPage({ query, signal }) {
  if (!(await account.check())) {
    location.replace(signInAddress("register"));
    return h("div");
  }
  const club = await persist(() => client.joinClub(query.get("code") ?? "", { signal }), {
    signal,
  }).catch((error) => {
    throw error.status === 400 || error.status === 409
      ? new DeadEnd(inWords(error), FRIENDS)
      : error;
  });
  location.replace(address("club", { id: club.id }));
  return h("div");
}

/** @type {Page} */
export async function clubPage({ query, signal }) {
  const id = query.get("id") || "none";
  const element = h("div", { class: "page narrow" });
  const problem = h("p", { class: "error", role: "status" });

  /** @param {(options: {signal: AbortSignal}) => Promise<unknown>} request */
  async function attempt(request) {
    problem.textContent = "";
    await connection.promptly(request).catch((error) => {
      if (signal.aborted) return;
      problem.textContent = inWords(error);
      problem.scrollIntoView({ block: "nearest" });
    });
  }

  /**
   * A button that asks first.
   * @param {string} label @param {string} warning
   * @param {(options: {signal: AbortSignal}) => Promise<unknown>} request
   * @param {() => unknown} then
   */
  function asking(label, warning, request, then) {
    const act = () => attempt((now) => request(now).then(then));
    return button(label, async () => (await confirm(`${label}?`, warning, label)) && act());
  }

  async function show() {
    const club = await client
      .club(id, { signal })
      .catch(ifMissing("There is no such club, or you are not in it.", FRIENDS));
    const [challenges, members, user] = await Promise.all([
      client.challenges({ club: id, limit: 10 }, { signal }),
      client.members(id, {}, { signal }),
      account.check(),
    ]);
    const [isOwner, me] = [club.invite !== null, user?.username ?? ""];
    const away = () => location.assign(FRIENDS[1]);
    const memberList = pagedTable(["Member", "Since", ""], members, ({ username, joined_at }) => {
      const remove = (/** @type {{signal: AbortSignal}} */ now) =>
        client.removeMember(id, username, now);
      const removal =
        isOwner &&
        asking(
          "Remove",
          `${username} can come back with the code, until you replace it.`,
          remove,
          show,
        );
      return tableRow(
        playerLink(username),
        day(joined_at),
        username === club.owner ? "Owner" : removal,
      );
    });
    const download = button("Download best times", () =>
      attempt(async (now) => downloadCsv("members.csv", await client.membersCsv(id, now))),
    );
    const leaving =
      club.members === 1
        ? "You are its last member, so the club will be deleted."
        : isOwner
          ? "Its longest-standing member will take it over."
          : "You will need its code to come back.";
    fill(
      element,
      h("h1", {}, h("bdi", {}, club.name)),
      h(
        "a",
        { class: "button primary", href: address("fame", { club: id }) },
        "The club's hall of fame",
      ),
      problem,
      club.invite &&
        invitation(
          club.invite,
          asking(
            "Replace the code",
            "The old code and link will stop working.",
            (now) => client.replaceInvite(id, now),
            show,
          ),
        ),
      panel("Challenges", challengeList(challenges), newChallengeForm(id)),
      panel(`Members: ${club.members}`, memberList, download),
      isOwner &&
        panel(
          "Name",
          form(
            "Rename",
            [input("Club's name", "name", { value: club.name, maxlength: 60 })],
            ({ name }) => client.renameClub(id, name).then(show),
          ),
        ),
      h(
        "p",
        { class: "row" },
        asking("Leave the club", leaving, (now) => client.removeMember(id, me, now), away),
        isOwner &&
          asking(
            "Delete the club",
            "Its challenges go with it. This cannot be undone.",
            (now) => client.deleteClub(id, now),
            away,
          ),
      ),
    );
  }

  await show();
  return element;
}

/** @param {string} code @param {HTMLElement} replace */
function invitation(code, replace) {
  const link = publicLink(address("join", { code }));
  return panel(
    "Invitation",
    h("p", {}, "Send the link, or read out the code to type under Friends."),
    h("p", { class: "code" }, code),
    h("p", { class: "link" }, link),
    h("p", { class: "row" }, copyLinkButton(link), replace),
  );
}
