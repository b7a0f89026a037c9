import type { Seat } from "../game/seat";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";

interface Props {
  seat: Seat;
  title: string;
  onSheets(): void;
  onClose(): void;
  fail(error: unknown): void;
}

export async function saveReport(seat: Seat, title: string) {
  download(await (await seat.call("/report")).blob(), `${title}, a report.html`);
}

/** What a game can put on paper. */
export function PrintMenu({ seat, title, onSheets, onClose, fail }: Props) {
  return (
    <Dialog title="Print" class="narrow print-menu" onClose={onClose}>
      <button type="button" class="button" data-print="sheets" onClick={onSheets}>
        Set-up sheet
        <small>For a real table: this scenario, or the battles that a campaign waits for.</small>
      </button>
      <button
        type="button"
        class="button"
        data-print="report"
        onClick={() => void saveReport(seat, title).then(onClose, fail)}
      >
        Battle report
        <small>The game so far in pictures, as one file to keep or send. It shows what you have seen.</small>
      </button>
    </Dialog>
  );
}
