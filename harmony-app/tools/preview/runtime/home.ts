// The home screen: the app's widgets in each of their sizes, and the ways to open the app.
import { launch, setForeground } from './ability.ts';
import { abilityContext } from './context.ts';
import { part, record } from './device.ts';
import { awaited, manifest } from './host.ts';
import { select } from './kits/files.ts';
import type { Size } from './layout.ts';
import { loadProcess, mount } from './page.ts';
import { configText } from './resources.ts';
import { LocalStorage } from './storage.ts';
import { asynchronous, businessError, choose, lacks, strict } from './strict.ts';

interface BindingData {
  data: string;
}

const DIMENSIONS: Record<string, { number: number; size: Size }> = {
  '2*2': { number: 2, size: [150, 150] },
  '2*4': { number: 3, size: [316, 150] },
};
const FormParam = {
  IDENTITY_KEY: 'ohos.extra.param.key.form_identity',
  DIMENSION_KEY: 'ohos.extra.param.key.form_dimension',
  NAME_KEY: 'ohos.extra.param.key.form_name',
  TEMPORARY_KEY: 'ohos.extra.param.key.form_temporary',
};

export class FormExtensionAbility {
  readonly context: object = abilityContext;
  onAddForm?(want: object): BindingData;
  onUpdateForm?(id: string): void;
}

export const formInfo = {
  FormParam: strict('FormParam', FormParam),
  FormDimension: strict('FormDimension', { Dimension_2_2: 2, Dimension_2_4: 3 }),
  FormState: strict('FormState', { READY: 1 }),
};

export const formBindingData = {
  createFormBindingData: (data: object | string = {}): BindingData => ({
    data: typeof data === 'string' ? data : JSON.stringify(data),
  }),
};

const cards = new Map<string, LocalStorage>();

/** A card gets every value as a string. */
function bind(storage: LocalStorage, { data }: BindingData): void {
  for (const [key, value] of Object.entries(JSON.parse(data))) {
    storage.setOrCreate(key, typeof value === 'string' ? value : JSON.stringify(value));
  }
}

export const formProvider = {
  updateForm: asynchronous((id: string, data: BindingData) => {
    const storage = cards.get(id);
    if (!storage) throw businessError(16501001, 'The ID of the form to be operated does not exist');
    bind(storage, data);
  }),
};

function openApp(want?: object): Promise<void> {
  part('home').hidden = true;
  part('window').inert = false;
  return awaited(launch(want));
}

export function postCardAction(_: object, action: { action: string; abilityName: string; params?: object }): void {
  if (action.action !== 'router') lacks(`the card action ${action.action}`);
  if (action.abilityName !== manifest.mainAbility) throw new Error(`There is no ability ${action.abilityName}`);
  if (!/^(pointerup|click)$/.test(window.event?.type ?? '')) throw new Error('postCardAction works only from a click');
  void openApp({ parameters: { ...action.params, params: JSON.stringify(action.params ?? {}) } });
}

async function addCards(): Promise<void> {
  const [form, pages] = await Promise.all([loadProcess('form'), loadProcess('card')]);
  const ability = new (form.ability().default!)() as FormExtensionAbility;
  for (const { name, supportDimensions } of manifest.forms) {
    for (const dimension of supportDimensions) {
      const { number, size } = choose('the widget size', DIMENSIONS, dimension);
      const id = String(cards.size + 1);
      const storage = new LocalStorage();
      cards.set(id, storage);
      const parameters = {
        [FormParam.IDENTITY_KEY]: id,
        [FormParam.DIMENSION_KEY]: number,
        [FormParam.NAME_KEY]: name,
        [FormParam.TEMPORARY_KEY]: false,
      };
      bind(storage, ability.onAddForm!({ parameters }));
      const card = Object.assign(document.createElement('div'), { id: `widget-${dimension.replace('*', 'x')}` });
      card.style.cssText = `width: ${size[0]}px; height: ${size[1]}px`;
      part('home').append(card);
      mount(pages[name](), card, () => size, storage);
    }
  }
}

/** What a file manager does: it offers the app only the kinds of file that the app has declared. */
async function openFile(): Promise<void> {
  const [uri] = await select();
  if (!uri) return;
  if (!manifest.fileExtensions.some((extension) => uri.toLowerCase().endsWith(extension)))
    return record('no app opens this file');
  await openApp({ action: 'ohos.want.action.viewData', uri });
}

function button(id: string, label: string, act: () => void): HTMLElement {
  return Object.assign(document.createElement('button'), { id, textContent: label, onclick: () => act() });
}

/** The widgets are added at the first visit, and from then on hear only what the app sends them. */
export async function goHome(): Promise<void> {
  const home = part('home');
  setForeground(false);
  part('window').inert = true;
  home.hidden = false;
  if (home.childElementCount > 0) return;
  if (manifest.forms.length > 0) await addCards();
  home.append(
    button('open-app', document.title, openApp),
    // The launcher shows four at most.
    ...manifest.shortcuts
      .slice(0, 4)
      .map(({ shortcutId, label, wants }) =>
        button(`shortcut-${shortcutId}`, configText(label), () => openApp(wants[0])),
      ),
    button('open-file', 'Open a file…', openFile),
  );
}
