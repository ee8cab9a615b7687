// What a widget may not use. Its card runs in the home screen's process, and its ability in a restricted one.
import path from 'node:path';
import type TS from 'ohos-typescript';
import type { Project } from '../project/project.ts';
import { ts, walk } from '../project/syntax.ts';
import { isInSdk } from './compiler.ts';
import { type Problem, problemIn } from './problem.ts';

const NOT_IN_ABILITY = /^@kit\.(Audio|Media|Camera|BackgroundTasks)Kit$|^@ohos\.multimedia\.(audio|media|camera)$/;

/** The imports that bring in code. */
function imports(source: TS.SourceFile): TS.StringLiteral[] {
  return source.statements.flatMap((statement) => {
    const isImport = ts.isImportDeclaration(statement) && !statement.importClause?.isTypeOnly;
    const isExport = ts.isExportDeclaration(statement) && !statement.isTypeOnly;
    return (isImport || isExport) && statement.moduleSpecifier ? [statement.moduleSpecifier as TS.StringLiteral] : [];
  });
}

/** `file`, and every file of the project that loading it loads. */
function chain(program: TS.Program, file: string): TS.SourceFile[] {
  const found = new Set([program.getSourceFile(file)]);
  for (const source of found) {
    for (const { text } of source ? imports(source) : []) {
      if (text.startsWith('.')) found.add(program.getSourceFile(path.resolve(source!.fileName, '..', `${text}.ets`)));
    }
  }
  return [...found].filter((source) => source !== undefined);
}

function refusedImports(sources: TS.SourceFile[], refused: RegExp, who: string): Problem[] {
  return sources
    .flatMap(imports)
    .filter(({ text }) => refused.test(text))
    .map((name) => problemIn(name, `${who} may not import ${name.text}`));
}

/** The SDK tags with `@form` each declaration that a card may use. */
function untagged(checker: TS.TypeChecker, source: TS.SourceFile): Problem[] {
  const problems: Problem[] = [];
  const isTagged = (node: TS.Node): boolean => {
    const commented = ts.isVariableDeclaration(node) ? node.parent.parent : node;
    return /@form\b/.test(node.getSourceFile().text.slice(commented.pos, commented.getStart()));
  };
  walk(source, (node) => {
    if (!ts.isIdentifier(node) || node.pos === node.end) return;
    const symbol = checker.getSymbolAtLocation(node);
    const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const declarations = target?.declarations?.filter((each) => isInSdk(each.getSourceFile().fileName)) ?? [];
    if (declarations.length > 0 && node.text !== 'console' && !declarations.some(isTagged)) {
      problems.push(problemIn(node, `A widget may not use ${node.text}`));
    }
  });
  return problems;
}

export function checkWidget(project: Project, program: TS.Program): Problem[] {
  const ability = project.formAbility();
  if (!ability) return [];
  const cards = project.forms().flatMap(({ src }) => chain(program, path.join(project.main, src)));
  return [
    ...refusedImports(chain(program, path.join(project.main, ability.srcEntry)), NOT_IN_ABILITY, "A widget's ability"),
    ...refusedImports(cards, /\.so$/, 'A widget'),
    ...cards.flatMap((source) => untagged(program.getTypeChecker(), source)),
  ];
}
