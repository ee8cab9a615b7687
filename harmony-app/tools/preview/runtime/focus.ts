// Which component has the keyboard.
import { part } from './device.ts';
import { businessError } from './strict.ts';

const FOCUSABLE = '[data-focusable=true], [role=button]:not([data-component=Canvas])';
const CONTAINERS = ['Row', 'Column', 'Stack', 'Flex', 'Scroll'];

function isAvailable(element: Element): boolean {
  return (
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('[aria-disabled], [data-focusable=false], .virtual')
  );
}

/** What can hold the focus at or inside `scope`. A container can't by itself, unless it takes clicks. */
export function focusables(scope: HTMLElement = part('window')): HTMLElement[] {
  return [scope, ...scope.querySelectorAll<HTMLElement>(FOCUSABLE)]
    .filter((element) => element.matches(FOCUSABLE) && isAvailable(element))
    .filter((element) => element.role === 'button' || !CONTAINERS.includes(element.dataset.component!));
}

export function focus(scope: HTMLElement | null | undefined, scroll: boolean = false): boolean {
  const [element] = scope ? focusables(scope) : [];
  if (!element) return false;
  const target = element.querySelector<HTMLElement>(':scope > input, :scope > textarea') ?? element;
  target.tabIndex = -1;
  target.focus({ preventScroll: !scroll });
  return true;
}

export function requestFocus(id: string): void {
  const element = document.getElementById(id);
  if (!element) throw businessError(150003, `No component has the id "${id}"`);
  if (!focus(element)) throw businessError(150001, `The component "${id}" cannot take the focus`);
}

/** The focused element. When that has gone, the focus passes to the default, or else to the first that takes it. */
export function focused(): Element | null {
  const root = part('window');
  const current = document.activeElement;
  if (!current || !root.contains(current) || !isAvailable(current)) {
    [...root.querySelectorAll<HTMLElement>('[data-default-focus=true]'), root].some((scope) => focus(scope));
  }
  return document.activeElement;
}
