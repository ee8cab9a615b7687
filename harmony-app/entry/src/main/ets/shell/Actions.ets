// Finds the buttons in a view.
import type { Action, Block, ListRow, View } from 'libgamecore.so';

function actionsOf(block: Block): (Action | undefined)[] {
  return block.buttons ?? block.toolbar ?? block.choice ?? block.card?.buttons ?? block.pad?.arrows ??
    (block.rows ?? block.doors ?? block.cards)?.map((row: ListRow) => row.button) ??
    [block.toggle ?? block.input?.button ?? block.chart?.button];
}

/** The blocks that the player can reach: a dialog's while one shows. */
export function reachableBlocks(view: View): Block[] {
  return view.sheet?.blocks ?? view.screen.header.concat(view.screen.controls, view.screen.body);
}

/** The buttons that the player can reach, enabled or not. */
export function reachableActions(view: View): Action[] {
  const screen = view.screen;
  const framing: (Action | undefined)[] =
    view.sheet === undefined ? [screen.cancel, screen.back, ...screen.tools] : [view.sheet.dismiss];
  return framing.concat(reachableBlocks(view).flatMap(actionsOf))
    .filter((action?: Action) => action !== undefined) as Action[];
}
