// The clipboard, in step with the browser's where the browser allows it.
import { awaited } from '../host.ts';
import { businessError, lacks, strict, withAsync } from '../strict.ts';

const PLAIN_TEXT = 'text/plain';
let readable = false;

export const clipboard = {
  text: '',
  /** What a tap on a PasteButton does. */
  async allowReading(): Promise<void> {
    readable = true;
    clipboard.text = await navigator.clipboard.readText().catch(() => clipboard.text);
  },
};

function createData(type: string, text: string): { getPrimaryText(): string | undefined } {
  if (type !== PLAIN_TEXT) lacks(`the clipboard type ${type}`);
  return strict('PasteData', { getPrimaryText: () => text || undefined, getRecordCount: () => Number(text !== '') });
}

const system = strict(
  'SystemPasteboard',
  withAsync({
    setDataSync(data: ReturnType<typeof createData>): void {
      clipboard.text = data.getPrimaryText() ?? '';
      void awaited(navigator.clipboard.writeText(clipboard.text).catch(() => {}));
    },
    getDataSync(): object {
      if (!readable) throw businessError(201, 'Reading the clipboard needs a tap on a PasteButton');
      return createData(PLAIN_TEXT, clipboard.text);
    },
  }),
);

export const pasteboard = { MIMETYPE_TEXT_PLAIN: PLAIN_TEXT, createData, getSystemPasteboard: () => system };
