// Resource names in the code, and resources that a language or the base folder lacks.
import type TS from 'ohos-typescript';
import type { Resources } from '../project/resources.ts';
import { ts, walk } from '../project/syntax.ts';
import { type Problem, problemIn } from './problem.ts';

/** Whether a name that is written out, or made from a template, could be one of `known`. */
function couldBeKnown(argument: TS.Expression, known: string[]): boolean {
  if (ts.isStringLiteralLike(argument)) return known.includes(argument.text);
  if (!ts.isTemplateExpression(argument)) return true;
  const end = argument.templateSpans.at(-1)!.literal.text;
  return known.some((name) => name.startsWith(argument.head.text) && name.endsWith(end));
}

export function checkResourceNames(sources: TS.SourceFile[], { entries, rawFiles }: Resources): Problem[] {
  const known = new Map([
    ['$r', entries.map(({ name }) => `app.${name}`)],
    ['$rawfile', [...rawFiles.keys()]],
  ]);
  const problems: Problem[] = [];
  for (const source of sources) {
    walk(source, (node) => {
      if (!ts.isCallExpression(node) || !ts.isIdentifier(node.expression)) return;
      const names = known.get(node.expression.text);
      const [argument] = node.arguments;
      // The SDK's own `sys.` names are in no declaration, so none can be vouched for.
      if (names && argument && !couldBeKnown(argument, names))
        problems.push(problemIn(node, `Unknown resource ${node.getText()}`));
    });
  }
  return problems;
}

export function checkResourceFolders({ entries }: Resources): Problem[] {
  const present = new Set(entries.map(({ qualifier, name }) => `${qualifier}/${name}`));
  const languages = new Set(
    entries.map(({ qualifier }) => qualifier).filter((qualifier) => /^[a-z]{2}(_|$)/.test(qualifier)),
  );
  return entries.flatMap(({ qualifier, name, file }) => {
    const isText = /^(string|plural|strarray)\./.test(name);
    const needed = qualifier !== 'base' ? ['base'] : isText ? [...languages] : [];
    return needed
      .filter((folder) => !present.has(`${folder}/${name}`))
      .map((folder) => ({ file, message: `${name} is missing in ${folder}` }));
  });
}
