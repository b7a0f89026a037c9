import { useEffect, useState } from "preact/hooks";
import { hostKey } from "./api/keys";
import { Editor } from "./editor/Editor";
import { Game } from "./game/Game";
import { Home } from "./home/Home";
import { Lab } from "./lab/Lab";
import { Reference } from "./rules/Reference";
import { RulePopover } from "./rules/RulePopover";

/** The address after "#/", in parts: [], ["game", ID], ["edit", DRAFT] or ["rules", PAGE, RULE]. */
const read = () => location.hash.split("/").slice(1);

function useRoute(): string[] {
  const [route, setRoute] = useState(read);
  useEffect(() => {
    const follow = () => setRoute(read());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

export function App() {
  const [screen, first, second] = useRoute();
  if (screen === "lab") {
    return (
      <>
        <Lab scenario={first} go={second === "go"} />
        <RulePopover />
      </>
    );
  }
  if (screen === "edit" && first) {
    return (
      <>
        <Editor key={first} draft={first} />
        <RulePopover />
      </>
    );
  }
  if (screen === "rules") return <Reference page={first} rule={second} />;
  return (
    <>
      {screen === "game" && first ? <Game key={first} id={first} /> : <Home key={hostKey()} />}
      <RulePopover />
    </>
  );
}
