import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { catalog, deleteGame } from "../api/host";
import { failureOf, json } from "../api/http";
import { hostKey } from "../api/keys";
import type { Board, Created, Pulse, Site, View } from "../api/types";
import { liveryOf, SideMark } from "../art/livery";
import { Confirm, Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { QRCode } from "./QRCode";
import { amend, Rename } from "./Rename";
import { heldTokens, invitation, keepTokens, playedHere, replaceLink } from "./tokens";

interface Props {
  game: string;
  board: Board;
  view: View;
  room: Pulse | undefined;
  onClose(): void;
}

/** The host's dialog: a link for each seat and for spectators, who plays each seat, and the game's name. */
export function Invite({ game, board, view, room, onClose }: Props) {
  const { value: site, error } = useLoaded(() => json<Site>("site", { token: hostKey() }));
  const { value: choices } = useLoaded(catalog);
  const [tokens, setTokens] = useState(() => heldTokens(game));
  const [doubt, setDoubt] = useState<{ title: string; verb: string; text: string; run(): Promise<void> }>();
  const [problem, setProblem] = useState<string>();
  const here = playedHere(game);
  const fail = (error: unknown) => setProblem(failureOf(error).message);

  const keep = (next: Created["tokens"], sides = here) => {
    keepTokens(game, next, sides);
    setTokens(next);
  };
  const renew = async (seat: string) => keep({ ...tokens, ...(await replaceLink(game, seat)) });
  const reseat = async (side: string, player: string) => {
    const { [side]: _, ...others } = tokens;
    const created = await amend(game, { seats: { [side]: player } });
    keep({ ...others, ...created.tokens });
  };
  const invited = board.sides.filter(({ id }) => view.players[id] === "human" && !here.includes(id));
  const card = (seat: string, name: string) => (
    <Link
      name={name}
      due={invited.some(({ id }) => id === seat)}
      link={site && tokens[seat] && invitation(site.url || new URL(".", location.href).href, game, tokens[seat])}
      onRenew={() =>
        setDoubt({
          title: "Replace this link?",
          verb: "Replace",
          text: "The old link stops working, and the players are told in the chat.",
          run: () => renew(seat),
        })
      }
    />
  );

  // The site's address brings the links and a notice, which would move the buttons under a hand.
  if (!site && !error) return null;
  return (
    <Dialog title="Invite" class="invite" onClose={onClose}>
      <p>
        {invited.length > 1
          ? "Send each player the link for their side, or let them scan it."
          : invited[0]
            ? `Send the link for ${invited[0].name} to its player, or let them scan it.`
            : "Send a link to let someone watch, or to play on from another device."}{" "}
        Nobody needs an account.
      </p>
      {site?.url === "" && (
        <p class="local-only">
          For now these links work only on this computer. To let in other devices on your network, start Punica with{" "}
          <code>punica serve --addr 0.0.0.0:{location.port}</code>
        </p>
      )}
      <div class="invitations">
        {[...invited, ...board.sides.filter((side) => !invited.includes(side))].map(({ id, name }) => {
          const livery = liveryOf(board.sides, id);
          const human = view.players[id] === "human";
          return (
            <Card key={id} seat={id} look={livery.colour}>
              <h3>
                <SideMark livery={livery} /> {name}
                <small>{here.includes(id) ? "you" : human && (room?.present?.[id] ? "here" : "away")}</small>
              </h3>
              {!human ? (
                <p class="no-link">The computer plays this side.</p>
              ) : here.includes(id) ? (
                <>
                  <p class="no-link">You play this side, on this screen.</p>
                  <details class="own-link">
                    <summary>Your own link</summary>
                    <p class="kind">For your phone or another computer. Whoever has it plays your side.</p>
                    {card(id, name)}
                  </details>
                </>
              ) : (
                card(id, name)
              )}
              <select
                aria-label={`Who plays ${name}`}
                disabled={!!view.result}
                value={here.includes(id) ? "here" : view.players[id]}
                onChange={({ currentTarget: { value } }) => {
                  if (human && value === "here") keep(tokens, [...here, id]);
                  else if (human && value === "human") keep(tokens, [...here.filter((side) => side !== id)]);
                  else if (value === "human") reseat(id, value).catch(fail);
                  else
                    setDoubt({
                      title: `Hand ${name} to the computer?`,
                      verb: "Hand over",
                      text: "It plays on at once, and the seat's link stops working. You can hand the seat back later.",
                      run: () => reseat(id, value),
                    });
                }}
              >
                {human && tokens[id] && <option value="here">Played on this screen</option>}
                <option value="human">Played by link</option>
                {choices?.levels.map((level) => (
                  <option key={level.id} value={level.id}>
                    Computer: {level.title}
                  </option>
                ))}
              </select>
            </Card>
          );
        })}
        <Card seat="spectator" look="">
          <h3>Spectators</h3>
          {card("spectator", "spectators")}
          <p class="kind">They see no hidden cards.</p>
        </Card>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <footer>
        <Rename game={game} title={view.title} />
        <button
          type="button"
          class="button"
          onClick={() =>
            setDoubt({
              title: "Delete this game?",
              verb: "Delete",
              text: `${view.title} will be gone for good, for everyone.`,
              run: () => deleteGame(game).then(() => location.assign("#/")),
            })
          }
        >
          Delete game
        </button>
        <button type="button" class="button close" onClick={onClose}>
          To the game
        </button>
      </footer>
      {doubt && (
        <Confirm {...doubt} onConfirm={() => void doubt.run().catch(fail)} onClose={() => setDoubt(undefined)}>
          {doubt.text}
        </Confirm>
      )}
    </Dialog>
  );
}

function Card({ seat, look, children }: { seat: string; look: string; children: ComponentChildren }) {
  return (
    <section class={`seat-link ${look}`} data-seat={seat}>
      {children}
    </section>
  );
}

interface LinkProps {
  name: string;
  link: string | undefined;
  /** A player needs it, so it is the one to send. */
  due: boolean;
  onRenew(): void;
}

function Link({ name, link, due, onRenew }: LinkProps) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = () => {
    field.current?.select();
    // The clipboard API does not exist on plain HTTP, which is how a club's Wi-Fi serves.
    if (document.execCommand("copy")) setCopied(link);
  };
  return (
    <>
      {link ? (
        <>
          <QRCode text={link} label={`QR code of the link for ${name}`} />
          <input ref={field} readOnly aria-label={`The link for ${name}`} value={link} />
        </>
      ) : (
        <p class="no-link">This browser does not have the link. If it is lost, replace it.</p>
      )}
      <p class="link-tools">
        {link && (
          <button type="button" class={due ? "button primary" : "button"} onClick={copy}>
            {copied === link ? "Copied" : "Copy link"}
          </button>
        )}
        <button type="button" class="link replace" onClick={onRenew}>
          Replace
        </button>
      </p>
    </>
  );
}
