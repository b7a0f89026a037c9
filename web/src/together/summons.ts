// Calls a player back to the tab: by its title and icon, and by a notification.
import { useEffect, useState } from "preact/hooks";
import { usePreference, useTitle } from "../ui/hooks";

const badge = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="14" fill="#e8b93f" stroke="#672868" stroke-width="4"/><path d="M16 8v10m0 3v4" stroke="#672868" stroke-width="4"/></svg>',
)}`;

/** Browsers offer notifications only on this computer and over TLS. */
const available = () => isSecureContext && "Notification" in window;

/** Shows `call` on the tab for as long as it is set. It returns the switch for notifications, where there are any. */
export function useSummons(game: string, title: string, call: string | undefined) {
  const [wanted, setWanted] = usePreference("notify", false);
  const [permission, setPermission] = useState(() => available() && Notification.permission);
  const on = wanted && permission === "granted";
  useTitle(call ? `● ${call} · ${title}` : title);

  useEffect(() => {
    const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
    if (!call || !icon) return;
    const plain = icon.href;
    icon.href = badge;
    return () => {
      icon.href = plain;
    };
  }, [call]);

  useEffect(() => {
    if (!call || !on || document.hasFocus()) return;
    try {
      const notification = new Notification(call, { body: title, tag: game, icon: "icon.svg" });
      notification.onclick = () => focus();
      return () => notification.close();
    } catch {
      setPermission(false); // a phone's browser lets only a service worker notify
      return undefined;
    }
  }, [game, title, call, on]);

  const toggle = async () => {
    setWanted(!on);
    if (on) return;
    const answer = await Notification.requestPermission();
    setPermission(answer);
    return answer;
  };
  return permission ? { on, toggle } : undefined;
}
