import { useLayoutEffect } from "preact/hooks";
import { stored } from "../api/storage";
import { useLoaded, useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Trouble } from "../ui/Trouble";
import { contents, pageOf, RuleText, ruleOf } from "./rulebook";

/** The game that was open last, until the player goes home. The rulebook leads back to it. */
export const openGame = stored<string>("open-game");

export function Reference({ page, rule }: { page: string | undefined; rule: string | undefined }) {
  const index = useLoaded(contents);
  const found = useLoaded(async () => (!page && rule ? (await ruleOf(rule)).page : undefined), `${page}/${rule}`);
  const slug = page || (rule ? found.value : index.value?.[0]?.slug);
  const { value: text, error } = useLoaded(async () => (slug ? pageOf(slug) : undefined), slug);
  const trouble = index.error ?? found.error ?? error;
  const game = openGame.get();
  useTitle(text?.title);

  useLayoutEffect(() => {
    const heading = text && rule ? document.getElementById(rule) : null;
    if (heading) heading.scrollIntoView();
    else scrollTo(0, 0);
    heading?.classList.add("sought");
    return () => heading?.classList.remove("sought");
  }, [text, rule]);

  return (
    <div class="reference">
      <nav aria-label="Rulebook">
        <a class="return" href={game ? `#/game/${game}` : "#/"}>
          <Icon name="back" />
          {game ? "Back to the game" : "Punica"}
        </a>
        <ul>
          {index.value?.map((entry) => (
            <li key={entry.slug}>
              <a href={`#/rules/${entry.slug}`} aria-current={entry.slug === slug ? "page" : undefined}>
                {entry.title}
              </a>
            </li>
          ))}
        </ul>
      </nav>
      <main>
        {trouble && <Trouble error={trouble} />}
        {text && (
          <article class="paper">
            <h1>{text.title}</h1>
            <RuleText html={text.html} />
          </article>
        )}
      </main>
    </div>
  );
}
